// The entities that a world starts with. Each is put straight into its final table.
// Where flecs's own entities end, so that a program's ids are the ones that it would get there.
#include "ecs/world/builtins.h"

#include "ecs/api/build.h"
#include "ecs/api/world.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/names/index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/table.h"
#include "ecs/world/hierarchy.h"
#include "ecs/world/names.h"

#include <string.h>

enum { FIRST_LOW_ID = 22, LAST_RESERVED_INDEX = 502, FIRST_LOW_ID_IN_C = 16, LAST_RESERVED_INDEX_IN_C = 474 };

// The bits of `has` below.
static const uint16_t common_ids[][2] = {
    {ECS_TRAIT},
    {ECS_RELATIONSHIP},
    {ECS_TARGET},
    {ECS_EXCLUSIVE},
    {ECS_PAIR_IS_TAG},
    {ECS_ACYCLIC},
    {ECS_TRAVERSABLE},
    {ECS_TRANSITIVE},
    {ECS_REFLEXIVE},
    {ECS_NOT_QUERYABLE},
    {ECS_MODULE},
    {ECS_PHASE},
    {ECS_ON_INSTANTIATE, ECS_DONT_INHERIT},
    {ECS_ON_INSTANTIATE, ECS_INHERIT},
    {ECS_SYSTEM},
    {ECS_POLY, ECS_SYSTEM},
};
enum {
    TRAIT = 1 << 0,
    RELATION = 1 << 1,
    TARGET = 1 << 2,
    EXCLUSIVE = 1 << 3,
    TAG_PAIRS = 1 << 4,
    ACYCLIC = 1 << 5,
    TRAVERSABLE = ACYCLIC | 1 << 6,
    TRANSITIVE = 3 << 7,
    HIDDEN = 1 << 9,
    MODULE = 1 << 10,
    PHASE = 1 << 11,
    PRIVATE = 1 << 12,
    INHERITED = 1 << 13,
    SYSTEM = 3 << 14,
};

typedef struct {
    uint16_t id;
    const char *names; // of this id and those after it, each ending in a space
    uint16_t has;
    uint8_t size, alignment; // of a component
    uint16_t pair[2];
} builtin;

