// Registering components and modules, hooks, and flecs::ref.
#include "native/flecs/forms.h"
#include "native/flecs/internal.h"
#include "native/flecs/query/libraries.h"

#include <string.h>

enum { AS_COMPONENT, AS_ENTITY, AS_MODULE, IF_REGISTERED };

static void register_type(LangCall *call) {
    LangType *type = call->targs[0];
    if (!call->args) {
        if (type->kind == TYPE_POINTER || type->kind == TYPE_VOID)
            stop_with_error("Put it in a struct.", "`%s` cannot be a component", lang_type_name(type));
        return;
    }
    ecs_world *world = bind_world_at(call->self);
    BindRegistration how = {
        .tags = call->data != AS_MODULE, .scoped = call->data == AS_COMPONENT, .as_name = call->data == AS_ENTITY};
    char *name = call->count && call->args[0].p ? format_string("%s", bind_text(call->args[0])) : NULL;
    how.name = name;
    if (call->data == AS_COMPONENT) {
        how.tags = call->args[1].u;
        how.id = call->args[2].u;
    }
    bind_return(call, call->data == IF_REGISTERED ? bind_registered(world, type) : bind_register(world, type, how));
    heap_free(name);
}

static void untyped_component(LangCall *call) {
    ecs_world *world = bind_world_at(call->self);
    ecs_entity_desc desc = {.name = bind_text(call->args[0]),
                            .separator = bind_text(call->args[1]),
                            .root_prefix = bind_text(call->args[2]),
                            .low_id = true};
    bind_return(call, ecs_entity_init(world, &desc));
}

static bool run_hook(void *context, const ecs_hook_call *hook) {
    static const uint16_t events[ECS_HOOKS] = {ECS_ON_ADD, ECS_ON_SET, ECS_ON_REMOVE, ECS_ON_SET, ECS_ON_SET};
    const BindCallback *callback = context;
    query_iter *it = NEW(query_iter); // too large for a frame that can recurse
    it->world = hook->world;
    it->table = hook->table;
    it->offset = hook->row;
    it->entities = &hook->entity;
    it->count = it->field_count = 1;
    it->set_fields = 1;
    it->event = events[hook->kind];
    it->event_id = it->ids[0] = hook->id;
    LangValue values[] = {{.p = bind_pointer(hook->value)}, {.p = bind_pointer(hook->incoming)}};
    LangValue result = bind_call(callback->shape, callback->closure.object, it, hook->entity, 0, values);
    heap_free(it);
    return hook->kind != ECS_HOOK_VALIDATE || result.u;
}

static void set_hook(LangCall *call) {
    LangType *type = call->self_type->items[0];
    if (!call->args) {
        const char *name = lang_type_name(type);
        bool validates = call->data == ECS_HOOK_VALIDATE, replaces = call->data == ECS_HOOK_REPLACE;
        char *usage =
            format_string(replaces ? "(flecs::entity, %s& before, %s& after)" : "(flecs::entity, %s&)", name, name);
        bind_shape(call, 0, validates ? LEAD_ENTITY : LEAD_ENTITY | LEAD_NOTHING | LEAD_ITER, type, 1 + replaces,
                   validates ? lang_basic(TYPE_BOOL) : NULL, usage);
        return;
    }
    BindEntity self = bind_entity_at(call->self);
    ecs_world *world = bind_world(self.world);
    if (!ecs_type_of(world, self.id))
        stop_aborted("Use an observer, or give the struct a member.", "%s is a tag, and only components have hooks",
                     ecs_label(world, self.id));
    ecs_set_hook(world, self.id, call->data, (ecs_hook){run_hook, bind_callback(call, 0), bind_callback_deleted});
    call->result.p = call->self;
}

// The arguments are a ref's three fields.
static void follow_ref(LangCall *call) {
    ecs_world *world = bind_world(call->args[0].p);
    ecs_id entity = call->args[1].u;
    call->result.p = ecs_is_alive(world, entity) ? bind_pointer(bind_owned_value(world, entity, call->args[2].u)) : 0;
}

