// Component values. Each is a block of its own, so that a pointer to it can dangle when the ECS moves it.
#include "ecs/pipeline/pipeline.h"
#include "ecs/storage.h"
#include "native/flecs/bind.h"
#include "native/flecs/internal.h"

#include <string.h>

// The layout of flecs::Identifier.
typedef struct {
    LangPtr text;
    int32_t length, padding;
} Identifier;

static BindCell *new_cell(ecs_value *value, size_t size) {
    BindCell *cell = heap_alloc(sizeof(BindCell) + size);
    cell->bytes = memset(cell + 1, LANG_UNWRITTEN, size);
    cell->value = value;
    return value->object = cell;
}

static void allocate(ecs_value *value) { new_cell(value, (size_t)value->type->size); }

LangPtr bind_quiet_pointer(ecs_value *value) {
    BindCell *cell = value->object;
    if (!cell->pointer) cell->pointer = lang_view(cell->bytes, (uint32_t)value->type->size, cell);
    return cell->pointer;
}

ecs_value *bind_owned_value(ecs_world *world, ecs_id entity, ecs_id id) {
    return ecs_owns(world, entity, id) ? ecs_get(world, entity, id) : NULL;
}

static bool is_clock(const ecs_type *type) {
    return type->component >= ECS_TICK_SOURCE && type->component <= ECS_RATE_FILTER;
}

// The program sees a copy of the values that the ECS's invariants rest on, and the timers themselves.
static BindCell *mirror_builtin(ecs_value *value) {
    ecs_type *type = value->type;
    BindCell *cell = value->object ? value->object : new_cell(value, (size_t)type->size + sizeof(Identifier));
    type->ops = &bind_value_ops;
    if (is_clock(type)) {
        cell->bytes = (uint8_t *)&value->as;
    } else if (type->component == ECS_IDENTIFIER) {
        const char *text = value->as.identifier.text;
        Identifier identifier = {bind_lasting_text(text), text ? (int32_t)strlen(text) : 0, 0};
        memcpy(cell->bytes, &identifier, sizeof identifier);
    } else if (type->component == ECS_COMPONENT || type->component == ECS_PARENT) {
        memcpy(cell->bytes, &value->as, sizeof(ecs_id));
    }
    return cell;
}

static ecs_value *value_at(const ecs_slot *slot, ecs_id id) {
    const ecs_column *column = slot ? ecs_table_column(slot->table, id) : NULL;
    return column && slot->row < slot->table->count ? column->cells[slot->row] : NULL;
}

// A hash of both, at its best in the high bits.
static uint64_t mix(uint64_t hash, int64_t part) { return ((hash ^ hash >> 32) + (uint64_t)part) * 0x9E3779B97F4A7C15; }

// Pointers into one column compare as if it were one array, which moves when it grows.
static void place_in_column(const ecs_value *value, const ecs_slot *slot, LangPtr pointer) {
    const ecs_table *table = slot->table;
    uint64_t column = mix(mix(mix(value->id, table->world->serial), table->serial), table->capacity);
    uint64_t start = column >> 32 << 30 | 1ULL << 62;
    lang_place(pointer, start + (uint64_t)slot->row * (uint64_t)value->type->size);
}

static void share(ecs_value *value, BindCell *cell) {
    const ecs_slot *slot = ecs_slot_of(value->type->world, value->entity);
    const ecs_value *name = value_at(slot, ecs_pair(ECS_IDENTIFIER, ECS_NAME));
    cell->shared = true;
    cell->holder = name ? bind_lasting_text(name->as.identifier.text) : 0;
    lang_watch(bind_quiet_pointer(value), value->type->host || is_clock(value->type));
    // An on_add hook sees the value before its entity has arrived in the table.
    cell->settled = value->place != ECS_IN_TABLE || value_at(slot, value->id) == value;
    if (cell->settled && value->place == ECS_IN_TABLE) place_in_column(value, slot, cell->pointer);
}

LangPtr bind_pointer(ecs_value *value) {
    if (!value) return 0;
    BindCell *cell = value->object;
    if (cell && !cell->bytes) return cell->pointer;
    if (!value->type->host) cell = mirror_builtin(value);
    if (!cell->settled) share(value, cell);
    bind_follow_owner(cell);
    return cell->pointer;
}