// clang-format off
static const builtin modules[] = {
    {ECS_FLECS_CORE, "core ", MODULE, 0, 0, {0}},
    {ECS_DOC_MODULE, "doc system pipeline timer meta ", MODULE, 0, 0, {0}},
}, core[] = {
    {ECS_COMPONENT, "Component ", PRIVATE, 8, 4, {0}},
    {ECS_IDENTIFIER, "Identifier ", PRIVATE | RELATION, 40, 8, {0}},
    {ECS_POLY, "Poly ", 0, 8, 8, {0}},
    {ECS_PARENT, "Parent ", PRIVATE, 8, 8, {0}},
    {ECS_TREE_SPAWNER, "TreeSpawner ", PRIVATE, 96, 8, {0}},
    {ECS_PARENT_DEPTH, "ParentDepth ", EXCLUSIVE, 0, 0, {0}},
    {ECS_QUERY, "Query Observer ", 0, 0, 0, {0}},
    {ECS_WORLD, "World ", 0, 0, 0, {0}},
    {ECS_MODULE, "Module ", 0, 0, 0, {ECS_WITH, ECS_SINGLETON}},
    {ECS_PREFAB, "Prefab ", PRIVATE, 0, 0, {0}},
    {ECS_DISABLED, "Disabled NotQueryable ", 0, 0, 0, {0}},
    {ECS_SLOT_OF, "SlotOf ", TAG_PAIRS | EXCLUSIVE | RELATION, 0, 0, {0}},
    {ECS_FLAG, "Flag ", TAG_PAIRS, 0, 0, {0}},
    {ECS_WILDCARD, "* _ this $ ", HIDDEN, 0, 0, {0}},
    {ECS_TRANSITIVE, "Transitive ", TRAIT, 0, 0, {ECS_WITH, ECS_TRAVERSABLE}},
    {ECS_REFLEXIVE, "Reflexive Symmetric Final Inheritable Singleton ", TRAIT, 0, 0, {0}},
    {ECS_ON_INSTANTIATE, "OnInstantiate ", TRAIT | EXCLUSIVE | RELATION, 0, 0, {0}},
    {ECS_OVERRIDE, "Override Inherit DontInherit ", TARGET, 0, 0, {0}},
    {ECS_PAIR_IS_TAG, "PairIsTag ", TRAIT, 0, 0, {0}},
    {ECS_EXCLUSIVE, "Exclusive ", TRAIT | PRIVATE, 0, 0, {0}},
    {ECS_ACYCLIC, "Acyclic ", TRAIT, 0, 0, {0}},
    {ECS_TRAVERSABLE, "Traversable ", TRAIT, 0, 0, {ECS_WITH, ECS_ACYCLIC}},
    {ECS_WITH, "With ", TRAIT | TAG_PAIRS | ACYCLIC | RELATION, 0, 0, {0}},
    {ECS_ONE_OF, "OneOf ", TRAIT | EXCLUSIVE, 0, 0, {0}},
    {ECS_CAN_TOGGLE, "CanToggle Trait Relationship Target ", TRAIT, 0, 0, {0}},
    {ECS_CHILD_OF, "ChildOf ", TRAIT | TAG_PAIRS | EXCLUSIVE | TRAVERSABLE | RELATION | PRIVATE, 0, 0,
     {ECS_ON_DELETE_TARGET, ECS_DELETE}},
    {ECS_IS_A, "IsA ", TRAIT | TAG_PAIRS | TRAVERSABLE | TRANSITIVE | RELATION | INHERITED, 0, 0, {0}},
    {ECS_DEPENDS_ON, "DependsOn ", TAG_PAIRS | TRAVERSABLE | RELATION | INHERITED, 0, 0, {0}},
    {ECS_NAME, "Name Symbol Alias OnAdd OnRemove OnSet ", 0, 0, 0, {0}},
    {ECS_ON_DELETE, "OnDelete ", TRAIT | EXCLUSIVE | RELATION | PRIVATE, 0, 0, {0}},
    {ECS_ON_DELETE_TARGET, "OnDeleteTarget ", TRAIT | EXCLUSIVE | RELATION, 0, 0, {0}},
    {ECS_ON_TABLE_CREATE, "OnTableCreate OnTableDelete ", 0, 0, 0, {0}},
    {ECS_REMOVE, "Remove Delete Panic ", 0, 0, 0, {0}},
    {ECS_SPARSE, "Sparse ", TRAIT, 0, 0, {0}},
    {ECS_DONT_FRAGMENT, "DontFragment ", TRAIT | PRIVATE, 0, 0, {ECS_WITH, ECS_SPARSE}},
    {ECS_DEFAULT_CHILD_COMPONENT, "DefaultChildComponent ", 0, 8, 8, {0}},
    {ECS_ORDERED_CHILDREN, "OrderedChildren PredEq PredMatch PredLookup ScopeOpen ScopeClose EcsMonitor Empty ", 0, 0, 0, {0}},
    {ECS_CONSTANT, "constant ", 0, 0, 0, {0}},
}, systems[] = {
    {ECS_SYSTEM, "System ", PRIVATE, 0, 0, {0}},
    {ECS_TICK_SOURCE, "TickSource ", 0, 8, 4, {0}},
}, pipelines[] = {
    {ECS_PIPELINE, "Pipeline ", 0, 8, 8, {0}},
    {ECS_ON_START, "OnStart PreFrame OnLoad PostLoad PreUpdate OnUpdate OnValidate PostUpdate PreStore OnStore PostFrame ",
     PHASE, 0, 0, {0}},
    {ECS_PHASE, "Phase ", 0, 0, 0, {0}},
    {ECS_BUILTIN_PIPELINE, "BuiltinPipeline          ", 0, 0, 0, {0}}, // and the nine unnamed anchors
}, timers[] = {
    {ECS_TIMER, "Timer ", 0, 20, 4, {ECS_WITH, ECS_TICK_SOURCE}},
    {ECS_RATE_FILTER, "RateFilter ", 0, 24, 8, {ECS_WITH, ECS_TICK_SOURCE}},
    {ECS_PROGRESS_TIMERS, "ProgressTimers ProgressRateFilters ProgressTickSource ", SYSTEM, 0, 0, {ECS_DEPENDS_ON, ECS_PRE_FRAME}},
}, primitives[] = {
    {ECS_BOOL, "bool char byte u8 ", 0, 1, 1, {0}},
    {ECS_U16, "u16 ", 0, 2, 2, {0}},
    {ECS_U32, "u32 ", 0, 4, 4, {0}},
    {ECS_U64, "u64 uptr ", 0, 8, 8, {0}},
    {ECS_I8, "i8 ", 0, 1, 1, {0}},
    {ECS_I16, "i16 ", 0, 2, 2, {0}},
    {ECS_I32, "i32 ", 0, 4, 4, {0}},
    {ECS_I64, "i64 iptr ", 0, 8, 8, {0}},
    {ECS_F32, "f32 ", 0, 4, 4, {0}},
    {ECS_F64, "f64 string entity id ", 0, 8, 8, {0}},
}, descriptions[] = {
    {ECS_META_PRIMITIVE, "primitive ", PRIVATE, 4, 4, {0}},
    {ECS_META_ENUM, "enum ", PRIVATE, 8, 8, {0}},
    {ECS_META_BITMASK, "bitmask ", PRIVATE, 4, 4, {0}},
    {ECS_META_STRUCT, "struct array ", PRIVATE, 16, 8, {0}},
    {ECS_META_VECTOR, "vector ", PRIVATE, 8, 8, {0}},
    {ECS_META_OPAQUE, "opaque ", PRIVATE, 144, 8, {0}},
    {ECS_META_TYPE, "type ", PRIVATE, 8, 4, {0}},
    {ECS_META_UNIT, "unit ", PRIVATE, 40, 8, {0}},
    {ECS_META_UNIT_PREFIX, "unit_prefix ", PRIVATE, 16, 8, {0}},
    {ECS_META_QUANTITY, "quantity ", TAG_PAIRS, 0, 0, {0}},
}, docs[] = {
    {ECS_DOC_DESCRIPTION, "Description ", PRIVATE, 8, 8, {0}},
    {ECS_DOC_BRIEF, "Brief Detail Link Color Uuid ", 0, 0, 0, {0}},
}, root[] = {
    {ECS_FLECS, "flecs ", MODULE, 0, 0, {ECS_ON_DELETE, ECS_PANIC}},
};
// clang-format on

