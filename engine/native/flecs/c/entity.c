// Making entities from the descriptions of the C API.
#include "native/flecs/c/entity.h"

#include "native/flecs/access.h"
#include "native/flecs/value/cell.h"

#include <string.h>

typedef VEC(ecs_id) Ids;

// The layouts of ecs_entity_desc_t, ecs_value_t, ecs_bulk_desc_t and ecs_entities_t.
typedef struct {
    int32_t canary;
    ecs_id id, parent;
    LangPtr name, separator, root_prefix, symbol;
    uint8_t low_id;
    LangPtr add, set, expression;
} EntityDesc;

typedef struct {
    ecs_id id;
    LangPtr value;
} Value;

typedef struct {
    int32_t canary;
    LangPtr entities;
    int32_t count;
    ecs_id ids[32];
    LangPtr data, table;
} BulkDesc;

typedef struct {
    LangPtr ids;
    int32_t count, alive_count;
} Entities;

static void take_desc(LangCall *call, void *desc, size_t size) {
    memcpy(desc, lang_read(take_value(call).p, size), size);
    if (*(int32_t *)desc)
        stop_aborted(CODE_INVALID_ARGUMENT, "Declare it with `= {0}`, so that the fields that you do not set are zero.",
                     "this descriptor struct was never initialised");
}

static uint64_t word_at(LangPtr list, int64_t index) {
    return lang_load(lang_basic(TYPE_ULONG), lang_offset(list, 8 * index)).u;
}

static char *text_at(LangPtr text) { return text ? format_string("%s", lang_string(text, NULL)) : NULL; }

const char *without_name_prefix(ecs_world *world, const char *name) {
    const char *prefix = bind_text((LangValue){.p = bind_world_state(world)->contexts[CONTEXT_NAME_PREFIX]});
    size_t length = prefix ? strlen(prefix) : 0;
    if (!name || !prefix || strncmp(name, prefix, length) != 0) return name;
    return name[length] == '_' ? name + length + 1 : name[length] >= 'A' && name[length] <= 'Z' ? name + length : name;
}

// ---- Ids as text

static const char *skip_blanks(const char *text) { return text + strspn(text, " \t\n"); }

static bool take_mark(const char **text, const char *mark) {
    *text = skip_blanks(*text);
    return !strncmp(*text, mark, strlen(mark)) && (*text += strlen(mark));
}

// number = digits | "*" | "_"
static ecs_id read_number(const char **text) {
    if (take_mark(text, "*")) return ECS_WILDCARD;
    if (take_mark(text, "_")) return ECS_ANY;
    uint32_t number = 0;
    while (**text >= '0' && **text <= '9') number = number * 10 + (uint32_t)(*(*text)++ - '0');
    return number;
}

static ecs_id read_entity(ecs_world *world, const char **text) {
    size_t length = strcspn(*text = skip_blanks(*text), " \t\n,()|");
    char *path = heap_string(*text, length);
    *text += length;
    ecs_id entity = length ? ecs_lookup(world, 0, path, ".", NULL, true) : 0;
    if (!entity && length) entity = ecs_lookup_symbol(world, path);
    heap_free(path);
    return entity;
}

// id = (("auto_override" | "toggle") "|")? (entity | "(" entity "," (entity | "@" number) ")"). 0 if it is anything
// else.
static ecs_id read_id(ecs_world *world, const char **text) {
    ecs_id flag = take_mark(text, "auto_override") ? ECS_AUTO_OVERRIDE : take_mark(text, "toggle") ? ECS_TOGGLE : 0;
    if (flag && !take_mark(text, "|")) return 0;
    bool is_pair = take_mark(text, "(");
    ecs_id first = read_entity(world, text);
    if (!first || (is_pair && !take_mark(text, ","))) return 0;
    if (is_pair && take_mark(text, "@")) flag |= ECS_VALUE_PAIR;
    ecs_id second = flag & ECS_PAIR ? read_number(text) : is_pair ? read_entity(world, text) : 0;
    if (is_pair && !((second || flag & ECS_PAIR) && take_mark(text, ")"))) return 0;
    return flag | (is_pair ? ecs_pair(first, second) : first);
}

static bool read_ids(ecs_world *world, const char *text, Ids *ids) {
    if (!strcmp(text, "0")) return true;
    for (ecs_id id; *(text = skip_blanks(text)); take_mark(&text, ",")) {
        const char *start = text;
        if (!strcmp(text, "#0")) break;
        if (!(id = read_id(world, &text))) {
            warn(CODE_INVALID_ARGUMENT, "flecs logs an error here and goes on without the entity.",
                 "`%.60s` does not start with an id that exists", start);
            return false;
        }
        VEC_PUSH(*ids, id);
    }
    return true;
}

void native_parse_id(LangCall *call) {
    ecs_world *world = take_world(call);
    const char *text = take_text(call);
    ecs_id id = text ? read_id(world, &text) : 0;
    call->result.u = id && !*skip_blanks(text) ? id : 0;
}

// ---- One entity

static Value value_at(LangPtr values, int index) {
    ecs_id id = values ? word_at(values, 2LL * index) : 0;
    return (Value){id, id ? word_at(values, 2LL * index + 1) : 0};
}

