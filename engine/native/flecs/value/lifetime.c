// Does for the ECS what a value's type says: makes, copies, moves and destroys it.
#include "lang/inspect.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

static void allocate(ecs_value *value) {
    BindCell *cell = value->object = NEW(BindCell);
    cell->bytes = memset(value->bytes, value->type->starts_as_zeros ? 0 : LANG_UNWRITTEN, (size_t)value->type->size);
    cell->value = value;
    lang_note_reset(cell);
}

static void reseat(ecs_value *value) {
    BindCell *cell = value->object;
    if (value->bytes) cell->bytes = value->bytes;
    if (cell->pointer) lang_place(cell->pointer, cell->bytes, ecs_value_address(value));
}

// What a special member writes is the ECS's doing, which reports it in its own way. So its cells are not watched.
static void run_special(ecs_value_op op, ecs_value *to, ecs_value *from) {
    static const uint8_t specials[] = {LANG_CONSTRUCT,   LANG_DESTROY, LANG_COPY_ASSIGN,
                                       LANG_MOVE_ASSIGN, LANG_COPY,    LANG_MOVE};
    BindCell *cells[] = {to->object, from ? from->object : NULL};
    LangPtr pointers[] = {bind_quiet_pointer(to), from ? bind_quiet_pointer(from) : 0};
    bool watched[2];
    for (int i = 0; i < 2; i++) {
        watched[i] = cells[i] && cells[i]->shared;
        if (watched[i]) lang_watch(pointers[i], false);
    }
    ecs_stage *through = ecs_through;
    bind_state.applying++;
    const BindHooks *hooks = to->type->host_hooks;
    if (hooks && hooks->lifecycle)
        lang_call(hooks->lifecycle,
                  (LangValue[]){{.p = hooks->info}, {.u = op}, {.p = pointers[0]}, {.p = pointers[1]}, {.i = 1}});
    else
        lang_special(to->type->host, specials[op], pointers[0], pointers[1]);
    bind_state.applying--;
    ecs_through = through;
    for (int i = 0; i < 2; i++)
        if (watched[i]) lang_watch(pointers[i], true);
}

// An ecs_string_t owns its text.
static void copy_text(BindCell *cell) {
    LangPtr text;
    uint32_t length;
    memcpy(&text, cell->bytes, sizeof text);
    if (!lang_alive(text)) return;
    const char *bytes = lang_string(text, &length);
    text = lang_new_string(bytes, length);
    memcpy(cell->bytes, &text, sizeof text);
}

static void apply(ecs_value_op op, ecs_value *to, ecs_value *from) {
    BindCell *cell = to->object, *source = from ? from->object : NULL;
    size_t size = (size_t)to->type->size;
    spend((int)(size / 64));
    // From one table to another, or from the queue to storage.
    bool is_move = source && source->bytes && from->entity == to->entity && from->id == to->id;
    lang_is_moving += is_move;
    if (!source && op == ECS_ZERO_BYTES) {
        memset(cell->bytes, 0, size);
    } else if (source && op == ECS_COPY_BYTES) {
        lang_note_copy(cell, source->bytes ? source : NULL, source->pointer, (uint32_t)size);
        memmove(cell->bytes, source->bytes ? source->bytes : lang_read(source->pointer, size), size);
    } else {
        run_special(op, to, from);
    }
    lang_is_moving -= is_move;
    if (op == ECS_COPY_BYTES && to->type->component == ECS_STRING) copy_text(cell);
    if (op == ECS_DESTRUCT) bind_forget_owner(cell);
    bind_accept_owner(cell);
    // The program may still have a pointer into the memory that has changed hands.
    if (source && source->serial) bind_follow_owner(cell);
    bind_accept_owner(source);
}

// The hook reaches the later values by stepping from the first, which would start to watch them.
static void watch_all(ecs_value **values, int32_t count, bool on) {
    for (int32_t i = 0; values && i < count; i++) {
        LangPtr pointer = bind_pointer(values[i]);
        if (((BindCell *)values[i]->object)->shared) lang_watch(pointer, on);
    }
}

static void apply_to_all(ecs_value_op op, ecs_value **to, ecs_value **from, int32_t count) {
    const BindHooks *hooks = to[0]->type->host_hooks;
    ecs_stage *through = ecs_through;
    watch_all(to, count, false);
    watch_all(from, count, false);
    bind_state.applying++;
    lang_call(hooks->lifecycle, (LangValue[]){{.p = hooks->info},
                                              {.u = op},
                                              {.p = bind_pointer(to[0])},
                                              {.p = from ? bind_pointer(from[0]) : 0},
                                              {.i = count}});
    bind_state.applying--;
    ecs_through = through;
    watch_all(to, count, true);
    watch_all(from, count, true);
    for (int32_t i = 0; i < count; i++) {
        if (op == ECS_DESTRUCT) bind_forget_owner(to[i]->object);
        bind_accept_owner(to[i]->object);
        if (from) bind_accept_owner(from[i]->object);
    }
}

// Completes "what it refers to ... on line N". It reads nothing from the world, which is in the middle of a change.
static const char *describe(const ecs_value *value, const ecs_cause *cause) {
    static const char *const fates[] = {
        [ECS_MOVED_TABLE] = "moved to another table with its entity",
        [ECS_FILLED_GAP] = "was moved to fill the gap when another entity left its table",
        [ECS_COLUMN_GREW] = "was moved when its column grew to make room for another entity",
        [ECS_ROWS_SORTED] = "was moved when order_by sorted its table",
        [ECS_REMOVED] = "was removed",
        [ECS_DELETED] = "was deleted with its entity",
        [ECS_MERGED] = "was in the command queue, which was merged",
        [ECS_WORLD_ENDED] = "was destroyed with its world",
    };
    const BindCell *cell = value->object;
    LangType *type = value->type->host;
    if (!type) return fates[cause->kind];
    uint64_t key = cell->holder | (uint64_t)type->serial << 3 | cause->kind; // a block's start has no low half
    char *text = map_get(&bind_state.causes, key);
    if (text) return text;
    uint32_t size = lang_remaining(cell->holder);
    text = format_string("(%s%s%.*s) %s", bind_local_name(lang_type_name(type)), size ? " of " : "", (int)size,
                         size ? (const char *)lang_peek(cell->holder, size) : "", fates[cause->kind]);
    map_put(&bind_state.causes, key, text);
    return text;
}

static void relocate(ecs_value *value, const ecs_cause *cause) {
    BindCell *cell = value->object;
    if (!cell || !cell->pointer) return;
    lang_kill(cell->pointer, describe(value, cause));
    cell->pointer = cell->holder = 0;
    cell->shared = false;
}

static void release(ecs_value *value, const ecs_cause *cause) {
    relocate(value, cause);
    if (value->object) bind_forget_owner(value->object);
    lang_note_reset(value->object);
    heap_free(value->object);
    value->object = NULL;
}

const ecs_value_ops bind_value_ops = {allocate, reseat, apply, apply_to_all, relocate, release};
