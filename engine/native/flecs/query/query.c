// flecs::query, the views that iter(), set_var() and page() make of one, and world.each.
#include "ecs/storage.h"
#include "native/flecs/query/internal.h"

#include <string.h>

typedef struct {
    int32_t variable;
    ecs_id entity; // 0: `range`
    query_range range;
} Constraint;

// Shared by the program's copies of a query. A view pins the query that it was made from.
typedef struct BoundQuery {
    ecs_query *query; // NULL if flecs would have refused it
    const char *refusal;
    LangPtr handle;
    int references; // the program's
    int pins;       // the engine's, which no mistake of the program's can take away
    bool owns_query;
    struct BoundQuery *origin;
    VEC(Constraint) constraints;
    bool has_group;
    uint64_t group;
    int32_t page_offset, page_limit, worker, workers;
} BoundQuery;

static const char query_tag;

static BoundQuery *new_bound(LangPtr object, ecs_world *world, BoundQuery initial) {
    BoundQuery *bound = heap_copy(&initial, sizeof initial);
    bound->references = 1;
    bound->pins = 0;
    bound->handle = lang_handle(bound, &query_tag);
    bind_put_object(object, bind_world_handle(world), bound->handle);
    return bound;
}

void construct_query(LangPtr object, ecs_world *world, ecs_query *query, bool is_new, const char *refusal) {
    new_bound(object, world,
              (BoundQuery){.query = query, .refusal = refusal, .owns_query = is_new && query && !query->entity});
}

static BindObject held_at(LangPtr object) {
    BindObject held;
    memcpy(&held, lang_read(object, sizeof held), sizeof held);
    return held;
}

static BoundQuery *bound_or_null(LangPtr object) {
    return held_at(object).handle ? bind_state_at(object, &query_tag) : NULL;
}

static BoundQuery *bound_at(LangPtr object) {
    BoundQuery *bound = bound_or_null(object);
    if (!bound)
        stop_aborted("Assign it the result of world.query() or of build() first.", "this flecs::query holds no query");
    if (!bound->query)
        stop_aborted(NULL, "the query cannot be used, since flecs refused to make it: %s", bound->refusal);
    if (bound->query->deleted || ecs_world_is_deleted(bound->query->world)) {
        stop_aborted("A query goes when its entity or its world does.", "the query has been deleted");
    }
    return bound;
}

static void unpin(BoundQuery *bound) {
    while (bound && !--bound->pins && !bound->references) {
        BoundQuery *origin = bound->origin;
        if (bound->owns_query && !ecs_world_is_deleted(bound->query->world)) query_release(bound->query);
        lang_kill(bound->handle, "was destroyed");
        VEC_FREE(bound->constraints);
        heap_free(bound);
        bound = origin;
    }
}

static void release(BoundQuery *bound) {
    if (!bound || !bound->references) return;
    bound->references--;
    bound->pins++;
    unpin(bound);
}

enum { COPY, ASSIGN, DESTROY, IS_VALID };

static void manage(LangCall *call) {
    BoundQuery *old = call->data == COPY ? NULL : bound_or_null(call->self);
    if (call->data == IS_VALID) {
        call->result.u = old && old->query;
        return;
    }
    if (call->data != DESTROY) {
        BoundQuery *shared = bound_or_null(call->args[0].p);
        BindObject held = held_at(call->args[0].p);
        if (shared) shared->references++;
        bind_put_object(call->self, held.world, held.handle);
    }
    if (call->data == ASSIGN) call->result.p = call->self;
    release(old);
}

// ---- Iterating

typedef struct {
    query_iter it;
    BoundIter iter;
    BoundQuery *bound;
} Iteration;

static Iteration *begin_iteration(BoundQuery *bound) {
    Iteration *iteration = NEW(Iteration);
    query_iter *it = iteration->iter.it = &iteration->it;
    iteration->bound = bound;
    bound->pins++;
    query_begin(it, bound->query);
    for (int i = 0; i < bound->constraints.count; i++) {
        const Constraint *constraint = &bound->constraints.items[i];
        if (constraint->range.table)
            query_set_range(it, constraint->variable, constraint->range);
        else
            query_set_variable(it, constraint->variable, constraint->entity);
    }
    if (bound->has_group) query_set_group(it, bound->group);
    if (bound->page_offset || bound->page_limit) query_set_page(it, bound->page_offset, bound->page_limit);
    if (bound->workers) query_set_worker(it, bound->worker, bound->workers);
    return iteration;
}