static void show_ref(LangCall *call) {
    uint64_t fields[3];
    memcpy(fields, call->shown, sizeof fields);
    bind_show_id(call->text, fields[0], fields[2]);
    if (!fields[2]) return;
    text_add(call->text, " of ");
    bind_show_id(call->text, fields[0], fields[1]);
}

// clang-format off
static const LangEntry classes[] = {
    /// The entity behind a component whose type is not named.
    {"struct untyped_component : entity {}"},
    /// The entity behind a component. Add traits and hooks to it.
    {"template<class T> struct component : untyped_component {}"},
    /// A handle to a component whose type is not named.
    {"struct untyped_ref { protected: world_t *world_ = nullptr; entity_t entity_ = 0; id_t id_ = 0; }"},
    /// A handle to one entity's component. Unlike a pointer, it stays good when the entity moves.
    {"template<class T> struct ref : untyped_ref {}"},
    /// The entities of an enum and of its constants.
    {"template<class E> struct enum_data { world_t *world_; }"},
    {"template<class E> enum_data<E> enum_type(world_t *world) { __id<E>(world); return {world}; }"},
    {"void *__follow(world_t *, entity_t, id_t)", follow_ref},
};

static const LangEntry world_methods[] = {
    /// Registers a type as a component, if it is not one yet, and gives its entity. An empty struct becomes a tag.
    {"template<class T> [[check]] flecs::component<T> component(const char *name = nullptr, bool allow_tag = true, "
     "id_t id = 0) const", register_type, AS_COMPONENT},
    {"untyped_component component(entity_t id) const { return untyped_component(world_, id); }"},
    {"untyped_component component(const char *name, " SEPARATORS ") const", untyped_component},
    /// The entity that a type stands for.
    {"template<class T> [[check]] flecs::entity entity(const char *name = nullptr) const", register_type, AS_ENTITY},
    /// A type's id, or 0 if it has not been registered.
    {"template<class T> id_t id_if_registered() const", register_type, IF_REGISTERED},
    /// Constructs a module, once, with the world as its argument. What it registers becomes its children.
    {"template<class M> flecs::entity import() { if (id_t known = id_if_registered<M>()) "
     "if (entity(known).has(Module)) return entity(known); "
     "entity_t before = set_scope(0ul); flecs::entity m = component<M>(nullptr, false); m.add(Sparse).add(Singleton); "
     "set_scope(m); emplace<M>(*this); set_scope(before); return m.add(Module); }"},
    /// In a module's constructor: the module's entity. A path renames it.
    {"template<class M> flecs::entity module(const char *path = nullptr) const "
     "{ flecs::entity m = __module<M>(); if (path) __move_module(m, path); return m; }"},
    {"template<class M> flecs::entity __module() const", register_type, AS_MODULE},
    {"void __move_module(flecs::entity m, const char *path) const { "
     "entity_t before = set_scope(0ul); flecs::entity old = m.parent(); std::string text = path; "
     "size_t end = text.rfind(\"::\"); "
     "if (end == 0 || end > text.size()) m.remove(ChildOf, Wildcard); else m.child_of(entity(text.substr(0, end).c_str())); "
     "m.set_name(end > text.size() ? path : path + end + 2); set_scope(before); "
     "if (old != m.parent()) while (old) { flecs::entity next = old.parent(); old.destruct(); set_version(old); old = next; } }"},
};

static const LangEntry untyped_methods[] = {
    /// Wraps a component's id.
    {"Self() {}"}, {"explicit Self(world_t *world, entity_t id) { world_ = world; id_ = id; }"},
    /// Describes a member for reflection. It only registers the member's type: the debugger reads structs itself.
    {"template<class T> Self &member(const char *name, int count = 0, size_t offset = 0) "
     "{ __id<T>(world_); return *this; }"},
    {"Self &member(entity_t type, const char *name, int count = 0, size_t offset = 0) { return *this; }"},
};

