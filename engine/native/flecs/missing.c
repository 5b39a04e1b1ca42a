// Names that are not in the headers, and why: flecs has renamed them or never had them, or this engine lacks them.
#include "native/flecs/missing.h"

#include "base/heap.h"
#include "base/text.h"

#include <string.h>

// Scopes and names are lists of words. Scopes are given without `flecs::`; the namespace itself is `flecs`, and an
// unqualified name has the scope `-`. A `*` at the start or end of a word stands for any text.
typedef struct {
    const char *scopes, *names;
    const char *hint; // if NULL, it is made from the successor
    RemedyKind remedy;
    const char *successor; // a `*` at its end keeps the old name's ending, as in ecs_filter_init and ecs_query_init
} Rule;

#define RENAMED(successor) REMEDY_RENAME, successor
#define RENUMBERED(successor) REMEDY_RENUMBER, successor
// The successor does the job, but is used differently, so no fix is offered.
#define REPLACED(successor) REMEDY_REWRITE, successor

#define ENTITY "entity entity_view id"
#define BUILDER "*builder term"
#define QUERY "query query_base iterable iter_iterable sparse_query"

static const Rule outdated[] = {
    {"world flecs", "filter rule", "Use `query`: filters and rules are queries now.", RENAMED("query")},
    {"world flecs", "filter_builder rule_builder", "Use `query_builder`: filters and rules are queries now.",
     RENAMED("query_builder")},
    {"world flecs", "trigger", NULL, RENAMED("observer")},
    {"world", "ensure_id", NULL, RENAMED("make_alive")},
    {"world", "get_context set_context", "Use `get_ctx` and `set_ctx`.", REPLACED("get_ctx")},
    {"world", "set_entity_generation", NULL, RENAMED("set_version")},
    {"world", "staging_begin staging_end", "Use `readonly_begin` and `readonly_end`.", REPLACED("readonly_begin")},
    {"world", "set_automerge", "It has no successor: stages always merge."},
    {"world", "set_stages", NULL, RENAMED("set_stage_count")},
    {"world", "set_entity_range enable_range_check", "Use `range_new` and `range_set`, which are not supported here."},
    {"world", "tick time get_tick get_time get_time_scale get_target_fps", "Read it from `get_info()`."},
    {"world", "type", "Use `prefab`: types are no longer entities.", RENAMED("prefab")},
    {"world flecs", "snapshot", "It has no successor: snapshots were removed."},
    {"world", "plecs_from_str plecs_from_file", "Use `script_run`, which is not supported here."},
    {"world " ENTITY, "patch", "Use `ensure`, and then `modified`.", REPLACED("ensure")},
    {ENTITY, "set_override", NULL, RENAMED("set_auto_override")},
    {ENTITY, "emplace_override", NULL, RENAMED("emplace_auto_override")},
    {ENTITY, "override override_second add_owned", NULL, RENAMED("auto_override")},
    {ENTITY, "get_object get_target", NULL, RENAMED("target")},
    {ENTITY, "get_parent", NULL, RENAMED("parent")},
    {ENTITY, "add_childof", NULL, RENAMED("child_of")},
    {ENTITY, "add_instanceof", NULL, RENAMED("is_a")},
    {ENTITY, "add_object add_w_object", NULL, RENAMED("add_second")},
    {ENTITY, "set_object set_w_object", NULL, RENAMED("set_second")},
    {ENTITY, "get_w_object", NULL, RENAMED("get_second")},
    {ENTITY, "remove_object remove_w_object", NULL, RENAMED("remove_second")},
    {ENTITY, "add_trait set_trait get_trait has_trait remove_trait", "Use a pair, as in `add<First, Second>()`."},
    {ENTITY, "add_switch add_case has_case get_case", "Use an enum or an `Exclusive` relationship."},
    {ENTITY, "is_enabled", NULL, RENAMED("enabled")},
    {ENTITY, "relation", NULL, RENAMED("first")},
    {ENTITY, "object", NULL, RENAMED("second")},
    {ENTITY, "role has_role add_role remove_role", "Use `flags`, `has_flags`, `add_flags` and `remove_flags`.",
     REPLACED("flags")},
    {ENTITY, "flatten", "Use the `flecs::Parent` component: flattening was removed."},
    {BUILDER, "iter", "Use `run`, loop with `while (it.next())`, and get components from `it.field<T>(0)`.",
     REPLACED("run")},
    {BUILDER, "no_readonly no_staging", NULL, RENAMED("immediate")},
    {BUILDER, "arg", NULL, RENUMBERED("term_at")},
    {BUILDER, "subj subject", NULL, RENAMED("src")},
    {BUILDER, "obj object", NULL, RENAMED("second")},
    {BUILDER, "pred predicate", NULL, RENAMED("first")},
    {BUILDER, "super superset", NULL, RENAMED("up")},
    {BUILDER, "singleton", "Add the trait instead: `world.component<T>().add(flecs::Singleton)`."},
    {BUILDER, "instanced", "Drop it: queries are always instanced now."},
    {BUILDER, "filter_flags", NULL, RENAMED("query_flags")},
    {BUILDER, "observable", "It has no successor: subqueries were removed."},
    {QUERY, "orphaned", "It has no successor: subqueries were removed."},
    {QUERY, "filter", "Use the query itself: filters are queries now."},
    {"iter", "term column", NULL, RENUMBERED("field")},
    {"iter", "term_id column_entity", NULL, RENUMBERED("id")},
    {"iter", "term_count column_count", NULL, RENAMED("field_count")},
    {"iter", "source term_source column_source", NULL, RENUMBERED("src")},
    {"iter", "is_owned is_shared", NULL, RENUMBERED("is_self")},
    {"iter", "table_column", NULL, RENAMED("it.range().get<T>()")},
    {"iter", "world_time", "Read it from `it.world().get_info()`."},
    {"flecs", "column", NULL, RENAMED("field")},
    {"flecs", "UnSet", NULL, RENAMED("OnRemove")},
    {"flecs", "OnDeleteObject", NULL, RENAMED("OnDeleteTarget")},
    {"flecs", "Throw", NULL, RENAMED("Panic")},
    {"flecs", "Tag", NULL, RENAMED("PairIsTag")},
    {"flecs", "Union Switch Case", "Add both `DontFragment` and `Exclusive`."},
    {"flecs", "AlwaysOverride", "Use the pair `(OnInstantiate, Override)`, which is the default now."},
    {"flecs", "Override_ OVERRIDE Owned", NULL, RENAMED("AUTO_OVERRIDE")},
    {"flecs", "Childof CHILDOF", NULL, RENAMED("ChildOf")},
    {"flecs", "Instanceof INSTANCEOF", NULL, RENAMED("IsA")},
    {"flecs", "SuperSet", NULL, RENAMED("Up")},
    {"flecs", "OnTableEmpty OnTableFill Private", "It has no successor."},
    {"flecs", "monitor", NULL, RENAMED("stats")},
    {"flecs", "MetaType MetaTypeSerialized", "Use `Type`. `TypeSerializer` is not supported here."},
    {"-", "ecs_filter* ecs_rule*", "Use `ecs_query`: filters and rules are queries now.", RENAMED("ecs_query*")},
    {"-", "ecs_term_iter ecs_term_next", "Use `ecs_each`, and `ecs_each_next`.", REPLACED("ecs_each")},
    {"-", "ecs_term", NULL, RENUMBERED("ecs_field")},
    {"-", "ecs_term_is_set", NULL, RENUMBERED("ecs_field_is_set")},
    {"-", "ecs_term_id", NULL, RENUMBERED("ecs_field_id")},
    {"-", "ecs_get_object", NULL, RENAMED("ecs_get_target")},
    {"-", "ecs_ensure_generation", NULL, RENAMED("ecs_make_alive")},
    {"-", "ecs_set_component_actions", NULL, RENAMED("ecs_set_hooks")},
    {"-", "ECS_TRIGGER", NULL, RENAMED("ECS_OBSERVER")},
    {"-", "ECS_OVERRIDE", NULL, RENAMED("ECS_AUTO_OVERRIDE")},
    {"ecs_term_t", "subj", NULL, RENAMED("src")},
    {"ecs_query_desc_t ecs_observer_desc_t", "filter",
     "Write the terms in `.query`, or in `.terms` for a query: filters are queries now."},
    {"ecs_system_desc_t", "no_readonly no_staging", NULL, RENAMED("immediate")},
    {"-", "ecs_term_id_t", NULL, RENAMED("ecs_term_ref_t")},
    {"-", "ecs_query_skip", NULL, RENAMED("ecs_iter_skip")},
    {"-", "ecs_query_set_group", NULL, RENAMED("ecs_iter_set_group")},
    {"-", "ecs_query_table_count ecs_query_empty_table_count", "Use `ecs_query_count`, which gives several counts.",
     REPLACED("ecs_query_count")},
    {"-", "ecs_get_fullpath", NULL, RENAMED("ecs_get_path")},
    {"-", "ecs_lookup_fullpath", NULL, RENAMED("ecs_lookup")},
    {"-", "ecs_lookup_path", NULL, RENAMED("ecs_lookup_from")},
    {"-", "ecs_new_id", NULL, RENAMED("ecs_new")},
    {"-", "ecs_new_entity ecs_new_prefab", "Use `ecs_entity`, which takes a description.", REPLACED("ecs_entity")},
    {"-", "ecs_override", NULL, RENAMED("ecs_auto_override")},
    {"-", "ecs_set_entity_generation", NULL, RENAMED("ecs_set_version")},
    {"-", "ecs_async_stage_new", NULL, RENAMED("ecs_stage_new")},
    {"-", "ecs_get_stage_id", NULL, RENAMED("ecs_stage_get_id")},
    {"-", "ecs_get_context ecs_set_context", "Use `ecs_get_ctx` and `ecs_set_ctx`.", REPLACED("ecs_get_ctx")},
    {"-", "ecs_pair_object", NULL, RENAMED("ecs_pair_target")},
    {"-", "ecs_field_column_index", NULL, RENAMED("ecs_field_column")},
    {"-", "ecs_iter_poly", "Use `ecs_get_entities`, which is not supported here."},
    {"-", "ecs_flatten ecs_set_automerge ecs_snapshot*", "It has no successor."},
};

