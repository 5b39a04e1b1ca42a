// Writes to memory that a component owns, such as the items of its vector. They never touch the component's own block.
// So each block that a value's text comes from is observed, and once one changes, the value is compared with how it
// looked before.
#include "base/vec.h"
#include "native/flecs/host.h"
#include "native/flecs/value/cell.h"

// A value's text shows no more items than this, and no more is compared than that.
enum { SHOWN_ITEMS = 12, COMPARED_BYTES = 4096 };

// The cells that have looked at a block since it last changed, by their serials.
typedef struct {
    VEC(uint32_t) cells;
    bool is_too_large; // to compare, so that any write counts as a change
} Lookers;

static BindCell *cell_numbered(uint32_t serial) { return map_get(&bind_state.owners, serial); }

static void note_looker(uint32_t block, const void *bytes, uint32_t size, uint64_t peeked_size) {
    if (block == bind_state.looked_at) return;
    bind_state.looked_at = block;
    Lookers *lookers = map_get(&bind_state.lookers, block);
    if (!lookers) map_put(&bind_state.lookers, block, lookers = NEW(Lookers));
    while (lookers->cells.count && !cell_numbered(VEC_LAST(lookers->cells))) lookers->cells.count--;
    if (!lookers->cells.count || VEC_LAST(lookers->cells) != bind_state.looker)
        VEC_PUSH(lookers->cells, bind_state.looker);
    // What the text leaves out is compared as bytes.
    if (size <= SHOWN_ITEMS * peeked_size && size <= LIMIT_VALUE_TEXT) return;
    lookers->is_too_large = size > COMPARED_BYTES;
    if (!lookers->is_too_large) bind_state.unshown = bind_state.unshown * 31 + hash_bytes(bytes, size);
}

// The cell gets a new serial, which takes it off the lists of the blocks that it looked at before.
static uint64_t look_of(BindCell *cell) {
    map_put(&bind_state.owners, cell->serial, NULL);
    map_put(&bind_state.owners, cell->serial = ++bind_state.looker, cell);
    bind_state.look.count = 0;
    bind_state.looked_at = 0;
    bind_state.unshown = 0;
    lang_observe(note_looker);
    bind_render(&bind_state.look, cell->value);
    lang_observe(NULL);
    if (bind_state.charges_looks) work_left -= 16 + bind_state.look.count;
    return hash_bytes(bind_state.look.items, (size_t)bind_state.look.count) + bind_state.unshown;
}

void bind_follow_owner(BindCell *cell) {
    if (ecs_listener && !cell->serial && cell->value->type->nontrivial >> ECS_DESTRUCT & 1) cell->look = look_of(cell);
}

void bind_accept_owner(BindCell *cell) {
    if (ecs_listener && cell && cell->serial) cell->look = look_of(cell);
}

void bind_forget_owner(BindCell *cell) {
    if (cell->serial) map_put(&bind_state.owners, cell->serial, NULL);
    cell->serial = 0;
}

static void compare_lookers(Lookers *lookers) {
    for (int i = 0; i < lookers->cells.count; i++) {
        BindCell *cell = cell_numbered(lookers->cells.items[i]);
        if (!cell) continue;
        uint64_t before = cell->look;
        cell->look = look_of(cell);
        if (cell->look != before || lookers->is_too_large) ecs_value_written(cell->value);
    }
    VEC_FREE(lookers->cells);
    heap_free(lookers);
}

void bind_report_owned_writes(bool is_charged) {
    bind_state.charges_looks = is_charged;
    if (!ecs_listener || bind_state.applying) return;
    Position now = here;
    for (LangChange change; (change = lang_next_change()).block;) {
        Lookers *lookers = map_get(&bind_state.lookers, change.block);
        map_put(&bind_state.lookers, change.block, NULL);
        here = change.position;
        if (lookers) compare_lookers(lookers);
    }
    here = now;
}
