// What all builders share beyond their terms: caching, sorting and grouping; and flecs::query_builder itself.
#include "ecs/storage.h"
#include "native/flecs/query/internal.h"

#include <string.h>

static const char builder_tag;

// Builders are reused rather than freed: a callback can destroy one that the engine is still reading.
static VEC(Builder *) spare_builders;

void bind_query_start(void) { memset(&spare_builders, 0, sizeof spare_builders); }

Builder *builder_at(LangPtr object) { return bind_state_at(object, &builder_tag); }

Builder *construct_builder(LangPtr object, ecs_world *world) {
    Builder *builder = spare_builders.count ? VEC_POP(spare_builders) : NEW(Builder);
    *builder = (Builder){.world = world, .term = -1};
    spend(30);
    bind_put_object(object, world ? bind_world_handle(world) : 0, lang_handle(builder, &builder_tag));
    return builder;
}

void name_builder(Builder *builder, const char *name) { builder->name = name ? format_string("%s", name) : NULL; }

enum { COPY, ASSIGN, DESTROY };

static void manage(LangCall *call) {
    if (call->data == DESTROY) {
        BindObject held;
        memcpy(&held, lang_self(call), sizeof held);
        VEC_PUSH(spare_builders, builder_at(call->self));
        lang_kill(held.handle, "was destroyed");
        return;
    }
    const Builder *original = builder_at(call->args[0].p);
    Builder *copy = call->data == COPY ? construct_builder(call->self, original->world) : builder_at(call->self);
    memmove(copy, original, sizeof *copy);
    if (call->data == ASSIGN) call->result.p = call->self;
}

// ---- The program's functions, as the query calls them

static int compare(void *context, query_sort_key a, query_sort_key b) {
    const QueryFunctions *functions = context;
    LangValue args[] = {{.u = a.entity}, {0}, {.u = b.entity}, {0}};
    if (functions->order_by) {
        args[1].p = component_pointer(functions->world, a.holder, functions->order_by);
        args[3].p = component_pointer(functions->world, b.holder, functions->order_by);
    }
    return (int)call_function_pointer(functions->compare, args).i;
}

static uint64_t group_of(void *context, ecs_table *table, ecs_id group_by) {
    const QueryFunctions *functions = context;
    LangValue args[] = {{.p = bind_world_handle(functions->world)},
                        {.p = bind_table_handle(functions->world, table)},
                        {.u = group_by},
                        {.p = functions->group_context}};
    return call_function_pointer(functions->group_of, args).u;
}

static void *group_created(void *context, uint64_t group) {
    const QueryFunctions *functions = context;
    LangValue args[] = {{.p = bind_world_handle(functions->world)}, {.u = group}, {.p = functions->group_context}};
    LangValue made = call_function_pointer(functions->group_created, args);
    return heap_copy(&made, sizeof made);
}

static void group_deleted(void *context, uint64_t group, void *group_context) {
    const QueryFunctions *functions = context;
    LangValue args[] = {{.p = bind_world_handle(functions->world)},
                        {.u = group},
                        {.p = group_context ? *(LangPtr *)group_context : 0},
                        {.p = functions->group_context}};
    call_function_pointer(functions->group_deleted, args);
}

static void query_deleted(void *context) {
    const QueryFunctions *functions = context;
    if (functions->group_context)
        call_function_pointer(functions->free_context, &(LangValue){.p = functions->group_context});
}

const query_desc *begin_definition(Builder *builder, const char *what) {
    QueryFunctions *functions = &builder->functions;
    query_desc *desc = &builder->query;
    if (ecs_world_is_deleted(builder->world)) stop_aborted(NULL, "the builder's world has been destroyed");
    ecs_define_begin(builder->world, what);
    if (builder->name)
        desc->entity = ecs_entity_init(
            builder->world, &(ecs_entity_desc){.name = builder->name, .separator = "::", .root_prefix = "::"});
    if (!functions->compare.function && !desc->group_by && !functions->group_of.function) return desc;
    functions->world = builder->world;
    functions->order_by = desc->order_by;
    desc->context = heap_copy(functions, sizeof *functions);
    desc->callbacks = (query_callbacks){.compare = functions->compare.function ? compare : NULL,
                                        .group_of = functions->group_of.function ? group_of : NULL,
                                        .group_created = group_created,
                                        .group_deleted = group_deleted,
                                        .query_deleted = query_deleted};
    return desc;
}

// ---- Options

