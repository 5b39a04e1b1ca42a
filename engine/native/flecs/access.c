// Operations on one id of one entity: add, remove, set, get and their kin. On a world they act on the singleton.
#include "ecs/storage.h"
#include "native/flecs/forms.h"
#include "native/flecs/internal.h"

#include <string.h>

// clang-format off
enum {
    ADD, REMOVE, ADD_IF, AUTO_OVERRIDE, ENABLE, DISABLE, MODIFIED, HAS, OWNS, ENABLED,
    SET, ASSIGN, SET_AUTO_OVERRIDE, GET, TRY_GET, GET_MUT, TRY_GET_MUT, ENSURE, GET_REF, PLACE,
};
// clang-format on
enum { OPERATION = 0xFF, SINGLETON = ID_FLAGS_END, COPIES = SINGLETON << 1, BACKWARDS = ID_SECOND_FIRST };

typedef struct {
    ecs_world *world;
    ecs_id entity, id;
} Subject;

static Subject subject_of(const LangCall *call) {
    Subject subject = {.world = bind_world_at(call->self)};
    if (!(call->data & SINGLETON)) subject.entity = bind_entity_at(call->self).id;
    subject.id = bind_id(call, subject.world);
    if (call->data & SINGLETON)
        subject.entity = ecs_is_pair(subject.id) ? ecs_get_alive(subject.world, ecs_first(subject.id)) : subject.id;
    return subject;
}

// `expected` is the type that the program takes the id's value for, or NULL if it names none.
static const ecs_type *require_value(Subject subject, LangType *expected, bool optional) {
    const ecs_type *type = ecs_type_of(subject.world, subject.id);
    if (expected && expected->kind == TYPE_VOID) expected = NULL;
    if (!type && (!optional || (expected && lang_is_empty(expected))))
        stop_aborted("Use add, has and remove with a tag, or give the struct a member.",
                     "%s is a tag, so it has no value", ecs_label(subject.world, subject.id));
    LangType *stored = type && expected ? bind_type_of(type) : NULL;
    if (stored && stored != expected->plain)
        stop_aborted("A pair holds its first element's type, or its second's if the first is a tag.",
                     "%s holds a %s, not a %s", ecs_label(subject.world, subject.id), lang_type_name(stored),
                     lang_type_name(expected->plain));
    return type;
}

static void require_own_type(Subject subject, const char *method) {
    if (!require_value(subject, NULL, false)->host)
        stop_aborted("Use set.", "%s on a built-in component is not supported here", method);
}

static void require_ability(LangType *type, LangSpecial special, const char *hint, const char *lack) {
    if (lang_ability(type, special) == LANG_MISSING) stop_with_error(hint, "`%s` %s", lang_type_name(type), lack);
}

// The call names an enum as a component, and the entity has it as a relationship instead.
static bool has_only_constant(const LangCall *call, Subject subject) {
    return call->targ_count && call->targs[0]->kind == TYPE_ENUM && !ecs_is_pair(subject.id) &&
           ecs_is_alive(subject.world, subject.entity) && !ecs_has(subject.world, subject.entity, subject.id) &&
           ecs_has(subject.world, subject.entity, ecs_pair(subject.id, ECS_WILDCARD));
}

static void change(LangCall *call) {
    if (!call->args) {
        if (call->targ_count)
            require_ability(bind_actual(call->targs[0]), LANG_CONSTRUCT, "Give it one, or use emplace<T>(arguments).",
                            "cannot be added, since it has no default constructor");
        return;
    }
    Subject subject = subject_of(call);
    ecs_world *world = subject.world;
    ecs_id entity = subject.entity, id = subject.id;
    bool result = false;
    switch (call->data & OPERATION) {
    case ADD:
        if (id >= ECS_OVERRIDE && id <= ECS_DONT_INHERIT)
            stop_aborted("Since flecs v4 it is half of a pair, as in `add(flecs::OnInstantiate, flecs::DontInherit)`.",
                         "%s cannot be added on its own", ecs_label(world, id));
        ecs_add(world, entity, id);
        break;
    case ADD_IF:
        if (call->args[0].u) {
            ecs_add(world, entity, id);
            break;
        }
        // Whatever the target of an exclusive relationship, it goes.
        if (ecs_is_pair(id) && (!ecs_second(id) || ecs_has(world, ecs_get_alive(world, ecs_first(id)), ECS_EXCLUSIVE)))
            id = ecs_pair(ecs_first(id), ECS_WILDCARD);
        // fall through
    case REMOVE:
        if (has_only_constant(call, subject))
            warn("Use `remove<T>(flecs::Wildcard)`.", "remove<%s>() leaves the entity's constant, which is a pair",
                 lang_type_name(call->targs[0]));
        ecs_remove(world, entity, id);
        break;
    case AUTO_OVERRIDE: ecs_add(world, entity, ECS_AUTO_OVERRIDE | id); break;
    case ENABLE:
        ecs_toggle(world, entity, id, call->count < 2 || call->types[1]->kind != TYPE_BOOL || call->args[1].u);
        break;
    case DISABLE: ecs_toggle(world, entity, id, false); break;
    case MODIFIED:
        if (call->targ_count == 1 && !call->count) require_value(subject, NULL, false);
        ecs_modified(world, entity, id);
        break;
    case HAS: result = ecs_has(world, entity, id) || has_only_constant(call, subject); break;
    case OWNS: result = ecs_owns(world, entity, id); break;
    default: result = ecs_is_enabled(world, entity, id);
    }
    bind_return(call, result);
}

