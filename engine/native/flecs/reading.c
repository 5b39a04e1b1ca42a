// Asking about one id of one entity: has, get and their kin. On a world they ask about the singleton.
#include "native/flecs/access.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

static bool starts_with_type(LangType *type, LangType *part) {
    while (type && type != part) type = lang_base(type);
    return type;
}

const ecs_type *require_component(Subject subject, LangType *expected, bool optional) {
    const ecs_type *type = ecs_type_of(subject.world, subject.id);
    if (expected && expected->kind == TYPE_VOID) expected = NULL;
    if (!type && (!optional || (expected && lang_is_empty(expected))))
        stop_aborted(CODE_INVALID_COMPONENT, "Use add, has and remove with a tag, or give the struct a member.",
                     "%s is a tag, so it has no value", ecs_label(subject.world, subject.id));
    LangType *stored = type && expected ? bind_type_of(type) : NULL;
    if (stored && !starts_with_type(stored, expected->plain))
        stop_aborted(CODE_INVALID_COMPONENT,
                     "A pair holds its first element's type, or its second's if the first is a tag.",
                     "%s holds a %s, not a %s", ecs_label(subject.world, subject.id), lang_type_name(stored),
                     lang_type_name(expected->plain));
    return type;
}

bool has_only_constant(Subject subject) {
    return subject.named && subject.named->kind == TYPE_ENUM && !ecs_is_pair(subject.id) &&
           ecs_is_alive(subject.world, subject.entity) && !ecs_has(subject.world, subject.entity, subject.id) &&
           ecs_has(subject.world, subject.entity, ecs_pair(subject.id, ECS_WILDCARD));
}

static void has(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    call->result.u = ecs_has(subject.world, subject.entity, subject.id) || has_only_constant(subject);
    ECS_REASON(subject.world, HAS, .entity = subject.entity, .id = subject.id, .flag = call->result.u);
}
ID_NATIVES(has)

static void owns(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    call->result.u = ecs_owns(subject.world, subject.entity, subject.id);
}
ID_NATIVES(owns)

static void is_toggled_on(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    call->result.u = ecs_is_enabled(subject.world, subject.entity, subject.id);
}
ID_NATIVES(is_toggled_on)

// Gives the value that `find` finds, or null.
static Subject give_value(LangCall *call, IdReader read_id, ecs_value *(*find)(ecs_world *, ecs_id, ecs_id)) {
    Subject subject = take_subject(call, read_id);
    LangType *expected = call->result_type->target;
    ecs_value *value = find(subject.world, subject.entity, subject.id);
    ECS_REASON(subject.world, GET, .entity = subject.entity, .id = subject.id, .flag = value, .value = value);
    if (!value || value->type->host != expected->plain) require_component(subject, expected, true);
    call->result.p = bind_pointer(value);
    return subject;
}

static _Noreturn void stop_absent(Subject subject, const char *method, const char *hint) {
    ecs_world *world = subject.world;
    bool inherited = ecs_has(world, subject.entity, subject.id);
    const char *label = ecs_label(world, subject.id);
    if (ecs_is_deferred(world))
        hint = "Use try_get or try_get_mut. What is added while deferred is absent until the merge.";
    if (inherited) hint = "An inherited component is read with get. Use ensure for a copy of its own.";
    if (has_only_constant(subject)) hint = "Use get_constant<T>() to read a constant that was given to add.";
    if (subject.is_singleton)
        stop_aborted(CODE_MISSING_COMPONENT, hint, "the singleton %s is absent, so %s has no value to return", label,
                     method);
    stop_aborted(CODE_MISSING_COMPONENT, hint, "%s does not %s %s, so %s has no value to return",
                 ecs_label(world, subject.entity), inherited ? "own" : "have", label, method);
}

static void try_get(LangCall *call, IdReader read_id) { give_value(call, read_id, ecs_get); }
ID_NATIVES(try_get)

static void try_get_mut(LangCall *call, IdReader read_id) { give_value(call, read_id, ecs_get_mut); }
ID_NATIVES(try_get_mut)

static void get(LangCall *call, IdReader read_id) {
    Subject subject = give_value(call, read_id, ecs_get);
    if (!call->result.p)
        stop_absent(subject, "get", "Set it first, or use try_get, which gives null when it is absent.");
}
ID_NATIVES(get)

static void get_mut(LangCall *call, IdReader read_id) {
    Subject subject = give_value(call, read_id, ecs_get_mut);
    if (!call->result.p)
        stop_absent(subject, "get_mut",
                    "Use ensure, which adds it, or try_get_mut, which gives null. Before flecs v4, get_mut added it.");
}
ID_NATIVES(get_mut)

// ---- Refs

typedef struct {
    LangPtr world;
    ecs_id entity, id;
} Ref;

static void get_ref(LangCall *call, IdReader read_id) {
    Subject subject = take_subject(call, read_id);
    require_component(subject, call->result_type->count ? call->result_type->items[0] : NULL, false);
    ecs_require_alive(subject.world, subject.entity, "get_ref");
    Ref ref = {bind_stage_handle(subject.world, NULL), subject.entity, subject.id};
    memcpy(lang_result(call), &ref, sizeof ref);
}
ID_NATIVES(get_ref)

// Its template argument is only the type of the value.
void native_get_ref_with_id(LangCall *call) {
    call->targ_count = 0;
    get_ref(call, take_id);
}

void native_follow_ref(LangCall *call) {
    Subject subject = take_subject(call, take_id);
    call->result.p = ecs_is_alive(subject.world, subject.entity)
                         ? bind_pointer(bind_owned_value(subject.world, subject.entity, subject.id))
                         : 0;
}

void native_show_ref(LangCall *call) {
    Ref ref;
    memcpy(&ref, call->shown, sizeof ref);
    bind_show_id(call->text, ref.world, ref.id);
    if (!ref.id) return;
    text_add(call->text, " of ");
    bind_show_id(call->text, ref.world, ref.entity);
}
