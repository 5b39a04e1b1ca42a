// Names that are not in the headers, and why: flecs has renamed them or never had them, or this engine lacks them.
#include "native/flecs/missing.h"

#include "base/heap.h"
#include "base/text.h"

#include <string.h>

// Scopes and names are lists of words. Scopes are given without `flecs::`; the namespace itself is `flecs`, and an
// unqualified name has the scope `-`. A `*` at the start or end of a word stands for any text.
typedef struct {
    const char *scopes, *names, *hint;
} Rule;

#define ENTITY "entity entity_view id"
#define BUILDER "*builder term"
#define QUERY "query query_base iterable iter_iterable sparse_query"

static const Rule outdated[] = {
    {"world flecs", "filter rule", "Use `query`: filters and rules are queries now."},
    {"world flecs", "filter_builder rule_builder", "Use `query_builder`: filters and rules are queries now."},
    {"world flecs", "trigger", "Use `observer`."},
    {"world", "ensure_id", "Use `make_alive`."},
    {"world", "get_context set_context", "Use `get_ctx` and `set_ctx`."},
    {"world", "set_entity_generation", "Use `set_version`."},
    {"world", "staging_begin staging_end", "Use `readonly_begin` and `readonly_end`."},
    {"world", "set_automerge", "It has no successor: stages always merge."},
    {"world", "set_stages", "Use `set_stage_count`."},
    {"world", "set_entity_range enable_range_check", "Use `range_new` and `range_set`, which are not supported here."},
    {"world", "tick time get_tick get_time get_time_scale get_target_fps", "Read it from `get_info()`."},
    {"world", "type", "Use `prefab`: types are no longer entities."},
    {"world flecs", "snapshot", "It has no successor: snapshots were removed."},
    {"world", "plecs_from_str plecs_from_file", "Use `script_run`, which is not supported here."},
    {"world " ENTITY, "patch", "Use `ensure`, and then `modified`."},
    {ENTITY, "set_override", "Use `set_auto_override`."},
    {ENTITY, "emplace_override", "Use `emplace_auto_override`."},
    {ENTITY, "override override_second add_owned", "Use `auto_override`."},
    {ENTITY, "get_object get_target", "Use `target`."},
    {ENTITY, "get_parent", "Use `parent`."},
    {ENTITY, "add_childof", "Use `child_of`."},
    {ENTITY, "add_instanceof", "Use `is_a`."},
    {ENTITY, "add_object add_w_object", "Use `add_second`."},
    {ENTITY, "set_object set_w_object", "Use `set_second`."},
    {ENTITY, "get_w_object", "Use `get_second`."},
    {ENTITY, "remove_object remove_w_object", "Use `remove_second`."},
    {ENTITY, "add_trait set_trait get_trait has_trait remove_trait", "Use a pair, as in `add<First, Second>()`."},
    {ENTITY, "add_switch add_case has_case get_case", "Use an enum or an `Exclusive` relationship."},
    {ENTITY, "is_enabled", "Use `enabled`."},
    {ENTITY, "relation", "Use `first`."},
    {ENTITY, "object", "Use `second`."},
    {ENTITY, "role has_role add_role remove_role", "Use `flags`, `has_flags`, `add_flags` and `remove_flags`."},
    {ENTITY, "flatten", "Use the `flecs::Parent` component: flattening was removed."},
    {BUILDER, "iter", "Use `run`, loop with `while (it.next())`, and get components from `it.field<T>(0)`."},
    {BUILDER, "no_readonly no_staging", "Use `immediate`."},
    {BUILDER, "arg", "Use `term_at`, which counts from 0."},
    {BUILDER, "subj subject", "Use `src`."},
    {BUILDER, "obj object", "Use `second`."},
    {BUILDER, "pred predicate", "Use `first`."},
    {BUILDER, "super superset", "Use `up`."},
    {BUILDER, "singleton", "Add the trait instead: `world.component<T>().add(flecs::Singleton)`."},
    {BUILDER, "instanced", "Drop it: queries are always instanced now."},
    {BUILDER, "filter_flags", "Use `query_flags`."},
    {BUILDER, "observable", "It has no successor: subqueries were removed."},
    {QUERY, "orphaned", "It has no successor: subqueries were removed."},
    {QUERY, "filter", "Use the query itself: filters are queries now."},
    {"iter", "term column", "Use `field`, which counts from 0."},
    {"iter", "term_id column_entity", "Use `id`, which counts from 0."},
    {"iter", "term_count column_count", "Use `field_count`."},
    {"iter", "source term_source column_source", "Use `src`, which counts from 0."},
    {"iter", "is_owned is_shared", "Use `is_self`, which counts from 0."},
    {"iter", "table_column", "Use `it.range().get<T>()`."},
    {"iter", "world_time", "Read it from `it.world().get_info()`."},
    {"flecs", "column", "Use `field`."},
    {"flecs", "UnSet", "Use `OnRemove`."},
    {"flecs", "OnDeleteObject", "Use `OnDeleteTarget`."},
    {"flecs", "Throw", "Use `Panic`."},
    {"flecs", "Tag", "Use `PairIsTag`."},
    {"flecs", "Union Switch Case", "Add both `DontFragment` and `Exclusive`."},
    {"flecs", "AlwaysOverride", "Use the pair `(OnInstantiate, Override)`, which is the default now."},
    {"flecs", "Override_ OVERRIDE Owned", "Use `AUTO_OVERRIDE`."},
    {"flecs", "Childof CHILDOF", "Use `ChildOf`."},
    {"flecs", "Instanceof INSTANCEOF", "Use `IsA`."},
    {"flecs", "SuperSet", "Use `Up`."},
    {"flecs", "OnTableEmpty OnTableFill Private", "It has no successor."},
    {"flecs", "monitor", "Use `stats`."},
    {"flecs", "MetaType MetaTypeSerialized", "Use `Type` and `TypeSerializer`, which are not supported here."},
    {"-", "ecs_filter* ecs_rule*", "Use `ecs_query`: filters and rules are queries now."},
    {"-", "ecs_term_iter ecs_term_next", "Use `ecs_each`, and `ecs_each_next`."},
    {"-", "ecs_term", "Use `ecs_field`, which counts from 0."},
    {"-", "ecs_term_is_set", "Use `ecs_field_is_set`, which counts from 0."},
    {"-", "ecs_term_id", "Use `ecs_field_id`, which counts from 0."},
    {"-", "ecs_get_object", "Use `ecs_get_target`."},
    {"-", "ecs_ensure_generation", "Use `ecs_make_alive`."},
    {"-", "ecs_set_component_actions", "Use `ecs_set_hooks`."},
    {"-", "ECS_TRIGGER", "Use `ECS_OBSERVER`."},
    {"-", "ECS_OVERRIDE", "Use `ECS_AUTO_OVERRIDE`."},
    {"ecs_term_t", "subj", "Use `src`."},
    {"ecs_query_desc_t ecs_observer_desc_t", "filter",
     "Write the terms in `.query`, or in `.terms` for a query: filters are queries now."},
    {"ecs_system_desc_t", "no_readonly no_staging", "Use `immediate`."},
    {"-", "ecs_term_id_t", "Use `ecs_term_ref_t`."},
    {"-", "ecs_query_skip", "Use `ecs_iter_skip`."},
    {"-", "ecs_query_set_group", "Use `ecs_iter_set_group`."},
    {"-", "ecs_query_table_count ecs_query_empty_table_count", "Use `ecs_query_count`, which gives several counts."},
    {"-", "ecs_get_fullpath", "Use `ecs_get_path`."},
    {"-", "ecs_lookup_fullpath", "Use `ecs_lookup`."},
    {"-", "ecs_lookup_path", "Use `ecs_lookup_from`."},
    {"-", "ecs_new_id", "Use `ecs_new`."},
    {"-", "ecs_new_entity ecs_new_prefab", "Use `ecs_entity`, which takes a description."},
    {"-", "ecs_override", "Use `ecs_auto_override`."},
    {"-", "ecs_set_entity_generation", "Use `ecs_set_version`."},
    {"-", "ecs_async_stage_new", "Use `ecs_stage_new`, which is not supported here."},
    {"-", "ecs_get_stage_id", "Use `ecs_stage_get_id`."},
    {"-", "ecs_get_context ecs_set_context", "Use `ecs_get_ctx` and `ecs_set_ctx`."},
    {"-", "ecs_pair_object", "Use `ecs_pair_target`."},
    {"-", "ecs_field_column_index", "Use `ecs_field_column`."},
    {"-", "ecs_iter_poly", "Use `ecs_get_entities`, which is not supported here."},
    {"-", "ecs_flatten ecs_set_automerge ecs_snapshot*", "It has no successor."},
};