static void store(LangCall *call) {
    LangType *given = call->types[call->count - 1], *expected = given->target->plain;
    if (!call->args) {
        if (expected->kind == TYPE_POINTER)
            stop_with_error("Pass the value itself, or put the pointer in a struct.",
                            "a pointer cannot be a component");
        if (expected->kind == TYPE_CLASS && lang_signature(expected) && lang_is_empty(expected))
            stop_with_error("Use `insert` to write components from a callback.", "`set` no longer takes a callback");
        require_ability(expected, LANG_MOVE_ASSIGN,
                        "Use emplace<T>(arguments), or drop its const or reference members.",
                        "cannot be set, since it cannot be assigned to");
        return;
    }
    Subject subject = subject_of(call);
    int operation = call->data & OPERATION;
    if (operation == SET_AUTO_OVERRIDE) ecs_add(subject.world, subject.entity, ECS_AUTO_OVERRIDE | subject.id);
    const ecs_type *type = require_value(subject, expected, false);
    size_t size = (size_t)type->size;
    BindCell source = {.pointer = call->args[call->count - 1].p};
    ecs_value value = {.object = &source};
    bool moves = (given->kind == TYPE_RVALUE_REF && !given->target->is_const && !(call->data & COPIES)) ||
                 type->missing >> ECS_COPY_ASSIGN & 1;
    const void *bytes = lang_read(source.pointer, size);
    if (!type->host) {
        if (type->component < ECS_PARENT)
            stop_aborted("Use set_name, set_alias or world.component<T>().", "setting %s is not supported here",
                         ecs_label(subject.world, subject.id));
        value.object = NULL;
        memcpy(&value.as, bytes, size < sizeof value.as ? size : sizeof value.as);
    } else if (lang_owner(source.pointer) && !(type->nontrivial >> ECS_COPY_ASSIGN & 1)) {
        // flecs reads the source after the move that may invalidate it, and mostly finds the old bytes still there.
        source.bytes = heap_copy(bytes, size);
        moves = false;
    }
    (operation == ASSIGN ? ecs_assign : ecs_set)(subject.world, subject.entity, subject.id, &value,
                                                 moves ? ECS_SET_MOVE : ECS_SET_COPY);
    if (source.bytes && !lang_alive(source.pointer))
        warn("Copy the value into a variable first.",
             "this call moved the component that its argument refers to; flecs may read freed memory here");
    heap_free(source.bytes);
    call->result.p = call->self;
}

static _Noreturn void stop_absent(const LangCall *call, Subject subject, bool writes) {
    ecs_world *world = subject.world;
    bool inherited = ecs_has(world, subject.entity, subject.id);
    const char *method = writes ? "get_mut" : "get", *label = ecs_label(world, subject.id);
    const char *hint =
        writes ? "Use ensure, which adds it, or try_get_mut, which gives null. Before flecs v4, get_mut added it."
               : "Set it first, or use try_get, which gives null when it is absent.";
    if (ecs_is_deferred(world))
        hint = "Use try_get or try_get_mut. What is added while deferred is absent until the merge.";
    if (inherited) hint = "An inherited component is read with get. Use ensure for a copy of its own.";
    if (has_only_constant(call, subject)) hint = "Use get_constant<T>() to read a constant that was given to add.";
    if (call->data & SINGLETON)
        stop_aborted(hint, "the singleton %s is absent, so %s has no value to return", label, method);
    stop_aborted(hint, "%s does not %s %s, so %s has no value to return", ecs_label(world, subject.entity),
                 inherited ? "own" : "have", label, method);
}