enum {
    FLAGS,
    DETECT_CHANGES,
    CACHE_KIND,
    CACHED,
    EXPRESSION,
    ORDER_BY,
    GROUP_BY,
    GROUP_CONTEXT,
    ON_GROUP_CREATE,
    ON_GROUP_DELETE
};

static void set_option(LangCall *call) {
    Builder *builder = builder_at(call->self);
    query_desc *desc = &builder->query;
    QueryFunctions *functions = &builder->functions;
    uint64_t value = call->targ_count ? bind_component(builder->world, call->targs[0])
                     : call->count    ? call->args[0].u
                                      : 0;
    int last = call->count - 1;
    switch (call->data) {
    case FLAGS: desc->flags |= (uint32_t)value & (QUERY_HAS_THIS - 1); break;
    case DETECT_CHANGES: desc->flags |= QUERY_DETECT_CHANGES; break;
    case CACHE_KIND: desc->cache_kind = value & 3; break;
    case CACHED: desc->cache_kind = CACHE_AUTO; break;
    case EXPRESSION:
        if (desc->expression)
            stop_aborted("Join the expressions with a comma.", "expr() is called twice on one builder");
        if (value) desc->expression = format_string("%s", bind_text(call->args[0]));
        break;
    case ORDER_BY:
        if (ecs_is_wildcard(value)) stop_aborted(NULL, "a query cannot be ordered by a wildcard");
        desc->order_by = value;
        functions->compare = keep_function_pointer(call, last);
        break;
    case GROUP_BY:
        desc->group_by = value;
        if (call->targ_count + call->count == 2) functions->group_of = keep_function_pointer(call, last);
        break;
    case GROUP_CONTEXT:
        functions->group_context = value;
        functions->free_context = keep_function_pointer(call, last);
        break;
    default:
        *(call->data == ON_GROUP_CREATE ? &functions->group_created : &functions->group_deleted) =
            keep_function_pointer(call, 0);
    }
    call->result.p = call->self;
}

// ---- Queries

void warn_refused(const char *what, const char *reason) {
    warn("flecs logs an error here and goes on without it.", "flecs refuses this %s: %s", what, reason);
}

static void begin_query(LangCall *call) {
    Builder *builder = construct_builder(call->result.p, bind_world_at(call->self));
    add_component_terms(builder, call->targs[0]->items, call->targs[0]->count, false);
    if (call->data)
        builder->query.entity = bind_entity_at(call->args[0].p).id;
    else
        name_builder(builder, bind_text(call->args[0]));
}

static void build_query(LangCall *call) {
    Builder *builder = builder_at(call->self);
    ecs_world *world = builder->world;
    const query_desc *desc = begin_definition(builder, "query");
    // As in flecs, a name that is already a query gives that query, unless the first term is a pair.
    ecs_query *query = desc->terms[0].id ? NULL : query_of_entity(world, desc->entity);
    const char *refusal = NULL;
    bool is_new = !query;
    if (is_new) query = query_create(world, desc, &refusal);
    ecs_define_end(world, is_new && query ? query->entity : desc->entity, is_new ? query : NULL);
    if (!query) warn_refused("query", refusal);
    construct_query(call->result.p, world, query, true, refusal);
}

// ecs_search, which group_by functions use.
static void search_table(LangCall *call) {
    const ecs_table *table = bind_table(call->args[1].p);
    int at = table ? ecs_table_find(table, call->args[2].u, 0) : -1;
    if (at >= 0 && call->args[3].p)
        lang_store(lang_basic(TYPE_ULONG), call->args[3].p, (LangValue){.u = table->ids[at]});
    call->result.i = at;
}

static const LangEntry global_scope[] = {
    /// Flags for `query_flags()`.
    {"constexpr unsigned EcsQueryMatchPrefab = 2"},
    {"constexpr unsigned EcsQueryMatchDisabled = 4"},
    {"constexpr unsigned EcsQueryMatchEmptyTables = 8"},
    {"constexpr unsigned EcsQueryAllowUnresolvedByName = 64"},
    {"constexpr unsigned EcsQueryTableOnly = 128"},
    {"constexpr unsigned EcsQueryDetectChanges = 256"},
    {"constexpr unsigned EcsQueryGroupByOrdered = 512"},
    {"constexpr unsigned EcsQueryGroupByDesc = 1024"},
    /// Where the first match of an id is in a table's type, or -1. The match itself is stored through `match`.
    {"int ecs_search(const flecs::world_t *, const flecs::table_t *table, flecs::id_t id, flecs::id_t *match)",
     search_table},
};