static void end_iteration(Iteration *iteration) {
    iter_finish(&iteration->iter);
    query_end(&iteration->it);
    unpin(iteration->bound);
    heap_free(iteration);
}

static ecs_id call_for_results(BoundQuery *bound, const RowCallback *callback, LangPtr callable) {
    Iteration *iteration = begin_iteration(bound);
    ecs_id found = 0;
    while (!found && query_next(&iteration->it)) found = call_for_rows(&iteration->iter, callback, callable);
    end_iteration(iteration);
    return found;
}

// The data is true for find().
static void each(LangCall *call) {
    if (!call->args) {
        int count;
        LangType *const *components = template_components(call->self_type, &count);
        *call->cache = check_row_callback(call->types[0], components, count, call->data);
        return;
    }
    BoundQuery *bound = bound_at(call->self);
    ecs_world *world = bound->query->world;
    ecs_id found = call_for_results(bound, *call->cache, call->args[0].p);
    if (call->data) bind_put_entity(call->result.p, found ? world : NULL, found);
}

static void run(LangCall *call) {
    if (!call->args) {
        *call->cache = check_run_callback(call->types[0]);
        return;
    }
    Iteration *iteration = begin_iteration(bound_at(call->self));
    call_run(&iteration->iter, *call->cache, call->args[0].p);
    end_iteration(iteration);
}

enum { COUNT, IS_TRUE, FIRST };

static void summarise(LangCall *call) {
    Iteration *iteration = begin_iteration(bound_at(call->self));
    query_iter *it = &iteration->it;
    bool has_result = query_next(it);
    ecs_id first = has_result && it->count ? query_entity(it, 0) : 0;
    if (call->data == FIRST)
        bind_put_entity(call->result.p, first ? it->world : NULL, first);
    else
        call->result.i = call->data == IS_TRUE && has_result;
    for (; call->data == COUNT && has_result; has_result = query_next(it)) call->result.i += it->count;
    end_iteration(iteration);
}

// ---- Views

static void make_view(LangCall *call) {
    BoundQuery *origin = bound_at(call->self), copy = *origin;
    origin->pins++;
    copy.origin = origin;
    copy.owns_query = false;
    memset(&copy.constraints, 0, sizeof copy.constraints);
    for (int i = 0; i < origin->constraints.count; i++) VEC_PUSH(copy.constraints, origin->constraints.items[i]);
    new_bound(call->result.p, origin->query->world, copy);
}

static void set_variable(LangCall *call) {
    BoundQuery *view = bound_at(call->self);
    const char *name = call->types[0]->kind == TYPE_POINTER ? bind_text(call->args[0]) : NULL;
    Constraint constraint = {.variable = name ? query_find_variable(view->query, name) : (int32_t)call->args[0].i};
    if (name && constraint.variable < 0)
        stop_aborted("Use a name that a term has after a $, without the $.", "the query has no variable named %s",
                     name);
    if (call->count == 2)
        constraint.entity = call->args[1].u;
    else
        constraint.range =
            (query_range){bind_table(call->args[1].p), (int32_t)call->args[2].i, (int32_t)call->args[3].i};
    VEC_PUSH(view->constraints, constraint);
    call->result.p = call->self;
}

enum { GROUP, PAGE, WORKER };

static void limit_view(LangCall *call) {
    uint64_t group = call->targ_count ? bind_component(bind_world_at(call->self), call->targs[0]) : call->args[0].u;
    BoundQuery *view = bound_at(call->self);
    if (call->data == GROUP) {
        view->has_group = true;
        view->group = group;
    } else {
        *(call->data == PAGE ? &view->page_offset : &view->worker) = (int32_t)call->args[0].i;
        *(call->data == PAGE ? &view->page_limit : &view->workers) = (int32_t)call->args[1].i;
    }
    call->result.p = call->self;
}

// ---- The query itself

enum { ENTITY, DESTRUCT, CHANGED, TERM_COUNT, FIELD_COUNT, FIND_VARIABLE, TEXT, TERM, GROUP_INFO, GROUP_AT };