static void fetch(LangCall *call) {
    Subject subject = subject_of(call);
    ecs_world *world = subject.world;
    int operation = call->data & OPERATION;
    LangType *result = call->result_type, *expected = result->target;
    if (operation == GET_REF) {
        require_value(subject, result->count ? result->items[0] : NULL, false);
        ecs_require_alive(world, subject.entity, "get_ref");
        uint64_t fields[] = {bind_world_state(world)->handle, subject.entity, subject.id};
        memcpy(lang_result(call), fields, sizeof fields);
        return;
    }
    if (operation >= ENSURE) require_value(subject, expected, false);
    if (operation == PLACE) {
        require_own_type(subject, "emplace");
        call->result.p = bind_quiet_pointer(ecs_emplace(world, subject.entity, subject.id, NULL));
        return;
    }
    ecs_value *value = (operation == ENSURE    ? ecs_ensure
                        : operation <= TRY_GET ? ecs_get
                                               : ecs_get_mut)(world, subject.entity, subject.id);
    if (!value || value->type->host != expected->plain) require_value(subject, expected, true);
    if (!value && (operation == GET || operation == GET_MUT)) stop_absent(call, subject, operation == GET_MUT);
    call->result.p = bind_pointer(value);
}

// Ends an emplace: the cell that PLACE gave now holds a value.
static void placed(LangCall *call) {
    lang_read(call->args[0].p, 1);
    ecs_value *value = ((BindCell *)lang_owner(call->args[0].p))->value;
    ecs_value_written(value);
    ecs_modified(value->type->world, value->entity, value->id);
}

static void set_from_pointer(LangCall *call) {
    Subject subject = {bind_world_at(call->self), bind_entity_at(call->self).id, call->args[0].u};
    require_own_type(subject, "set_ptr");
    BindCell source = {.pointer = call->args[call->count - 1].p};
    ecs_set(subject.world, subject.entity, subject.id, &(ecs_value){.object = &source}, ECS_SET_C);
    call->result.p = call->self;
}

enum { VISITED_AT_MOST = 32 };

// get(callback) and insert(callback), whose components are the types of the callback's parameters.
static void visit(LangCall *call) {
    LangType *callable = lang_bare(call->types[0]), *signature = lang_signature(callable);
    if (!signature || !signature->count || signature->count > VISITED_AT_MOST)
        stop_with_error("Name each component's type, as in `[](Position& p, Velocity& v) {...}`.",
                        "this call needs a callback whose parameters are components");
    int count = signature->count;
    if (!call->args) {
        LangType *types[VISITED_AT_MOST];
        for (int i = 0; i < count; i++) types[i] = lang_derive(TYPE_LVALUE_REF, bind_actual(signature->items[i]));
        *call->cache = lang_adapt(callable, types, count, NULL);
        return;
    }
    bool inserts = (call->data & OPERATION) == ENSURE;
    Subject subject = {.world = bind_world_at(call->self)};
    ecs_world *world = subject.world;
    ecs_id ids[VISITED_AT_MOST];
    LangValue values[VISITED_AT_MOST];
    for (int i = 0; i < count; i++) {
        subject.id = ids[i] = bind_component(world, signature->items[i]);
        require_value(subject, NULL, false);
    }
    ecs_id entity = call->data & SINGLETON ? ids[0] : bind_entity_at(call->self).id;
    bool queued = inserts && ecs_is_deferred(world), found = true;
    if (inserts && !queued) ecs_add_together(world, entity, ids, count);
    for (int i = 0; i < count && found; i++) {
        bool sparse = ecs_traits_of(world, ids[i]) & ECS_ID_SPARSE;
        values[i].p = bind_pointer((queued   ? ecs_ensure
                                    : sparse ? ecs_get_mut
                                             : bind_owned_value)(world, entity, ids[i]));
        found = values[i].p;
    }
    if (found) {
        ecs_table *table = ecs_table_of(world, entity);
        if (!queued) ecs_table_lock(table);
        lang_invoke(*call->cache, call->args[0].p, values, 0);
        if (!queued) ecs_table_unlock(table);
    }
    for (int i = 0; inserts && i < count; i++) ecs_modified(world, entity, ids[i]);
    bind_return(call, found);
}

// clang-format off
#define USE_TRY_GET "[[hint(\"`get` returns a reference now. Use `try_get` for a pointer that may be null.\")]] "
#define USE_TRY_GET_MUT \
    "[[hint(\"`get_mut` returns a reference now. Use `try_get_mut` for a pointer, or `ensure` to add it too.\")]] "