#define HOOK(name, kind) {"template<class F> [[check]] Self &" name "(F &&callback)", set_hook, kind}

static const LangEntry component_methods[] = {
    /// As `world.component<T>()`.
    {"Self(world_t *world, const char *name = nullptr, bool allow_tag = true, id_t id = 0) "
     "{ world_ = world; id_ = flecs::world(world).component<T>(name, allow_tag, id); }"},
    /// Sets the hook that runs when the component is added: after its constructor, before `OnAdd`.
    HOOK("on_add", ECS_HOOK_ADD),
    /// Sets the hook that runs when a value has been stored, before `OnSet`.
    HOOK("on_set", ECS_HOOK_SET),
    /// Sets the hook that runs when the component is removed: after `OnRemove`, before its destructor.
    HOOK("on_remove", ECS_HOOK_REMOVE),
    /// Sets the hook that sees the old and the new value before a `set` stores it.
    HOOK("on_replace", ECS_HOOK_REPLACE),
    /// Sets the hook that checks a stored value. If it returns false, `on_set` and `OnSet` are skipped.
    HOOK("on_validate", ECS_HOOK_VALIDATE),
};

static const LangEntry enum_methods[] = {
    /// The enum's own entity, or that of a constant.
    {"flecs::entity entity() const { return flecs::entity(world_, __id<E>(world_)); }"},
    {"flecs::entity entity(E constant) const { return flecs::entity(world_, __constant(world_, constant)); }"},
    {"flecs::entity entity(__target(E) value) const { return entity(E(value)); }"},
};

static const LangEntry untyped_ref_methods[] = {
    /// A null ref, or one to an entity's component.
    {"Self() {}"}, {"Self(flecs::entity e, id_t id) { *this = e.get_ref(id); }"},
    /// Points at the component. Null if the entity has lost it or is deleted.
    {"void *get() { return __follow(world_, entity_, id_); }"},
    {"void *try_get() { return world_ ? get() : nullptr; }"},
    /// Whether the entity has the component now.
    {"bool has() { return try_get(); }"}, {"operator bool() { return try_get(); }"},
    /// What it refers to.
    {"flecs::entity entity() const { return flecs::entity(world_, entity_); }"},
    {"flecs::id component() const { return flecs::id(world_, id_); }"},
    {"flecs::world world() const { return flecs::world(world_); }"},
    {"__show", show_ref},
};

static const LangEntry ref_methods[] = {
    /// A null ref, or one to an entity's component.
    {"Self() {}"},
    {"Self(flecs::entity e, id_t id = 0) { *this = e.get_ref_w_id<T>(id ? id : __id<T>(e.world_)); }"},
    {"Self(world_t *world, entity_t e, id_t id = 0) { *this = Self(flecs::entity(world, e), id); }"},
    /// Points at the component. Null if the entity has lost it or is deleted.
    {"T *get() { return static_cast<T *>(__follow(world_, entity_, id_)); }"},
    {"T *try_get() { return world_ ? get() : nullptr; }"},
    /// Reaches the component. Aborts if it is gone.
    {"T *operator->() { T *value = get(); __require(value, \"the component that this flecs::ref refers to is gone\", "
     "\"Check has() first.\"); return value; }"},
};
// clang-format on

static const LangSection sections[] = {
    LANG_SECTION("flecs", classes),
    LANG_SECTION("flecs::world", world_methods),
    LANG_SECTION("flecs::untyped_component", untyped_methods),
    LANG_SECTION("flecs::component", component_methods),
    LANG_SECTION("flecs::enum_data", enum_methods),
    LANG_SECTION("flecs::untyped_ref", untyped_ref_methods),
    LANG_SECTION("flecs::ref", ref_methods),
};
BIND_LIBRARY(bind_component_library, sections);
