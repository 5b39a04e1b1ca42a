// Writes to memory that a component owns, such as the items of its vector. They never touch the component's own block,
// so the values that the program was given last are compared with how they looked before.
#include "native/flecs/host.h"
#include "native/flecs/value/cell.h"

static uint64_t look_of(const BindCell *cell) {
    bind_state.look.count = 0;
    lang_observe(true);
    bind_render(&bind_state.look, cell->value);
    lang_observe(false);
    if (bind_state.charges_looks) work_left -= 8 + bind_state.look.count / 2;
    return hash_bytes(bind_state.look.items, (size_t)bind_state.look.count);
}

static BindOwner *find(const BindCell *cell) {
    for (int i = 0; cell && i < BIND_OWNER_COUNT; i++)
        if (bind_state.owners[i].cell == cell) return &bind_state.owners[i];
    return NULL;
}

void bind_follow_owner(BindCell *cell) {
    if (!ecs_listener || !(cell->value->type->nontrivial >> ECS_DESTRUCT & 1) || find(cell)) return;
    bind_state.owners[bind_state.next_owner++ % BIND_OWNER_COUNT] = (BindOwner){cell, look_of(cell)};
}

void bind_accept_owner(const BindCell *cell) {
    BindOwner *owner = ecs_listener && bind_state.next_owner ? find(cell) : NULL;
    if (owner) owner->look = look_of(cell);
}

void bind_forget_owner(const BindCell *cell) {
    BindOwner *owner = find(cell);
    if (owner) owner->cell = NULL;
}

void bind_report_owned_writes(bool is_charged) {
    bind_state.charges_looks = is_charged;
    if (!ecs_listener || bind_state.applying) return;
    Position now = here, before = bind_state.compared_at;
    bind_state.compared_at = now;
    if (!lang_observed_has_changed) return;
    lang_observed_has_changed = false;
    here = before;
    for (int i = 0; i < BIND_OWNER_COUNT; i++) {
        const BindOwner *owner = &bind_state.owners[i];
        if (owner->cell && owner->look != look_of(owner->cell)) bind_cell_written(owner->cell);
    }
    here = now;
}