#define GETTERS(hint, constness, after, name, data) \
    TYPED_VALUE_FORMS(hint constness, after, name, fetch, data), UNTYPED_VALUE_FORMS(constness, name, fetch, data), \
    ENUM_TARGET_FORM(hint constness "First" after, name, fetch, data)
#define ENTITY_GETTERS(hint, constness, after, name, data) \
    GETTERS(hint, constness, after, name, data), SECOND_FORM(hint constness "Second" after, name, fetch, data), \
    TYPES_FORM(hint constness "Second" after, name "_second", fetch, data), \
    {"template<class... T> auto " name "_n() const { return __tuple<" constness "T" after "...>{" name "<T>()...}; }"}

#define STORE(parameters, result, call, data) {"template<" parameters "> [[check]] " result call " const", store, data}
#define STORES(parameters, result, call, type, data) \
    STORE(parameters, result, call "const " type " &value)", data), STORE(parameters, result, call type " &&value)", data)
#define SETTERS(result, name, data) \
    STORES("class T", result, name "(", "__actual<T>", data), STORES("class T", result, name "(", "T", data), \
    STORES("class First, class Second", result, name "(", "__pair_value<First, Second>", data), \
    STORES("class First", result, name "(entity_t second, ", "First", data)
#define ENUM_STORE(result, name, value, data) \
    {"template<class First, class E> requires(__is_enum(E)) [[check]] " result name "(E constant, " value ") const", \
     store, (data) | COPIES}
#define ENUM_SETTERS(result, name, data) \
    ENUM_STORE(result, name, "const First &value", data), ENUM_STORE(result, name, "First &&value", data)
#define ENTITY_SETTERS(name, data) \
    ENUM_SETTERS("const Self &", name, data), SETTERS("const Self &", name, data), \
    STORES("class Second", "const Self &", name "_second(entity_t first, ", "Second", (data) | ID_TYPE_IS_SECOND), \
    STORE("class First, class Second", "const Self &", name "_second(const Second &value)", data)

#define EMPLACE(parameters, name, first, type, id) \
    {"template<" parameters ", class... Args> const Self &" name "(" first "Args &&...arguments) const { " \
     "using V = " type "; __placed(new (__place<V>(" id ")) V{static_cast<Args &&>(arguments)...}); return *this; }"}

static const LangEntry view_methods[] = {
    /// Whether the entity has the id, itself or from a prefab. Wildcards match.
    ID_FORMS("bool ", "has", change, HAS | BACKWARDS), SECOND_FORM("bool ", "has", change, HAS),
    ENUM_FORM("bool ", "has", change, HAS), ENUM_TARGET_FORM("bool ", "has", change, HAS),
    /// Whether the entity has the id itself, not from a prefab.
    ID_FORMS("bool ", "owns", change, OWNS), SECOND_FORM("bool ", "owns", change, OWNS),
    /// Whether the entity is enabled; or, given an id, whether it has that id and has not toggled it off.
    {"bool enabled() const { return !has(Disabled); }"}, ID_FORMS("bool ", "enabled", change, ENABLED | BACKWARDS),
    /// Reads a component, its own or an inherited one. Aborts if it is absent.
    ENTITY_GETTERS(USE_TRY_GET, "const ", " &", "get", GET),
    /// Calls back with the components that the callback names. False if the entity does not own them all.
    {"template<class F> requires(__is_callback<F>()) [[check]] bool get(F &&callback) const", visit, GET},
    /// Points at a component, its own or an inherited one. Null if it is absent.
    ENTITY_GETTERS("", "const ", " *", "try_get", TRY_GET),
    /// An owned component, to change in place. Aborts if it is absent. Nobody is told until `modified`.
    ENTITY_GETTERS(USE_TRY_GET_MUT, "", " &", "get_mut", GET_MUT),
    /// Points at an owned component, to change in place. Null if it is absent.
    ENTITY_GETTERS("", "", " *", "try_get_mut", TRY_GET_MUT),
};