// The bytes of flecs::query_group_info_t.
static LangPtr group_info(const query_group_info *info) {
    if (!info) return 0;
    struct {
        uint64_t id;
        int32_t match_count, table_count;
        LangPtr context;
    } bytes = {info->id, info->match_count, info->table_count, info->context ? *(LangPtr *)info->context : 0};
    LangPtr copy = lang_alloc(sizeof bytes);
    memcpy(lang_write(copy, sizeof bytes), &bytes, sizeof bytes);
    return copy;
}

static void describe(LangCall *call) {
    BoundQuery *bound = bound_at(call->self);
    ecs_query *query = bound->query;
    LangValue *result = &call->result, argument = call->count ? call->args[0] : (LangValue){0};
    switch (call->data) {
    case ENTITY: bind_put_entity(result->p, query->world, query->entity); break;
    case DESTRUCT:
        if (!query->entity)
            stop_aborted("Such a query goes by itself, with its last flecs::query.",
                         "destruct() is called on a query that is neither cached nor named");
        bind_put_object(call->self, 0, 0);
        release(bound);
        ecs_delete(query->world, query->entity);
        break;
    case CHANGED: result->u = query_changed(query); break;
    case TERM_COUNT: result->i = query->term_count; break;
    case FIELD_COUNT: result->i = query->field_count; break;
    case FIND_VARIABLE: result->i = argument.p ? query_find_variable(query, bind_text(argument)) : -1; break;
    case TEXT: bind_return_string(call, query_to_string(query)); break;
    case TERM: {
        if (argument.u >= (uint64_t)query->term_count)
            stop_aborted("Terms count from 0.", "there is no term %d: the query has %d", (int)argument.i,
                         query->term_count);
        Builder *builder = construct_builder(result->p, query->world);
        query_term *term = builder->query.terms;
        *term = query->terms[argument.i];
        term_ref *refs[] = {&term->source, &term->first, &term->second};
        for (int i = 0; i < COUNT_OF(refs); i++)
            refs[i]->name = refs[i]->name ? format_string("%s", refs[i]->name) : NULL;
        builder->term = builder->query.term_count++;
        break;
    }
    default:
        result->p = group_info(call->data == GROUP_INFO ? query_group(query, argument.u)
                                                        : query_group_at(query, (int32_t)argument.i));
    }
}

// ---- world.each

static void each_entity(ecs_world *world, BoundIter *iter, const RowCallback *callback, LangPtr callable) {
    ecs_ids alive = {0};
    for (uint32_t index = 1; index <= world->last_index; index++) {
        const ecs_slot *slot = ecs_slot_of(world, index);
        spend(1);
        if (slot) VEC_PUSH(alive, slot->table->entities[slot->row]);
    }
    iter->it->entities = alive.items;
    iter->it->count = alive.count;
    call_for_rows(iter, callback, callable);
    VEC_FREE(alive);
}

// Prefabs and disabled entities too, and no inherited components.
static void each_with_id(ecs_id id, BoundIter *iter, const RowCallback *callback, LangPtr callable) {
    query_iter *it = iter->it;
    if (!id) stop_aborted(NULL, "each() is given the id 0");
    const ecs_record *record = ecs_record_of(it->world, id);
    if (record && record->flags & ECS_ID_SPARSE && callback->count && callback->fields[0].size &&
        ecs_count(it->world, id) && !(record->flags & ECS_ID_DONT_FRAGMENT)) {
        stop_aborted("Leave out the <T>, and let the callback's parameters make the query.",
                     "each<T>() reads columns, and %s is sparse", ecs_label(it->world, id));
    }
    it->field_count = it->set_fields = 1;
    for (int i = 0, count = record ? record->tables.count : 0; i < count && i < record->tables.count; i++) {
        int at = ecs_table_find(it->table = record->tables.items[i], id, 0);
        it->ids[0] = at < 0 ? id : it->table->ids[at];
        it->count = it->table->count;
        call_for_rows(iter, callback, callable);
    }
}

static void each_matching(ecs_world *world, const RowCallback *callback, LangPtr callable) {
    Builder *builder = NEW(Builder);
    builder->world = world;
    builder->term = -1;
    add_component_terms(builder, callback->components, callback->count, false);
    BoundQuery bound = {.references = 1};
    bound.query = query_create(world, &builder->query, &bound.refusal);
    heap_free(builder);
    if (!bound.query)
        stop_aborted(NULL, "flecs refuses the query that the callback's parameters make: %s", bound.refusal);
    call_for_results(&bound, callback, callable);
    query_release(bound.query);
}