// Names that flecs has never had in these places, but that people reach for.
static const Rule mistaken[] = {
    {"entity", "destroy* delete* kill despawn", NULL, RENAMED("destruct")},
    {"entity", "on_add on_set on_remove on_replace",
     "Set hooks straight after `component<T>()`: `add` gives a plain entity."},
    {"entity_view",
     "add add_if set set_name remove ensure emplace assign insert modified child_of is_a enable disable "
     "clear destruct",
     "An entity_view is read-only. Use a flecs::entity, or `view.mut(world)`."},
};

#define NO_SCRIPTS "Scripts, metrics, alerts, stats and the REST server do not run here."

static const Rule unsupported[] = {
    {"world",
     "make_owner shrink exclusive_access* range_* "
     "randomize_timers",
     NULL},
    {"world iter " QUERY, "to_json from_json_file", "JSON is supported for one value or one entity."},
    {"world", "script* to_* metric alert get_const_var", NO_SCRIPTS},
    {"component untyped_component", "metric", NO_SCRIPTS},
    {"cursor", "set_string_literal", NULL},
    {ENTITY, "alert_count flags_str", NULL},
    {"table", "records has_flags clear_entities", NULL},
    {BUILDER " " QUERY " iter system", "plan str_w_profile c_ptr cache_query inout_stage", NULL},
    {"term", "reset value", NULL},
    {"world_info_t", "*_total *_count last_component_id creation_time cmd name_prefix", NULL},
    {"flecs", "json rest script* Script *Stats WorldSummary alert* metric*", NO_SCRIPTS},
    {"flecs", "Member MemberRanges TypeSerializer bitmask *_desc_t serialize*", NULL},
    {"flecs",
     "DefaultChildComponent enum_* query_t observer_t ref_t "
     "*record_t array map stringstream delegate _ is_* *_t *_i *iterable *_type tuple_* entity_builder term_builder "
     "Trav *Flags set assign emplace to_array",
     NULL},
    {"doc log meta enum_data", "*", NULL},
    {"ecs_iter_t", "columns ptrs sizes flags constrained_vars event_cur priv_ fini chain_it", NULL},
    {"ecs_type_hooks_t", "ctor_move_dtor move_dtor", NULL},
    {"ecs_query_t ecs_system_t ecs_ref_t ecs_query_count_t",
     "hdr flags *_fields ids sizes vars var_count cache_kind eval_count tables ptr name tick_source immediate multi_threaded entity world events event_count",
     NULL},
    {"ecs_query_desc_t ecs_observer_desc_t ecs_event_desc_t",
     "order_by_table_callback global_observer other_table flags", NULL},
    {"Identifier", "hash index*", NULL},
    {"-", "ecs_* Ecs* ECS_* FLECS_* flecs_*", "Scripts, a whole world's JSON and flecs's internals are left out."},
};