// Names that flecs has never had in these places, but that people reach for.
static const Rule mistaken[] = {
    {"entity", "destroy* delete* kill despawn", "Use `destruct`."},
    {"entity", "on_add on_set on_remove on_replace",
     "Set hooks straight after `component<T>()`: `add` gives a plain entity."},
    {"entity_view",
     "add add_if set set_name remove ensure emplace assign insert modified child_of is_a enable disable "
     "clear destruct",
     "An entity_view is read-only. Use a flecs::entity, or `view.mut(world)`."},
};

static const Rule unsupported[] = {
    {"world",
     "make_owner shrink merge async_stage set_stage_count exclusive_access* range_* "
     "randomize_timers using_task_threads",
     NULL},
    {"world " ENTITY " iter " QUERY, "to_json from_json* set_json* to_expr",
     "JSON and other text formats need reflection."},
    {"world", "script* to_* cursor primitive array vector metric alert get_const_var",
     "Of flecs's addons, only systems, pipelines, timers, modules and doc names run here."},
    {"component untyped_component",
     "constant bit array opaque range *_range metric unit* "
     "quantity",
     "Reflection is not needed: the debugger reads a struct's members from the source."},
    {ENTITY, "unit unit_prefix quantity alert_count flags_str doc_uuid set_doc_uuid", NULL},
    {"table", "records has_flags clear_entities", NULL},
    {BUILDER " " QUERY " iter system", "plan str_w_profile c_ptr cache_query run_worker inout_stage", NULL},
    {"term", "reset value", NULL},
    {"world_info_t", "*_total *_count last_component_id creation_time cmd name_prefix", NULL},
    {"flecs",
     "meta json rest script* Script cursor opaque Struct Member Enum* "
     "Bitmask Primitive Type TypeSerializer Array Vector Unit* Quantity Bool Char Byte U8 U16 U32 U64 I8 I16 I32 I64 "
     "F32 F64 Iptr Uptr String Entity MemberRanges *Stats WorldSummary alert* metric* bitmask *_desc_t serialize*",
     "Of flecs's addons, only systems, pipelines, timers, modules and doc names run here."},
    {"flecs",
     "DefaultChildComponent enum_* query_t observer_t ref_t "
     "*record_t array map stringstream delegate _ is_* *_t *_i *iterable *_type tuple_* entity_builder term_builder "
     "Trav *Flags set assign emplace to_array",
     NULL},
    {"doc log enum_data", "*", NULL},
    {"ecs_iter_t", "columns ptrs sizes flags constrained_vars event_cur priv_ fini chain_it", NULL},
    {"ecs_type_hooks_t", "ctor_move_dtor move_dtor", NULL},
    {"ecs_query_t ecs_system_t ecs_ref_t ecs_query_count_t",
     "hdr flags *_fields ids sizes vars var_count cache_kind eval_count tables ptr name tick_source immediate multi_threaded entity world events event_count",
     NULL},
    {"ecs_query_desc_t ecs_observer_desc_t ecs_event_desc_t",
     "order_by_table_callback global_observer other_table flags", NULL},
    {"Identifier", "hash index*", NULL},
    {"-", "ecs_* Ecs* ECS_* FLECS_* flecs_*", "Reflection, scripts, JSON, threads and flecs's internals are left out."},
};