enum { BY_PARAMETERS, BY_TYPE, BY_ID };

static void world_each(LangCall *call) {
    int last = call->count - 1;
    if (!call->args) {
        *call->cache = check_row_callback(call->types[last], call->data == BY_PARAMETERS ? NULL : call->targs,
                                          call->data == BY_TYPE, false);
        return;
    }
    ecs_world *world = bind_world_at(call->self);
    const RowCallback *callback = *call->cache;
    if (call->data == BY_PARAMETERS && (callback->count || callback->lead != LEADS_WITH_ENTITY)) {
        each_matching(world, callback, call->args[last].p);
        return;
    }
    Iteration *iteration = NEW(Iteration);
    BoundIter *iter = &iteration->iter;
    iter->it = &iteration->it;
    iter->it->world = world;
    iter->is_single = true;
    if (call->data == BY_PARAMETERS)
        each_entity(world, iter, callback, call->args[last].p);
    else
        each_with_id(call->data == BY_ID ? call->args[0].u : bind_component(world, call->targs[0]), iter, callback,
                     call->args[last].p);
    end_iteration(iteration);
}

static const LangEntry flecs_scope[] = {
    {"struct query_base { world_t *world_; void *state_; }"},
    /// Finds the entities that match a list of terms.
    {"template<class... C> struct query : query_base {}"},
    /// A query with variables set, or limited to a group or a page.
    {"template<class... C> struct iter_iterable : query_base {}"},
    /// A query for components that are all `DontFragment`. Here it is an ordinary query.
    {"template<class... C> using sparse_query = query<C...>"},
    /// What `group_info()` tells of a group.
    {"struct query_group_info_t { unsigned long id; int match_count, table_count; void *ctx; }"},
    {"struct __group { unsigned long first; void *second; }"},
    {"struct __groups { query_base query; int at; }"},
};

static const LangEntry groups_scope[] = {
    {"Self begin() const { return *this; }"},
    {"Self end() const { return *this; }"},
    {"bool operator!=(const Self &) const { return query.__group_at(at); }"},
    {"void operator++() { at++; }"},
    {"__group operator*() const { auto group = query.__group_at(at); return {group->id, group->ctx}; }"},
};

static const LangEntry base_scope[] = {
    {"Self() : world_(nullptr), state_(nullptr) {}"},
    {"Self(const Self &)", manage, COPY},
    {"Self &operator=(const Self &)", manage, ASSIGN},
    {"~Self()", manage, DESTROY},
    /// False for a query that is empty, or that flecs has refused to make.
    {"operator bool() const", manage, IS_VALID},
    /// The number of matching entities.
    {"int count() const", summarise, COUNT},
    /// Whether anything matches.
    {"bool is_true() const", summarise, IS_TRUE},
    /// The first matching entity, or the null entity.
    {"flecs::entity first() const", summarise, FIRST},
    /// Calls back once with an iterator, to loop over with `while (it.next())`.
    {"template<class F> [[check]] void run(F &&callback) const", run},
    /// The entity of a cached or named query.
    {"flecs::entity entity() const", describe, ENTITY},
    /// Deletes a cached or named query.
    {"void destruct()", describe, DESTRUCT},
    /// Whether what the query reads has changed since it was last iterated. Needs `detect_changes()`.
    {"bool changed() const", describe, CHANGED},
    /// The query's terms.
    {"int term_count() const", describe, TERM_COUNT},
    {"int field_count() const", describe, FIELD_COUNT},
    {"flecs::term term(int index) const", describe, TERM},
    {"template<class F> void each_term(F &&callback) { for (int i = 0; i < term_count(); i++) { flecs::term t = term(i); callback(t); } }"},
    /// The index of a variable, or -1.
    {"int find_var(const char *name) const", describe, FIND_VARIABLE},
    /// The query, written in the query language.
    {"flecs::string str() const", describe, TEXT},
    /// The groups that `group_by` has made.
    {"const query_group_info_t *group_info(unsigned long group) const", describe, GROUP_INFO},
    {"void *group_ctx(unsigned long group) const { auto info = group_info(group); return info ? info->ctx : nullptr; }"},
    {"__groups groups() const { return {*this, 0}; }"},
    {"const query_group_info_t *__group_at(int index) const", describe, GROUP_AT},
};