static const struct {
    const builtin *members;
    uint8_t count;
    uint16_t parent;
} families[] = {
    {root, COUNT_OF(root), 0},
    {modules, COUNT_OF(modules), ECS_FLECS},
    {core, COUNT_OF(core), ECS_FLECS_CORE},
    {systems, COUNT_OF(systems), ECS_SYSTEM_MODULE},
    {pipelines, COUNT_OF(pipelines), ECS_PIPELINE_MODULE},
    {timers, COUNT_OF(timers), ECS_TIMER_MODULE},
    {primitives, COUNT_OF(primitives), ECS_META_MODULE},
    {descriptions, COUNT_OF(descriptions), ECS_META_MODULE},
    {docs, COUNT_OF(docs), ECS_DOC_MODULE},
};

static bool is_primitive(ecs_id entity) { return entity >= ECS_BOOL && entity <= ECS_ID_TYPE; }

// An ecs_primitive_kind_t numbers the primitive types in another order than their ids do.
static void describe_primitive(ecs_world *world, ecs_id entity) {
    static const uint8_t kinds[] = {1, 2, 3, 4, 5, 6, 7, 14, 8, 9, 10, 11, 15, 12, 13, 16, 17, 18};
    ecs_own_value(world, entity, ECS_META_PRIMITIVE)->as.words[0] = kinds[entity - ECS_BOOL];
}

static void add_type(ecs_world *world, const builtin *entry, ecs_id component) {
    if (!entry->size) return;
    ecs_type *type = NEW(ecs_type);
    *type = (ecs_type){.size = entry->size, .alignment = entry->alignment, .world = world, .component = component};
    type->builtin_hooks = component < ECS_BOOL || ecs_is_type_summary(component);
    if (component == ECS_IDENTIFIER) type->hooks[ECS_HOOK_SET].call = ecs_on_set_identifier;
    if (component == ECS_PARENT) type->hooks[ECS_HOOK_REPLACE].call = ecs_on_replace_parent;
    map_put(&world->types, component, type);
}

static void insert(ecs_ids *ids, const uint16_t halves[2]) {
    if (halves[0]) ecs_ids_insert(ids, halves[1] ? ecs_pair(halves[0], halves[1]) : halves[0]);
}

// The phases are ordered by a chain of unnamed entities, so that disabling one phase leaves the next alone.
static ecs_id dependency_of(ecs_id entity) {
    if (entity >= ECS_ON_LOAD && entity <= ECS_POST_FRAME) return ECS_PHASE_ANCHOR + (entity - ECS_ON_LOAD);
    return entity > ECS_PHASE_ANCHOR && entity < ECS_PROGRESS_TIMERS ? entity - 1 : 0;
}