static const LangEntry entity_methods[] = {
    /// Adds a component, tag or pair, if the entity lacks it. This moves the entity to another table.
    ID_FORMS("[[check]] const Self &", "add", change, ADD | BACKWARDS), SECOND_FORM("const Self &", "add", change, ADD),
    ENUM_FORM("const Self &", "add", change, ADD), ENUM_TARGET_FORM("[[check]] const Self &", "add", change, ADD),
    {"template<class T> requires(__is_class(T) && !__is_convertible(T, id_t)) void add(const T &) const "
     "= delete(\"`add` takes no value|Use `set` to store a value, or `add<T>()`.\")"},
    /// Adds the id if the condition holds, and removes it if not.
    {"template<class T> const Self &add_if(bool condition) const", change, ADD_IF},
    {"template<class First, class Second> const Self &add_if(bool condition) const", change, ADD_IF | BACKWARDS},
    {"template<class First> const Self &add_if(bool condition, entity_t second) const", change, ADD_IF},
    {"template<class E> requires(__is_enum(E)) const Self &add_if(bool condition, E constant) const", change, ADD_IF},
    {"const Self &add_if(bool condition, id_t id) const", change, ADD_IF},
    {"const Self &add_if(bool condition, entity_t first, entity_t second) const", change, ADD_IF},
    /// Removes a component, tag or pair, if the entity owns it. Wildcards match.
    ID_FORMS("const Self &", "remove", change, REMOVE | BACKWARDS), SECOND_FORM("const Self &", "remove", change, REMOVE),
    ENUM_TARGET_FORM("const Self &", "remove", change, REMOVE),
    {"template<class T> requires(!__is_convertible(T, id_t)) void remove(const T &) const "
     "= delete(\"`remove` takes no value|Use `remove<T>()`, or for an enum's constant `remove<T>(flecs::Wildcard)`.\")"},
    /// Adds the component if need be, stores the value, and runs `on_set` and `OnSet`.
    ENTITY_SETTERS("set", SET),
    /// As `set`, for a component that the entity owns already. Aborts if it does not.
    ENTITY_SETTERS("assign", ASSIGN),
    /// As `set`, for a component that is known only by its id.
    {"const Self &set_ptr(id_t id, const void *value) const", set_from_pointer},
    {"const Self &set_ptr(id_t id, size_t size, const void *value) const", set_from_pointer},
    /// Constructs the component in place from the arguments. The entity must not have it yet.
    EMPLACE("class First, class Second", "emplace", "", "__pair_value<First, Second>",
            "(__id<pair<First, Second>>(world_))"),
    EMPLACE("class T", "emplace", "", "__actual<T>", "__id<T>(world_)"),
    EMPLACE("class First", "emplace_first", "entity_t second, ", "First", "ecs_pair(__id<First>(world_), second)"),
    EMPLACE("class Second", "emplace_second", "entity_t first, ", "Second", "ecs_pair(first, __id<Second>(world_))"),
    {"template<class V> V *__place(id_t id) const", fetch, PLACE | ID_CALLBACK},
    /// Adds the component if need be and returns it, to change in place. Nobody is told until `modified`.
    TYPED_VALUE_FORMS("[[hint(\"`ensure` returns a reference.\")]] ", " &", "ensure", fetch, ENSURE),
    UNTYPED_VALUE_FORMS("", "ensure", fetch, ENSURE), SECOND_FORM("Second &", "ensure", fetch, ENSURE),
    /// Adds the components that the callback names in one move, calls it, and then reports each as modified.
    {"template<class F> [[check]] const Self &insert(F &&callback) const", visit, ENSURE},
    /// Reports that a component was changed in place, which runs `on_set` and `OnSet`.
    ID_FORMS("void ", "modified", change, MODIFIED),
    /// A handle to a component that stays good when the entity moves.
    TYPED_VALUE_FORMS("ref<", "> ", "get_ref", fetch, GET_REF), SECOND_FORM("ref<Second> ", "get_ref", fetch, GET_REF),
    ID_FORM("untyped_ref ", "get_ref", fetch, GET_REF), PAIR_FORM("untyped_ref ", "get_ref", fetch, GET_REF),
    {"template<class T> ref<T> get_ref_w_id(id_t id) const", fetch, GET_REF | ID_CALLBACK},
    /// On a prefab: its instances get a copy of their own of this id, even if it is inherited.
    ID_FORMS("const Self &", "auto_override", change, AUTO_OVERRIDE | BACKWARDS),
    SECOND_FORM("const Self &", "auto_override", change, AUTO_OVERRIDE),
    /// `auto_override`, and then `set`.
    SETTERS("const Self &", "set_auto_override", SET_AUTO_OVERRIDE | BACKWARDS),
    /// `auto_override`, and then `emplace`.
    {"template<class First, class Second, class... Args> const Self &emplace_auto_override(Args &&...arguments) const "
     "{ auto_override<First, Second>(); return emplace<First, Second>(static_cast<Args &&>(arguments)...); }"},
    {"template<class T, class... Args> const Self &emplace_auto_override(Args &&...arguments) const "
     "{ auto_override<T>(); return emplace<T>(static_cast<Args &&>(arguments)...); }"},
    /// Toggles a component on, with no move. It needs the `CanToggle` trait.
    TYPED_FORMS("const Self &", "enable", change, ENABLE | BACKWARDS), PAIR_FORM("const Self &", "enable", change, ENABLE),
    {"const Self &enable(id_t id, bool on = true) const", change, ENABLE},
    /// Toggles a component off, so that queries skip it, with no move. It needs the `CanToggle` trait.
    ID_FORMS("const Self &", "disable", change, DISABLE | BACKWARDS),
};