static const LangEntry flecs_scope[] = {
    {"struct __builder { world_t *world_; void *state_; }"},
    /// Describes a query, term by term.
    {"template<class... C> struct query_builder : __builder {}"},
    /// Whether a query keeps a list of the tables that it matches.
    {"enum query_cache_kind_t { QueryCacheDefault, QueryCacheAuto, QueryCacheAll, QueryCacheNone }"},
};

static const LangEntry base_scope[] = {
    {"Self() {}"},
    {"Self(const Self &)", manage, COPY},
    {"Self &operator=(const Self &)", manage, ASSIGN},
    {"~Self()", manage, DESTROY},
};

#define GROUP_FUNCTION "unsigned long (*group_of)(world_t *, table_t *, id_t, void *)"

static const LangEntry options[] = {
    /// Adds terms written in the query language, such as `"Position, !Dead, (Likes, $who)"`.
    {"Self &expr(const char *expression)", set_option, EXPRESSION},
    /// Keeps a list of the matching tables. Systems and named queries do so by default.
    {"Self &cached()", set_option, CACHED},
    {"Self &cache_kind(query_cache_kind_t kind)", set_option, CACHE_KIND},
    /// Adds flags, such as `EcsQueryMatchPrefab`.
    {"Self &query_flags(flags32_t flags)", set_option, FLAGS},
    /// Lets `changed()` be asked.
    {"Self &detect_changes()", set_option, DETECT_CHANGES},
    /// Iterates in the order of a component. This sorts the rows of the tables themselves.
    {"template<class T> Self &order_by(int (*compare)(entity_t, const T *, entity_t, const T *))", set_option,
     ORDER_BY},
    {"Self &order_by(entity_t component, int (*compare)(entity_t, const void *, entity_t, const void *))", set_option,
     ORDER_BY},
    /// Puts the tables in groups: by the target of a relationship, or by what a function returns.
    {"template<class T> Self &group_by()", set_option, GROUP_BY},
    {"Self &group_by(entity_t relationship)", set_option, GROUP_BY},
    {"template<class T> Self &group_by(" GROUP_FUNCTION ")", set_option, GROUP_BY},
    {"Self &group_by(entity_t id, " GROUP_FUNCTION ")", set_option, GROUP_BY},
    /// A pointer for the group functions.
    {"Self &group_by_ctx(void *context, void (*release)(void *) = nullptr)", set_option, GROUP_CONTEXT},
    /// Called when a group gets its first table. What it returns is the group's context.
    {"Self &on_group_create(void *(*callback)(world_t *, unsigned long, void *))", set_option, ON_GROUP_CREATE},
    /// Called when a group goes.
    {"Self &on_group_delete(void (*callback)(world_t *, unsigned long, void *, void *))", set_option, ON_GROUP_DELETE},
};

static const LangEntry query_builder_scope[] = {
    {"Self(world_t *world, const char *name = nullptr) : __builder(flecs::world(world).query_builder<C...>(name)) {}"},
    /// Makes the query.
    {"flecs::query<C...> build() const", build_query},
    /// Makes the query and iterates it once.
    {"template<class F> void each(F &&callback) { build().each(callback); }"},
};

static const LangEntry world_scope[] = {
    /// Starts a query that needs more than a list of components.
    {"template<class... C> flecs::query_builder<C...> query_builder(const char *name = nullptr) const", begin_query},
    {"template<class... C> flecs::query_builder<C...> query_builder(const flecs::entity &entity) const", begin_query,
     true},
    /// A query for the entities that have these components. `const` marks one as read-only, and `*` as optional.
    {"template<class... C> flecs::query<C...> query(const char *name = nullptr) const { return query_builder<C...>(name).build(); }"},
    {"template<class... C> flecs::query<C...> query(const flecs::entity &entity) const { return query_builder<C...>(entity).build(); }"},
};

static const LangSection sections[] = {
    LANG_SECTION("", global_scope),
    LANG_SECTION("flecs", flecs_scope),
    LANG_SECTION("flecs::__builder", base_scope),
    LANG_SECTION("flecs::query_builder flecs::system_builder flecs::observer_builder flecs::pipeline_builder", options),
    LANG_SECTION("flecs::query_builder", query_builder_scope),
    LANG_SECTION("flecs::world", world_scope),
};
BIND_LIBRARY(bind_builder_library, sections);
