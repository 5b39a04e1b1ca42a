// flecs::world, apart from singletons (access.c), components (component.c) and queries.
#include "ecs/query/query.h"
#include "ecs/storage.h"
#include "native/flecs/forms.h"
#include "native/flecs/internal.h"

#include <string.h>

static void create(LangCall *call) { call->result.p = bind_new_world(); }

// Adds an owner of a world, or takes one away.
static void count_owner(LangCall *call) {
    if (!call->args[0].p) return;
    BindWorld *state = bind_world_owner(call->args[0].p);
    state->owners += call->data;
    if (state->owners || state->ending) return;
    if (state->world->readonly || state->world->defer)
        stop_aborted("Match each defer_begin with a defer_end, and each readonly_begin with a readonly_end.",
                     "the world is destroyed while it is %s", state->world->readonly ? "readonly" : "deferred");
    state->ending = true;
    ecs_world_delete(state->world);
}

enum { PLAIN, PREFAB };

// The arguments are an optional parent, and then an optional name with optional separators.
static void make_entity(LangCall *call) {
    ecs_world *world = bind_world_at(call->self);
    const LangValue *args = call->args;
    ecs_entity_desc desc = {0};
    bool by_component = call->count && call->types[0]->kind == TYPE_LVALUE_REF;
    if (by_component)
        memcpy(&desc.parent, lang_read((args++)->p, sizeof(ecs_id)), sizeof(ecs_id));
    else if (call->count == 4)
        desc.parent = (args++)->u;
    char *name = call->count && args[0].p ? format_string("%s", bind_text(args[0])) : NULL;
    if (call->count > 2) {
        desc.name = name;
        desc.separator = bind_text(args[1]);
        desc.root_prefix = bind_text(args[2]);
    }
    ecs_id entity = by_component                                 ? ecs_new_with_parent(world, desc.parent, name)
                    : call->count || world->scope || world->with ? ecs_entity_init(world, &desc)
                                                                 : ecs_new(world);
    heap_free(name);
    if (call->data == PREFAB) ecs_add(world, entity, ECS_PREFAB);
    bind_return(call, entity);
}

// clang-format off
enum {
    ID, PAIR, COUNT, DELETE_WITH, REMOVE_ALL, SET_SCOPE, SET_WITH, EXISTS, IS_ALIVE, IS_VALID, GET_ALIVE, MAKE_ALIVE,
    SET_VERSION, // these take an id
    GET_SCOPE, LOOKUP, LOOKUP_PATH, DEFER_BEGIN, DEFER_END, DEFER_SUSPEND, DEFER_RESUME, IS_DEFERRED, IS_SUSPENDED,
    READONLY_BEGIN, READONLY_END, IS_READONLY, HANDLE, CONTEXT, OWNERS,
};
// clang-format on

static uint64_t with_id(LangCall *call, ecs_world *world) {
    ecs_id id = bind_id(call, world);
    switch (call->data) {
    case PAIR:
        for (int i = 0; i < call->count; i++)
            if (ecs_is_pair(call->args[i].u))
                stop_aborted("Both halves of a pair are entities.", "a pair cannot hold another pair");
        break;
    case COUNT: return (uint64_t)ecs_count(world, id);
    case DELETE_WITH: ecs_delete_with(world, id); break;
    case REMOVE_ALL: ecs_remove_all(world, id); break;
    case SET_SCOPE: return ecs_set_scope(world, id);
    case SET_WITH: return ecs_set_with(world, id);
    case EXISTS: return ecs_exists(world, id);
    case IS_ALIVE:
    case IS_VALID: return bind_is_alive(world, id, call->data == IS_VALID);
    case GET_ALIVE: return ecs_get_alive(world, id);
    case MAKE_ALIVE: ecs_make_alive(world, id); break;
    case SET_VERSION: ecs_set_version(world, id); break;
    default: break;
    }
    return id;
}

static void set_lookup_path(ecs_world *world, LangPtr scopes) {
    ecs_ids path = {0};
    do VEC_PUSH(path, scopes ? lang_load(lang_basic(TYPE_ULONG), lang_offset(scopes, 8LL * path.count)).u : 0);
    while (VEC_LAST(path));
    ecs_set_lookup_path(world, path.items);
    VEC_FREE(path);
}