static const LangEntry singleton_methods[] = {
    /// Adds a singleton: a component or pair on the component's own entity.
    TYPED_FORMS("[[check]] void ", "add", change, ADD | SINGLETON), PAIR_FORM("void ", "add", change, ADD | SINGLETON),
    ENUM_FORM("void ", "add", change, ADD | SINGLETON),
    /// Removes a singleton.
    TYPED_FORMS("void ", "remove", change, REMOVE | SINGLETON), PAIR_FORM("void ", "remove", change, REMOVE | SINGLETON),
    /// Whether the singleton is there.
    TYPED_FORMS("bool ", "has", change, HAS | SINGLETON), PAIR_FORM("bool ", "has", change, HAS | SINGLETON),
    ENUM_FORM("bool ", "has", change, HAS | SINGLETON),
    /// Stores a singleton's value.
    SETTERS("void ", "set", SET | SINGLETON), ENUM_SETTERS("void ", "set", SET | SINGLETON),
    {"template<class F> requires(__is_callback<F>()) [[check]] void set(F &&callback) const", visit, ENSURE | SINGLETON},
    /// Constructs a singleton in place from the arguments.
    {"template<class T, class... Args> void emplace(Args &&...arguments) const "
     "{ singleton<T>().emplace<T>(static_cast<Args &&>(arguments)...); }"},
    /// Adds a singleton if need be and returns it, to change in place.
    TYPE_FORM("T &", "ensure", fetch, ENSURE | SINGLETON),
    /// Reports that a singleton was changed in place.
    TYPE_FORM("void ", "modified", change, MODIFIED | SINGLETON),
    /// Reads a singleton. Aborts if it is absent.
    GETTERS(USE_TRY_GET, "const ", " &", "get", GET | SINGLETON),
    {"template<class F> requires(__is_callback<F>()) [[check]] void get(F &&callback) const", visit, GET | SINGLETON},
    /// Points at a singleton. Null if it is absent.
    GETTERS("", "const ", " *", "try_get", TRY_GET | SINGLETON),
    /// A singleton, to change in place. Aborts if it is absent.
    GETTERS(USE_TRY_GET_MUT, "", " &", "get_mut", GET_MUT | SINGLETON),
    /// Points at a singleton, to change in place. Null if it is absent.
    GETTERS("", "", " *", "try_get_mut", TRY_GET_MUT | SINGLETON),
    /// A handle to a singleton that stays good when its entity moves.
    TYPE_FORM("ref<T> ", "get_ref", fetch, GET_REF | SINGLETON),
};

#define TUPLE(parameters, arguments, fields) \
    {"template<class A, class B" parameters "> struct __tuple<A, B" arguments "> { A val1; B val2; " fields "}"}

static const LangEntry helpers[] = {
    {"void __placed(const void *value)", placed},
    {"template<class... T> struct __tuple { static_assert(sizeof...(T) == 0, \"this takes two to six components\"); }"},
    TUPLE("", "", ""),
    TUPLE(", class C", ", C", "C val3; "),
    TUPLE(", class C, class D", ", C, D", "C val3; D val4; "),
    TUPLE(", class C, class D, class E", ", C, D, E", "C val3; D val4; E val5; "),
    TUPLE(", class C, class D, class E, class F", ", C, D, E, F", "C val3; D val4; E val5; F val6; "),
};
// clang-format on

static const LangSection sections[] = {
    LANG_SECTION("flecs::entity_view", view_methods),
    LANG_SECTION("flecs::entity", entity_methods),
    LANG_SECTION("flecs::world", singleton_methods),
    LANG_SECTION("flecs", helpers),
};
BIND_LIBRARY(bind_access_library, sections);