static bool word_matches(const char *word, size_t size, const char *name) {
    size_t length = strlen(name);
    if (word[size - 1] == '*') return !strncmp(word, name, size - 1);
    if (word[0] == '*') return length >= size - 1 && !strncmp(word + 1, name + length - (size - 1), size - 1);
    return length == size && !strncmp(word, name, size);
}

static bool listed(const char *words, const char *name) {
    while (*words) {
        size_t size = strcspn(words, " ");
        if (word_matches(words, size, name)) return true;
        words += size + (words[size] == ' ');
    }
    return false;
}

static const Rule *find_rule(const Rule *rules, int count, const char *scope, const char *name) {
    for (int i = 0; i < count; i++)
        if (listed(rules[i].scopes, scope) && listed(rules[i].names, name)) return &rules[i];
    return NULL;
}

// `ecs_id(T)` is a variable, and most of the C API's macros name it.
static void explain_missing_id(const char *type) {
    if (!strncmp(type, "Ecs", 3) || !strncmp(type, "Flecs", 5) || !strncmp(type, "ecs_", 4))
        stop_with_error(CODE_UNSUPPORTED, NULL, "the component `%s` is part of flecs, but is not supported here", type);
    next_cause = (Cause){CAUSE_UNREGISTERED, type};
    stop_with_error(
        CODE_UNREGISTERED,
        format_string(
            "ECS_COMPONENT(world, %s) declares it for one block only. To use it in other functions, write ECS_COMPONENT_DECLARE(%s) outside them, and ECS_COMPONENT_DEFINE(world, %s) once.",
            type, type, type),
        "`ecs_id(%s)` is not declared here, so `%s` cannot be used as a component", type, type);
}