static const LangEntry iterating[] = {
    /// Calls back for each matching entity with its components, optionally after the entity, or an iterator and a row.
    {"template<class F> [[check]] void each(F &&callback) const", each},
    /// The first entity for which the callback returns true.
    {"template<class F> [[check]] flecs::entity find(F &&callback) const", each, true},
    /// A view of the query, on which variables or a group can be set.
    {"iter_iterable<C...> iter(world_t *stage = nullptr) const", make_view},
    {"iter_iterable<C...> iter(flecs::iter &stage) const", make_view},
    {"iter_iterable<C...> iter(const flecs::entity &stage) const", make_view},
    {"template<class F> requires(!__is_convertible(F, world_t *) && !__is_convertible(F, flecs::entity) && !__is_same(__bare(F), flecs::iter)) "
     "void iter(F &&) const = delete(\"`iter` with a callback is from before flecs v4|Use `run`, and loop inside it with while (it.next()).\")"},
    /// At most `limit` entities, after the first `offset`.
    {"iter_iterable<C...> page(int offset, int limit) const { return iter().__page(offset, limit); }"},
    /// One of `count` equal shares of each result.
    {"iter_iterable<C...> worker(int index, int count) const { return iter().__worker(index, count); }"},
};

static const LangEntry query_scope[] = {
    {"Self() {}"},
    {"requires(sizeof...(C) == 0) Self(const query_base &other) : query_base(other) {}"},
    /// A view in which a variable, or `this`, has a given value.
    {"template<class V, class T> iter_iterable<C...> set_var(V variable, const T &value) const { return iter().set_var(variable, value); }"},
    /// A view of one group.
    {"iter_iterable<C...> set_group(unsigned long group) const { return iter().set_group(group); }"},
    {"template<class Group> iter_iterable<C...> set_group() const { return iter().template set_group<Group>(); }"},
    /// Whether an entity, or a table, matches.
    {"bool has(entity_t entity) const { return iter().set_var(0, entity).is_true(); }"},
    {"bool has(const flecs::table &table) const { return iter().set_var(\"this\", table).is_true(); }"},
    {"bool has(const flecs::table_range &rows) const { return iter().set_var(\"this\", rows).is_true(); }"},
};

static const LangEntry view_scope[] = {
    /// Gives a variable, or `this`, a value.
    {"Self &set_var(int variable, entity_t value)", set_variable},
    {"Self &set_var(const char *name, entity_t value)", set_variable},
    {"Self &set_var(const char *name, table_t *table) { return __set_rows(name, table, 0, 0); }"},
    {"Self &set_var(const char *name, const flecs::table &table) { return __set_rows(name, table.get_table(), 0, 0); }"},
    {"Self &set_var(const char *name, const flecs::table_range &rows) { return __set_rows(name, rows.get_table(), rows.offset(), rows.count()); }"},
    {"Self &__set_rows(const char *name, table_t *table, int offset, int count)", set_variable},
    /// Limits the view to one group.
    {"Self &set_group(unsigned long group)", limit_view, GROUP},
    {"template<class Group> Self &set_group()", limit_view, GROUP},
    {"Self &__page(int offset, int limit)", limit_view, PAGE},
    {"Self &__worker(int index, int count)", limit_view, WORKER},
};

static const LangEntry world_scope[] = {
    /// Iterates the query that the callback's parameters make.
    {"template<class F> [[check]] void each(F &&callback) const", world_each, BY_PARAMETERS},
    /// Calls back for each entity that owns a component or has an id, prefabs and disabled entities included.
    {"template<class T, class F> [[check]] void each(F &&callback) const", world_each, BY_TYPE},
    {"template<class F> [[check]] void each(id_t id, F &&callback) const", world_each, BY_ID},
};

static const LangSection sections[] = {
    LANG_SECTION("flecs", flecs_scope),
    LANG_SECTION("flecs::__groups", groups_scope),
    LANG_SECTION("flecs::query_base", base_scope),
    LANG_SECTION("flecs::query flecs::iter_iterable", iterating),
    LANG_SECTION("flecs::query", query_scope),
    LANG_SECTION("flecs::iter_iterable", view_scope),
    LANG_SECTION("flecs::world", world_scope),
};
BIND_LIBRARY(bind_query_library, sections);