static void method(LangCall *call) {
    ecs_world *world = bind_world_at(call->self);
    BindWorld *state = bind_world_state(world);
    const LangValue *args = call->args;
    uint64_t result = 0;
    switch (call->data) {
    case GET_SCOPE: result = ecs_get_scope(world); break;
    case LOOKUP:
        result = ecs_lookup(world, 0, bind_text(args[0]), bind_text(args[1]), bind_text(args[2]), args[3].u);
        break;
    case LOOKUP_PATH:
        set_lookup_path(world, args[0].p);
        result = state->lookup_path;
        state->lookup_path = args[0].p;
        break;
    case DEFER_BEGIN: result = ecs_defer_begin(world); break;
    case DEFER_END: result = ecs_defer_end(world, ECS_MERGE_DEFER_END); break;
    case DEFER_SUSPEND: ecs_defer_suspend(world); break;
    case DEFER_RESUME: ecs_defer_resume(world); break;
    case IS_DEFERRED: result = ecs_is_deferred(world); break;
    case IS_SUSPENDED: result = ecs_is_defer_suspended(world); break;
    case READONLY_BEGIN: result = ecs_readonly_begin(world); break;
    case READONLY_END: ecs_readonly_end(world, ECS_MERGE_READONLY_END); break;
    case IS_READONLY: result = ecs_is_readonly(world); break;
    case HANDLE: result = args[0].u ? state->stage : state->handle; break;
    case CONTEXT:
        if (call->count > 1) state->contexts[args[0].u] = args[1].p;
        result = state->contexts[args[0].u];
        break;
    case OWNERS: result = (uint64_t)state->owners; break;
    default: result = with_id(call, world);
    }
    bind_return(call, result);
}

// The id of a single term in the query language, or 0 for any other text.
static void id_from_text(LangCall *call) {
    ecs_world *world = bind_world_at(call->self);
    query_desc *desc = NEW(query_desc);
    desc->expression = bind_text(call->args[0]);
    desc->cache_kind = CACHE_NONE;
    const char *error;
    ecs_query *query = query_create(world, desc, &error);
    bool single = query && query->term_count == 1 && query->variable_count <= 1;
    ecs_id id = single && query->terms->oper == TERM_AND && term_matches_this(query->terms) ? query->terms->id : 0;
    if (query) query_destroy(query);
    heap_free(desc);
    bind_return(call, id);
}

static void run_at_end(ecs_world *world, void *context) {
    const BindCallback *callback = context;
    (void)world;
    lang_invoke(callback->shape->function, callback->closure.object, NULL, 0);
}

static void at_end(LangCall *call) {
    if (call->args)
        ecs_at_end(bind_world_at(call->self), run_at_end, bind_callback(call, 0));
    else
        bind_shape(call, 0, LEAD_NOTHING, NULL, 0, NULL, "nothing");
}

static void show(LangCall *call) { text_add(call->text, "world"); }

// clang-format off
static const LangEntry classes[] = {
    /// Holds all entities and components. Copies share one world, which is torn down when the last of them goes.
    {"struct world { world_t *world_; }"},
    {"world_t *__new_world()", create},
    {"void __claim(world_t *)", count_owner, 1},
    {"void __release(world_t *)", count_owner, -1},
};

#define MAKERS(name, data) \
    {"flecs::entity " name "() const", make_entity, data}, \
    {"flecs::entity " name "(const char *name, " SEPARATORS ") const", make_entity, data}, \
    {"flecs::entity " name "(entity_t parent, const char *name, " SEPARATORS ") const", make_entity, data}, \
    {"flecs::entity " name "(const Parent &parent, const char *name = nullptr) const", make_entity, data}

#define NO_SCOPED_WORLD \
    "= delete(\"`scope` without a callback is from an older version of flecs|Use `scope(parent, callback)` or `set_scope`.\")"

#define CONTEXT_METHODS(name, index) \
    {"void set_" name "(void *context, ecs_ctx_free_t release = nullptr) const " \
     "{ __context(" index ", context); if (release) __at_end([=] { release(context); }); }"}, \
    {"void *get_" name "() const { return __context(" index "); }"}

