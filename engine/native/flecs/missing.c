// Names that are not in the headers, and why: flecs has renamed them or never had them, or this engine lacks them.
#include "native/flecs/missing.h"

#include "advice/migration/changes.h"
#include "advice/migration/receiver.h"
#include "base/heap.h"
#include "base/text.h"

#include <string.h>

// Scopes and names are lists of words. Scopes are given without `flecs::`; the namespace itself is `flecs`, and an
// unqualified name has the scope `-`. A `*` at the start or end of a word stands for any text.
typedef struct {
    const char *scopes, *names;
    const char *hint;
    const char *meant; // or NULL
} Rule;

#define ENTITY "entity entity_view id"
#define BUILDER "*builder term"
#define QUERY "query query_base iterable iter_iterable sparse_query"

// Names that flecs has never had in these places, but that people reach for.
static const Rule mistaken[] = {
    {"entity", "destroy* delete* kill despawn", "Use `destruct`.", "destruct"},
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
    {"ecs_os_api_t", "*_", "Only the hooks `log_` and `abort_` can be replaced here."},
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

static void explain_version(const char *scope, const char *name) {
    const char *receiver = receiver_for_scope(scope);
    const char *newer = receiver ? find_newer(receiver, name) : NULL;
    if (newer)
        stop_with_remedy(&(Remedy){.version = newer}, CODE_NEWER_API,
                         format_string(in_host("Switch to the build v%s.", "Run it with --build v%s."), newer),
                         "`%s` is from a newer version of flecs, %s", name, newer);
    Outdated outdated = receiver ? find_outdated(receiver, name) : (Outdated){0};
    if (!outdated.change) return;
    Remedy remedy = outdated_remedy(outdated, name);
    remedy.receiver = receiver;
    stop_with_remedy(&remedy, CODE_OUTDATED_API, outdated_hint(outdated, name),
                     "`%s` is from an older version of flecs, %s", name, outdated.migration->from);
}

void explain_missing_flecs(const char *scope, const char *name) {
    explain_version(scope, name);
    if (!strncmp(scope, "flecs::", 7))
        scope += 7;
    else if (!*scope)
        scope = "-";
    else if (strcmp(scope, "flecs") != 0 && strncmp(scope, "ecs_", 4) != 0)
        return;
    if (!strncmp(name, "FLECS_ID", 8) && strlen(name) > 11)
        explain_missing_id(format_string("%.*s", (int)strlen(name) - 11, name + 8));
    const Rule *rule = find_rule(mistaken, COUNT_OF(mistaken), scope, name);
    if (rule)
        stop_with_remedy(&(Remedy){REMEDY_RENAME, name, rule->meant}, CODE_UNKNOWN_MEMBER, rule->hint,
                         "`flecs::%s` has no member `%s`", scope, name);
    rule = find_rule(unsupported, COUNT_OF(unsupported), scope, name);
    if (rule) stop_with_error(CODE_UNSUPPORTED, rule->hint, "`%s` is part of flecs, but is not supported here", name);
}