// A hint that is only "Use `new`." or "Use `new`: why." is a rename, which can be applied as it stands.
static void note_successor(const Rule *rule, const char *name) {
    const char *start = strncmp(rule->hint, "Use `", 5) ? NULL : rule->hint + 5,
               *end = start ? strchr(start, '`') : NULL;
    next_cause = (Cause){CAUSE_OUTDATED, name};
    if (!end || strstr(end, "not supported")) return;
    const char *ending = strstr(rule->names, "ecs_rule*") ? strchr(name + 4, '_') : NULL;
    next_cause.other = format_string("%s%.*s%s", strncmp(name, "Ecs", 3) ? "" : "Ecs", (int)(end - start), start,
                                     ending ? ending : "");
    if (end[1] != '.' && end[1] != ':')
        next_cause.kind = strstr(end, "counts from 0") ? CAUSE_RENUMBERED : CAUSE_REPLACED;
}

void explain_missing_flecs(const char *scope, const char *name) {
    const char *bare_name = name;
    if (!strncmp(scope, "flecs::", 7))
        scope += 7;
    else if (!*scope)
        scope = "-";
    else if (strcmp(scope, "flecs") != 0 && strncmp(scope, "ecs_", 4) != 0)
        return;
    if (!strncmp(name, "FLECS_ID", 8) && strlen(name) > 11)
        explain_missing_id(format_string("%.*s", (int)strlen(name) - 11, name + 8));
    bool c_constant = *scope == '-' && !strncmp(name, "Ecs", 3);
    if (c_constant) bare_name += 3;
    const Rule *rule = find_rule(outdated, COUNT_OF(outdated), c_constant ? "flecs" : scope, bare_name);
    if (rule) note_successor(rule, name);
    if (rule) stop_with_error(CODE_OUTDATED_API, rule->hint, "`%s` is from an older version of flecs", name);
    rule = find_rule(mistaken, COUNT_OF(mistaken), scope, name);
    if (rule) note_successor(rule, name);
    if (rule) stop_with_error(CODE_UNKNOWN_MEMBER, rule->hint, "`flecs::%s` has no member `%s`", scope, name);
    rule = find_rule(unsupported, COUNT_OF(unsupported), scope, name);
    if (rule) stop_with_error(CODE_UNSUPPORTED, rule->hint, "`%s` is part of flecs, but is not supported here", name);
}