static const LangEntry methods[] = {
    /// Makes a world, or shares one.
    {"explicit Self() : world_(__new_world()) { __claim(world_); }"},
    {"explicit Self(int argc, char *argv[]) : world_(__new_world()) { __claim(world_); }"},
    {"explicit Self(world_t *world) : world_(world) { __claim(world_); }"},
    {"Self(const Self &other) : world_(other.world_) { __claim(world_); }"},
    {"Self(Self &&other) : world_(other.world_) { other.world_ = nullptr; }"},
    {"Self &operator=(Self other) { release(); world_ = other.world_; other.world_ = nullptr; return *this; }"},
    {"~Self() { __release(world_); }"},
    /// Lets go of the world, which is torn down if this was its last owner.
    {"void release() { __release(world_); world_ = nullptr; }"},
    /// Tears the world down and starts an empty one.
    {"void reset() { __require(__owners() == 1, \"reset() would invalidate the other copies of this world\", "
     "\"Pass the world by reference.\"); release(); __claim(world_ = __new_world()); }"},
    {"int __owners() const", method, OWNERS},
    /// The pointer that the C API takes.
    {"world_t *c_ptr() const { return world_; }"}, {"operator world_t *() const { return world_; }"},

    /// A handle to an existing id, or to an enum's constant.
    {"flecs::entity entity(entity_t id) const", method, ID},
    {"template<class E> requires(__is_enum(E)) flecs::entity entity(E constant) const { return to_entity(constant); }"},
    {"template<class E> requires(__is_enum(E)) flecs::entity to_entity(E constant) const "
     "{ return entity(__constant(world_, constant)); }"},
    /// Makes an entity. Given a name or path, it finds the entity if there is one.
    MAKERS("entity", PLAIN),
    /// Makes an entity with the `Prefab` tag: a template for others, which queries skip.
    MAKERS("prefab", PREFAB),
    {"flecs::entity prefab(entity_t id) const { return entity(id).add(Prefab); }"},
    {"template<class T> flecs::entity prefab(const char *name = nullptr) const { return entity<T>(name).add(Prefab); }"},
    /// The id of a type, an entity, a pair, an enum's constant, or a text such as `(Likes, Bob)`.
    TYPE_FORM("flecs::id ", "id", method, ID), {"flecs::id id(id_t id = 0) const", method, ID},
    PAIR_FORM("flecs::id ", "id", method, ID), {"flecs::id id(const char *text) const", id_from_text},
    {"template<class E> requires(__is_enum(E)) flecs::id id(E constant) const { return to_entity(constant); }"},
    /// The id of a pair.
    TYPES_FORM("flecs::id ", "pair", method, PAIR), TARGET_FORM("flecs::id ", "pair", method, PAIR),
    PAIR_FORM("flecs::id ", "pair", method, PAIR),
    /// The entity that holds a singleton, which is the component's own.
    TYPE_FORM("flecs::entity ", "singleton", method, ID),
    /// A target of a singleton's relationship.
    {"template<class First> flecs::entity target(int index = 0) const "
     "{ return singleton<First>().target<First>(index); }"},
    {"template<class T> flecs::entity target(entity_t first, int index = 0) const "
     "{ return singleton<T>().target(first, index); }"},
    {"flecs::entity target(entity_t first, int index = 0) const { return entity(first).target(first, index); }"},

    /// Finds an entity by its path. Gives a null handle if there is none.
    {"flecs::entity lookup(const char *path, " SEPARATORS ", bool search_parents = true) const", method, LOOKUP},
    /// Sets further scopes that lookups search, as a list that ends with 0. Returns the list before.
    {"entity_t *set_lookup_path(const entity_t *scopes) const", method, LOOKUP_PATH},
    /// Gives an entity an alias, by default its own name, which lookups find from any scope.
    {"void use(flecs::entity e, const char *alias = nullptr) const { e.set_alias(alias ? alias : e.name().c_str()); }"},
    {"flecs::entity use(const char *path, const char *alias = nullptr) const { return lookup(path).set_alias(alias); }"},
    {"template<class T> flecs::entity use(const char *alias = nullptr) const "
     "{ use(singleton<T>(), alias); return singleton<T>(); }"},
    /// Calls back with each entity that has no parent.
    {"template<class F> void children(F &&callback) const { entity(0ul).children(callback); }"},
    /// Whether the entity exists, and this id has its current version.
    {"bool is_alive(entity_t e) const", method, IS_ALIVE}, {"bool is_valid(entity_t e) const", method, IS_VALID},
    /// Whether the id's index has ever been used.
    {"bool exists(entity_t e) const", method, EXISTS},
    /// The living entity at an index, with its version.
    {"flecs::entity get_alive(entity_t index) const", method, GET_ALIVE},
    /// Brings a chosen id to life.
    {"flecs::entity make_alive(entity_t e) const", method, MAKE_ALIVE},
    {"void ensure(entity_t) const = delete(\"`ensure(entity)` is from an older version of flecs|Use `make_alive`.\")"},
    /// The version in an id.
    {"unsigned get_version(entity_t e) const { return get_generation(e); }"},
    /// Gives the id's index the id's version.
    {"void set_version(entity_t e) const", method, SET_VERSION},

    /// How many entities have the id.
    ID_FORMS("int ", "count", method, COUNT),
    /// Deletes every entity that has the id.
    ID_FORMS("void ", "delete_with", method, DELETE_WITH),
    /// Removes the id from every entity.
    ID_FORMS("void ", "remove_all", method, REMOVE_ALL),

    /// New entities become children of the scope, and lookups start there. Returns the scope before.
    {"flecs::entity set_scope(entity_t scope) const", method, SET_SCOPE},
    TYPE_FORM("flecs::entity ", "set_scope", method, SET_SCOPE),
    /// The current scope.
    {"flecs::entity get_scope() const", method, GET_SCOPE},
    /// Entities made in the callback become children of the parent.
    {"template<class F> void scope(id_t parent, const F &callback) const "
     "{ entity_t before = set_scope(parent); callback(); set_scope(before); }"},
    {"template<class T, class F> void scope(const F &callback) const { scope(__id<T>(world_), callback); }"},
    {"template<class... T> void scope(id_t = 0) const " NO_SCOPED_WORLD},
    {"void scope(const char *) const " NO_SCOPED_WORLD},
    /// Entities made in the callback get the id.
    {"template<class F> void with(id_t id, const F &callback) const "
     "{ id_t before = __set_with(id); callback(); __set_with(before); }"},
    {"template<class F> void with(id_t first, id_t second, const F &callback) const "
     "{ with(ecs_pair(first, second), callback); }"},
    {"template<class T, class F> void with(const F &callback) const { with(__id<T>(world_), callback); }"},
    {"template<class First, class F> void with(id_t second, const F &callback) const "
     "{ with(__id<First>(world_), second, callback); }"},
    {"template<class First, class Second, class F> void with(const F &callback) const "
     "{ with(pair<First, Second>().raw_id(), callback); }"},
    {"id_t __set_with(id_t id) const", method, SET_WITH},

    /// Starts to queue operations rather than apply them. Calls nest.
    {"bool defer_begin() const", method, DEFER_BEGIN},
    /// Ends a `defer_begin`. The outermost one merges the queue.
    {"bool defer_end() const", method, DEFER_END},
    /// Calls back between `defer_begin` and `defer_end`.
    {"template<class F> void defer(const F &callback) const { defer_begin(); callback(); defer_end(); }"},
    /// Applies operations at once until `defer_resume`. The queue waits.
    {"void defer_suspend() const", method, DEFER_SUSPEND}, {"void defer_resume() const", method, DEFER_RESUME},
    /// Whether operations are being queued.
    {"bool is_deferred() const", method, IS_DEFERRED},
    /// Whether `defer_suspend` is in effect.
    {"bool is_defer_suspended() const", method, IS_SUSPENDED},
    /// Enters the mode that systems run in, where storage cannot change shape.
    {"bool readonly_begin(bool multi_threaded = false) const", method, READONLY_BEGIN},
    /// Leaves readonly mode and merges the queue.
    {"void readonly_end() const", method, READONLY_END},
    /// Whether the world is in readonly mode. A stage is readonly when its world is not.
    {"bool is_readonly() const { return __readonly() != is_stage(); }"},
    {"bool __readonly() const", method, IS_READONLY},
    /// Stages are what systems queue their commands through. There is one here.
    {"bool is_stage() const { return world_ == __handle(true); }"},
    {"int get_stage_count() const { return 1; }"}, {"int get_stage_id() const { return 0; }"},
    {"Self get_stage(int index) const { __require(index == 0, \"there is only stage 0\", nullptr); "
     "return Self(__handle(true)); }"},
    {"Self get_world() const { return Self(__handle(false)); }"},
    {"world_t *__handle(bool stage) const", method, HANDLE},

    /// A pointer of the program's own that the world keeps.
    CONTEXT_METHODS("ctx", "0"), CONTEXT_METHODS("binding_ctx", "1"),
    {"void *__context(int which) const", method, CONTEXT},
    {"void *__context(int which, void *context) const", method, CONTEXT},
    /// Calls a function when the world is torn down.
    {"void atfini(ecs_fini_action_t action, void *context = nullptr) const "
     "{ world_t *world = world_; __at_end([=] { action(world, context); }); }"},
    {"template<class F> [[check]] void __at_end(F &&) const", at_end},
    /// Reserves room for entities, which changes nothing that a program can see.
    {"void dim(int count) const {}"},
    {"__show", show},
};
// clang-format on

static const LangSection sections[] = {LANG_SECTION("flecs", classes), LANG_SECTION("flecs::world", methods)};
BIND_LIBRARY(bind_world_library, sections);