static const Rule *find_rule(const Rule *rules, int count, const char *scope, const char *name) {
    for (int i = 0; i < count; i++)
        if (is_listed(rules[i].scopes, scope) && is_listed(rules[i].names, name)) return &rules[i];
    return NULL;
}

// `ecs_id(T)` is a variable, and most of the C API's macros name it.
static void explain_missing_id(const char *type) {
    if (is_listed("Ecs* Flecs* ecs_*", type))
        stop_with_error(CODE_UNSUPPORTED, NULL, "the component `%s` is part of flecs, but is not supported here", type);
    stop_with_remedy(
        &(Remedy){REMEDY_REGISTER, type}, CODE_UNREGISTERED,
        format_string(
            "ECS_COMPONENT(world, %s) declares it for one block only. To use it in other functions, write ECS_COMPONENT_DECLARE(%s) outside them, and ECS_COMPONENT_DEFINE(world, %s) once.",
            type, type, type),
        "`ecs_id(%s)` is not declared here, so `%s` cannot be used as a component", type, type);
}

static const char *successor_of(const Rule *rule, const char *name) {
    if (!rule->successor) return NULL;
    int length = (int)strcspn(rule->successor, "*");
    const char *ending = rule->successor[length] ? strchr(name + strlen("ecs_"), '_') : NULL;
    return format_string("%s%.*s%s", is_listed("Ecs*", name) ? "Ecs" : "", length, rule->successor,
                         ending ? ending : "");
}

static _Noreturn void stop_by_rule(const Rule *rule, const char *name, DiagnosticCode code, const char *message) {
    Remedy remedy = {rule->remedy ? rule->remedy : REMEDY_REWRITE, name, successor_of(rule, name)};
    const char *hint = rule->hint;
    if (!hint)
        hint =
            format_string("Use `%s`%s.", remedy.other, remedy.kind == REMEDY_RENUMBER ? ", which counts from 0" : "");
    stop_with_remedy(&remedy, code, hint, "%s", message);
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
    if (rule)
        stop_by_rule(rule, name, CODE_OUTDATED_API, format_string("`%s` is from an older version of flecs", name));
    rule = find_rule(mistaken, COUNT_OF(mistaken), scope, name);
    if (rule)
        stop_by_rule(rule, name, CODE_UNKNOWN_MEMBER, format_string("`flecs::%s` has no member `%s`", scope, name));
    rule = find_rule(unsupported, COUNT_OF(unsupported), scope, name);
    if (rule) stop_with_error(CODE_UNSUPPORTED, rule->hint, "`%s` is part of flecs, but is not supported here", name);
}