static void give_text(ecs_world *world, ecs_id entity, ecs_id kind, const char *prefix, const char *name,
                      size_t length) {
    size_t start = strlen(prefix);
    char *text = heap_alloc(start + length + 1);
    memcpy(text, prefix, start + 1);
    memcpy(text + start, name, length);
    ecs_value *value = ecs_own_value(world, entity, ecs_pair(ECS_IDENTIFIER, kind));
    value->as.identifier.text = text;
    value->as.identifier.length = (int32_t)(start + length);
    ecs_list_name(world, entity, kind, text);
}

static void add_entity(ecs_world *world, const builtin *entry, ecs_id entity, ecs_id parent, const char *name,
                       size_t length) {
    ecs_id buffer[COUNT_OF(common_ids) + 8];
    ecs_ids ids = {buffer, 0, COUNT_OF(buffer)};
    if (ecs_build_in_use()->minor > 1) {
        if (entity == ECS_SLOT_OF) return;
        if (entity == ECS_OVERRIDE) name = "Copy", length = strlen(name);
        if (entity == ECS_POLY || entity == ECS_PARENT_DEPTH || entity == ECS_DOC_DESCRIPTION)
            ecs_ids_insert(&ids, ECS_RELATIONSHIP);
    }
    for (int bit = 0; entry->has >> bit; bit++)
        if (entry->has >> bit & 1) insert(&ids, common_ids[bit]);
    insert(&ids, entry->pair);
    if (parent) ecs_ids_insert(&ids, ecs_child_of(parent));
    if (dependency_of(entity)) ecs_ids_insert(&ids, ecs_pair(ECS_DEPENDS_ON, dependency_of(entity)));
    if (length) ecs_ids_insert(&ids, ECS_NAME_PAIR);
    if (is_primitive(entity)) {
        ecs_ids_insert(&ids, ECS_META_PRIMITIVE);
        ecs_ids_insert(&ids, ECS_META_TYPE);
    }
    if (entry->size) {
        ecs_ids_insert(&ids, ECS_COMPONENT);
        ecs_ids_insert(&ids, ecs_pair(ECS_IDENTIFIER, ECS_SYMBOL));
    }
    ecs_table *table = ecs_table_for(world, ids.items, ids.count);
    ecs_take_this_index(world, entity);
    ecs_rows_construct(table, ecs_row_create(table, entity, false), 1, false);
    if (length) give_text(world, entity, ECS_NAME, "", name, length);
    if (!entry->size) return;
    give_text(world, entity, ECS_SYMBOL,
              parent == ECS_META_MODULE  ? ""
              : parent == ECS_DOC_MODULE ? "EcsDoc"
                                         : "Ecs",
              name, length);
    if (is_primitive(entity)) describe_primitive(world, entity);
    ecs_value *component = ecs_own_value(world, entity, ECS_COMPONENT);
    component->as.component.size = entry->size;
    component->as.component.alignment = entry->alignment;
}

static void add_all(ecs_world *world, bool only_types) {
    for (int f = 0; f < COUNT_OF(families); f++)
        for (const builtin *entry = families[f].members; entry < families[f].members + families[f].count; entry++) {
            ecs_id entity = entry->id;
            for (const char *name = entry->names, *end; (end = strchr(name, ' ')); name = end + 1, entity++) {
                if (only_types)
                    add_type(world, entry, entity);
                else
                    add_entity(world, entry, entity, families[f].parent, name, (size_t)(end - name));
            }
        }
}

void ecs_add_builtins(ecs_world *world) {
    add_all(world, true);
    world->root = ecs_table_for(world, NULL, 0);
    ecs_table_for(world, &(ecs_id){ECS_NAME_PAIR}, 1);
    add_all(world, false);
    ecs_record_ensure(world, ecs_any_of(ECS_IS_A));
    for (int i = 0; i < world->records.capacity; i++)
        if (world->records.slots[i].value) ecs_record_learn_traits(world, world->records.slots[i].value);
    world->set_is_watched[ECS_COMPONENT] = world->set_is_watched[ECS_PARENT] = true;
    world->next_low_id = FIRST_LOW_ID;
    world->last_index = LAST_RESERVED_INDEX;
}

void ecs_world_number_as_in_c(ecs_world *world) {
    world->next_low_id = FIRST_LOW_ID_IN_C;
    world->last_index = LAST_RESERVED_INDEX_IN_C;
}

void ecs_set_imported(ecs_world *world, ecs_id module, bool is_imported) {
    const ecs_value *name = ecs_own_value(world, module, ECS_NAME_PAIR);
    if (name) ecs_list_name(world, module, ECS_NAME, is_imported ? name->as.identifier.text : NULL);
}