// All the ids arrive in one move, and the values follow. While deferred, each value is a command of its own.
void native_entity_init(LangCall *call) {
    ecs_world *world = take_world(call);
    EntityDesc given;
    take_desc(call, &given, sizeof given);
    Ids ids = {0};
    Value value;
    for (ecs_id id; given.add && (id = word_at(given.add, ids.count));) {
        if (ecs_is_pair_of(id, ECS_CHILD_OF))
            stop_aborted(CODE_INVALID_HIERARCHY, "Use `.parent`.", "`.add` cannot give an entity its parent");
        VEC_PUSH(ids, id);
    }
    for (int i = 0; (value = value_at(given.set, i)).id; i++)
        if (!value.value || !ecs_is_world_deferred(world)) VEC_PUSH(ids, value.id);
    char *texts[] = {text_at(given.name), text_at(given.separator), text_at(given.root_prefix), text_at(given.symbol),
                     text_at(given.expression)};
    bool is_understood = !texts[4] || read_ids(world, texts[4], &ids);
    VEC_PUSH(ids, 0);
    ecs_entity_desc desc = {.id = given.id,
                            .parent = given.parent,
                            .name = without_name_prefix(world, texts[0]),
                            .separator = texts[1],
                            .root_prefix = texts[2],
                            .symbol = texts[3],
                            .low_id = given.low_id,
                            .add = ids.items};
    ecs_id entity = call->result.u = is_understood ? ecs_entity_init(world, &desc) : 0;
    if (!ecs_is_world_deferred(world)) ecs_through = NULL;
    for (int i = 0; entity && (value = value_at(given.set, i)).id; i++)
        if (value.value) set_from_pointer((Subject){world, entity, value.id}, value.value);
    for (int i = 0; i < COUNT_OF(texts); i++) heap_free(texts[i]);
    VEC_FREE(ids);
}

void native_number_as_in_c(LangCall *call) { ecs_world_number_as_in_c(take_world(call)); }
void native_new_bare_entity(LangCall *call) { call->result.u = ecs_new(take_world(call)); }
void native_new_low_id(LangCall *call) { call->result.u = ecs_new_low_id(take_world(call)); }

void native_new_with_id(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_add(world, call->result.u = ecs_new(world), take_value(call).u);
}

void native_add_path(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_entity_desc desc = {.id = call->args[0].u,
                            .parent = call->args[1].u,
                            .name = text_at(call->args[2].p),
                            .separator = text_at(call->args[3].p),
                            .root_prefix = text_at(call->args[4].p)};
    call->result.u = ecs_give_path(world, &desc);
}

// ---- Many entities

// Lasts until the next list that the world gives out for this reason.
static LangPtr give_list(LangPtr *kept, const ecs_id *ids, int32_t count) {
    lang_kill(*kept, "was a list of entities that belongs to flecs, which reused it");
    return *kept = bind_copy_ids(ids, count);
}

void native_bulk_init(LangCall *call) {
    ecs_world *world = take_world(call);
    BulkDesc given;
    take_desc(call, &given, sizeof given);
    if (given.count < 0) stop_aborted(CODE_INVALID_ARGUMENT, NULL, "%d entities cannot be made", given.count);
    ecs_bulk_desc desc = {.count = given.count,
                          .entities = NEW_ARRAY(ecs_id, given.count),
                          .ids = given.ids,
                          .table = bind_table(given.table)};
    for (int i = 0; given.entities && i < given.count; i++) desc.entities[i] = word_at(given.entities, i);
    while (desc.id_count < COUNT_OF(given.ids) && given.ids[desc.id_count]) desc.id_count++;
    size_t value_count = given.data ? heap_size_of((size_t)desc.count, (size_t)desc.id_count) : 0;
    BindCell *cells = NEW_ARRAY(BindCell, value_count);
    desc.values = given.data ? NEW_ARRAY(ecs_value, value_count) : NULL;
    for (int i = 0; given.data && i < desc.id_count; i++) {
        LangPtr column = word_at(given.data, i);
        const ecs_type *type = column ? require_component((Subject){world, 0, given.ids[i]}, NULL, false) : NULL;
        for (int row = 0, at = i * desc.count; type && row < desc.count; row++, at++) {
            desc.values[at] = value_from_pointer(type, &cells[at], lang_offset(column, (int64_t)row * type->size));
            desc.values[at].type = (ecs_type *)type;
        }
    }
    ecs_bulk_create(world, &desc);
    call->result.p = give_list(&bind_world_state(world)->bulk_entities, desc.entities, desc.count);
    heap_free(desc.entities);
    heap_free(desc.values);
    heap_free(cells);
}

void native_new_in_table(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_bulk_create(world, &(ecs_bulk_desc){.count = 1,
                                            .entities = &call->result.u,
                                            .table = bind_table(take_value(call).p),
                                            .announces_table = true});
}

void native_ordered_children(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_id parent = take_entity(call);
    if (!ecs_id_is_ordered(world, ecs_pair(ECS_CHILD_OF, parent)))
        stop_aborted(CODE_TRAIT_VIOLATION, "Add EcsOrderedChildren to it.", "%s does not keep its children in order",
                     ecs_label(world, parent));
    Entities list;
    ecs_id *children = ecs_children(world, ECS_CHILD_OF, parent, &list.count);
    list.alive_count = list.count;
    list.ids = bind_copy_ids(children, list.count);
    memcpy(lang_result(call), &list, sizeof list);
    heap_free(children);
}
