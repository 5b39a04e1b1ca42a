// Running through a query's results, or through the entities of a world.
#include "native/flecs/query/builder.h"
#include "native/flecs/query/query.h"
#include "native/flecs/value/types.h"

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
    query_begin_through(it, bound->query, bound->stage);
    ecs_through = it->stage;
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
    unpin_query(iteration->bound);
    heap_free(iteration);
}

static ecs_id call_for_results(BoundQuery *bound, const RowCallback *callback, LangPtr callable) {
    Iteration *iteration = begin_iteration(bound);
    ecs_id found = 0;
    while (!found && query_next(&iteration->it)) found = call_for_rows(&iteration->iter, callback, callable);
    end_iteration(iteration);
    return found;
}

static void check_rows(LangCall *call, bool stops) {
    int count;
    LangType *const *components = template_components(call->self_type, &count);
    *call->cache = check_row_callback(call->types[0], components, count, stops);
}

void native_check_query_each(LangCall *call) { check_rows(call, false); }
void native_check_query_find(LangCall *call) { check_rows(call, true); }
void native_check_query_run(LangCall *call) { *call->cache = check_run_callback(call->types[0]); }

void native_query_each(LangCall *call) { call_for_results(take_query(call), *call->cache, call->args[0].p); }

void native_query_find(LangCall *call) {
    BoundQuery *bound = take_query(call);
    ecs_world *world = bound->query->world;
    ecs_id found = call_for_results(bound, *call->cache, call->args[0].p);
    give_entity_of(call, found ? world : NULL, found);
}

void native_query_run(LangCall *call) {
    Iteration *iteration = begin_iteration(take_query(call));
    call_run(&iteration->iter, *call->cache, call->args[0].p);
    end_iteration(iteration);
}

void native_query_count(LangCall *call) {
    Iteration *iteration = begin_iteration(take_query(call));
    while (query_next(&iteration->it)) call->result.i += iteration->it.count;
    end_iteration(iteration);
}

void native_query_is_true(LangCall *call) {
    Iteration *iteration = begin_iteration(take_query(call));
    call->result.u = query_next(&iteration->it);
    end_iteration(iteration);
}

void native_query_first(LangCall *call) {
    Iteration *iteration = begin_iteration(take_query(call));
    query_iter *it = &iteration->it;
    ecs_id first = query_next(it) && it->count ? query_entity(it, 0) : 0;
    give_entity_of(call, first ? it->world : NULL, first);
    end_iteration(iteration);
}

// ---- world.each

// An iterator whose results are filled in by hand.
static Iteration *begin_by_hand(ecs_world *world) {
    Iteration *iteration = NEW(Iteration);
    iteration->it.world = world;
    iteration->it.stage = ecs_given_stage(world);
    iteration->iter = (BoundIter){.it = &iteration->it, .is_single = true};
    return iteration;
}

static void each_entity(ecs_world *world, const RowCallback *callback, LangPtr callable) {
    Iteration *iteration = begin_by_hand(world);
    ecs_id *alive = ecs_alive_entities(world, &iteration->it.count);
    iteration->it.entities = alive;
    call_for_rows(&iteration->iter, callback, callable);
    heap_free(alive);
    end_iteration(iteration);
}

static void each_matching(ecs_world *world, const RowCallback *callback, LangPtr callable) {
    Builder *builder = NEW(Builder);
    builder->world = world;
    builder->term = -1;
    add_component_terms(builder, callback->components, callback->count, false);
    BoundQuery bound = {.references = 1};
    query_refusal refusal;
    bound.query = query_create(world, &builder->query, &refusal);
    heap_free(builder);
    if (!bound.query)
        stop_aborted(CODE_INVALID_QUERY, NULL, "flecs refuses the query that the callback's parameters make: %s",
                     refusal.reason);
    call_for_results(&bound, callback, callable);
    query_release(bound.query);
}

void native_check_world_each(LangCall *call) { *call->cache = check_row_callback(call->types[0], NULL, 0, false); }

void native_world_each(LangCall *call) {
    const RowCallback *callback = *call->cache;
    bool has_terms = callback->count || callback->lead != LEADS_WITH_ENTITY;
    (has_terms ? each_matching : each_entity)(take_world(call), callback, call->args[0].p);
}

// Prefabs and disabled entities too, and no inherited components.
static void each_with(const LangCall *call, ecs_world *world, ecs_id id) {
    const RowCallback *callback = *call->cache;
    if (!id) stop_aborted(CODE_INVALID_QUERY, NULL, "each() is given the id 0");
    if (ecs_id_is_sparse(world, id) && callback->count && callback->fields[0].size && ecs_count(world, id) &&
        !ecs_id_is_unfragmented(world, id))
        stop_aborted(CODE_INVALID_QUERY, "Leave out the <T>, and let the callback's parameters make the query.",
                     "each<T>() reads columns, and %s is sparse", ecs_label(world, id));
    Iteration *iteration = begin_by_hand(world);
    query_iter *it = &iteration->it;
    it->field_count = it->set_fields = 1;
    for (int i = 0, count = ecs_count_tables_with(world, id); i < count && (it->table = ecs_table_with(world, id, i));
         i++) {
        int at = ecs_table_find(it->table, id, 0);
        it->ids[0] = at < 0 ? id : ecs_table_ids(it->table)[at];
        it->count = ecs_table_count(it->table);
        call_for_rows(&iteration->iter, callback, call->args[0].p);
    }
    end_iteration(iteration);
}

void native_check_each_with_type(LangCall *call) {
    *call->cache = check_row_callback(call->types[0], call->targs, 1, false);
}
void native_check_each_with_id(LangCall *call) {
    *call->cache = check_row_callback(call->types[1], call->targs, 0, false);
}

void native_each_with_type(LangCall *call) {
    ecs_world *world = take_world(call);
    each_with(call, world, bind_component(world, call->targs[0]));
}

void native_each_with_id(LangCall *call) {
    ecs_world *world = take_world(call);
    each_with(call, world, take_value(call).u);
}