static void apply(ecs_value_op op, ecs_value *to, ecs_value *from) {
    static const uint8_t specials[] = {LANG_CONSTRUCT,   LANG_DESTROY, LANG_COPY_ASSIGN,
                                       LANG_MOVE_ASSIGN, LANG_COPY,    LANG_MOVE};
    BindCell *cell = to->object, *source = from ? from->object : NULL;
    size_t size = (size_t)to->type->size;
    spend((int)(size / 64));
    if (!source && op == ECS_ZERO_BYTES) {
        memset(cell->bytes, 0, size);
    } else if (source && op == ECS_COPY_BYTES) {
        memmove(cell->bytes, source->bytes ? source->bytes : lang_read(source->pointer, size), size);
    } else {
        // What a special member writes is the ECS's doing, which reports it in its own way.
        BindCell *cells[] = {cell, source};
        LangPtr pointers[] = {bind_quiet_pointer(to), from ? bind_quiet_pointer(from) : 0};
        bool watched[2];
        for (int i = 0; i < 2; i++)
            if ((watched[i] = cells[i] && cells[i]->shared)) lang_watch(pointers[i], false);
        bind_state.applying++;
        lang_special(to->type->host, specials[op], pointers[0], pointers[1]);
        bind_state.applying--;
        for (int i = 0; i < 2; i++)
            if (watched[i]) lang_watch(pointers[i], true);
    }
    if (op == ECS_DESTRUCT) bind_forget_owner(cell);
    bind_accept_owner(cell);
    bind_accept_owner(source);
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
    cell->shared = cell->settled = false;
    bind_forget_owner(cell);
}

static void release(ecs_value *value, const ecs_cause *cause) {
    relocate(value, cause);
    heap_free(value->object);
    value->object = NULL;
}

const ecs_value_ops bind_value_ops = {allocate, apply, relocate, release};

void bind_cell_written(void *cell) {
    bind_accept_owner(cell);
    ecs_value_written(((BindCell *)cell)->value);
}

LangPtr bind_cell_neighbour(void *cell, int32_t offset) {
    const ecs_value *value = ((BindCell *)cell)->value;
    const ecs_slot *slot = ecs_slot_of(value->type->world, value->entity);
    if (value->place != ECS_IN_TABLE || !slot) return 0;
    const ecs_column *column = ecs_table_column(slot->table, value->id);
    int64_t size = value->type->size, at = slot->row * size + offset;
    if (!column || at < 0 || at / size >= slot->table->count) return 0;
    return lang_offset(bind_pointer(column->cells[at / size]), at % size);
}

void bind_probe(const ecs_value *value) { lang_probe(bind_pointer((ecs_value *)value)); }

static void render_builtin(Text *out, const ecs_value *value) {
    static const struct {
        uint16_t component;
        uint8_t kind, offset;
        const char *name;
    } fields[] = {
        {ECS_COMPONENT, TYPE_INT, 0, "size"},
        {ECS_COMPONENT, TYPE_INT, sizeof(int32_t), "alignment"},
        {ECS_TIMER, TYPE_FLOAT, offsetof(ecs_timer, timeout), "timeout"},
        {ECS_TIMER, TYPE_FLOAT, offsetof(ecs_timer, time), "time"},
        {ECS_TIMER, TYPE_BOOL, offsetof(ecs_timer, active), "active"},
        {ECS_RATE_FILTER, TYPE_INT, offsetof(ecs_rate_filter, rate), "rate"},
        {ECS_RATE_FILTER, TYPE_INT, offsetof(ecs_rate_filter, tick_count), "tick_count"},
        {ECS_TICK_SOURCE, TYPE_BOOL, offsetof(ecs_tick_source, tick), "tick"},
        {ECS_TICK_SOURCE, TYPE_FLOAT, offsetof(ecs_tick_source, time_elapsed), "time_elapsed"},
    };
    bool any = false;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].component != value->type->component) continue;
        text_format(out, "%s%s: ", any ? ", " : "{", fields[i].name);
        lang_render(out, lang_basic(fields[i].kind), (const char *)&value->as + fields[i].offset);
        any = true;
    }
    text_add(out, any ? "}" : "{…}");
}

void bind_render(Text *out, const ecs_value *value) {
    const BindCell *cell = value->object;
    const ecs_type *type = value->type;
    if (type->host) {
        const void *bytes = !cell ? NULL : cell->bytes ? cell->bytes : lang_peek(cell->pointer, (uint64_t)type->size);
        if (bytes)
            lang_render(out, type->host, bytes);
        else
            text_add(out, "?");
    } else if (type->component == ECS_IDENTIFIER) {
        text_format(out, "\"%.*s\"", LIMIT_VALUE_TEXT, value->as.identifier.text ? value->as.identifier.text : "");
    } else if (type->component == ECS_PARENT) {
        text_add(out, "{value: ");
        bind_add_label(out, type->world, value->as.parent);
        text_add(out, "}");
    } else {
        render_builtin(out, value);
    }
}
