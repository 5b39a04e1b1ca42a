// What all builders share beyond their terms: caching, sorting and grouping; and flecs::query_builder itself.
#include "native/flecs/query/builder.h"

#include "native/flecs/query/query.h"
#include "native/flecs/value/cell.h"

#include <string.h>

static const char builder_tag;

// Builders are reused rather than freed: a callback can destroy one that the engine is still reading.
static VEC(Builder *) spare_builders;

void forget_builders(void) { memset(&spare_builders, 0, sizeof spare_builders); }

Builder *builder_at(LangPtr object) {
    Builder *builder = bind_state_at(object, &builder_tag);
    ecs_through = builder->stage;
    return builder;
}

Builder *take_builder(LangCall *call) { return builder_at(take_object(call)); }

Builder *construct_builder(LangPtr object, ecs_world *world) {
    Builder *builder = spare_builders.count ? VEC_POP(spare_builders) : NEW(Builder);
    *builder = (Builder){.world = world, .stage = world ? ecs_given_stage(world) : NULL, .term = -1};
    spend(30);
    bind_put_object(object, bind_world_handle(world), lang_handle(builder, &builder_tag));
    return builder;
}

void native_copy_builder(LangCall *call) {
    const Builder *original = builder_at(call->args[0].p);
    memmove(construct_builder(call->self, original->world), original, sizeof *original);
}

void native_assign_builder(LangCall *call) {
    const Builder *original = builder_at(call->args[0].p);
    memmove(take_builder(call), original, sizeof *original);
}

void native_destroy_builder(LangCall *call) {
    VEC_PUSH(spare_builders, take_builder(call));
    lang_kill(bind_object_at(call->self).handle, "was destroyed");
}

// ---- The program's functions, as the query calls them

static int compare(void *context, query_sort_key a, query_sort_key b) {
    const QueryFunctions *functions = context;
    LangValue args[] = {{.u = a.entity}, {0}, {.u = b.entity}, {0}};
    if (functions->order_by) {
        args[1].p = bind_pointer(ecs_stored_value(functions->world, a.holder, functions->order_by));
        args[3].p = bind_pointer(ecs_stored_value(functions->world, b.holder, functions->order_by));
    }
    return (int)call_function_pointer(functions->compare, args).i;
}

static uint64_t group_of(void *context, ecs_table *table, ecs_id group_by) {
    const QueryFunctions *functions = context;
    LangValue args[] = {{.p = bind_stage_handle(functions->world, NULL)},
                        {.p = bind_table_handle(table)},
                        {.u = group_by},
                        {.p = functions->group_context}};
    return call_function_pointer(functions->group_of, args).u;
}

static void *group_created(void *context, uint64_t group) {
    const QueryFunctions *functions = context;
    LangValue args[] = {
        {.p = bind_stage_handle(functions->world, NULL)}, {.u = group}, {.p = functions->group_context}};
    LangValue made = call_function_pointer(functions->group_created, args);
    return heap_copy(&made, sizeof made);
}

static void group_deleted(void *context, uint64_t group, void *group_context) {
    const QueryFunctions *functions = context;
    LangValue args[] = {{.p = bind_stage_handle(functions->world, NULL)},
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
    if (ecs_world_is_deleted(builder->world))
        stop_aborted(CODE_NOT_ALIVE, NULL, "the builder's world has been destroyed");
    ecs_define_begin(builder->world, what);
    if (builder->name)
        desc->entity = ecs_entity_init(
            builder->world, &(ecs_entity_desc){.name = builder->name, .separator = "::", .root_prefix = "::"});
    if (!functions->compare && !desc->group_by && !functions->group_of) return desc;
    functions->world = builder->world;
    functions->order_by = desc->order_by;
    desc->context = heap_copy(functions, sizeof *functions);
    desc->callbacks = (query_callbacks){.compare = functions->compare ? compare : NULL,
                                        .group_of = functions->group_of ? group_of : NULL,
                                        .group_created = group_created,
                                        .group_deleted = group_deleted,
                                        .query_deleted = query_deleted};
    return desc;
}

// ---- Options

void native_builder_flags(LangCall *call) {
    Builder *builder = take_builder(call);
    builder->query.flags |= (uint32_t)take_value(call).u & (QUERY_HAS_THIS - 1);
}

void native_builder_detect_changes(LangCall *call) { take_builder(call)->query.flags |= QUERY_DETECT_CHANGES; }

void native_builder_cached(LangCall *call) { take_builder(call)->query.cache_kind = CACHE_AUTO; }

void native_builder_cache_kind(LangCall *call) {
    Builder *builder = take_builder(call);
    builder->query.cache_kind = take_value(call).u & 3;
}

void native_builder_expression(LangCall *call) {
    query_desc *desc = &take_builder(call)->query;
    if (desc->expression)
        stop_aborted(CODE_INVALID_QUERY, "Join the expressions with a comma.", "expr() is called twice on one builder");
    desc->expression = take_text_copy(call);
}

void native_builder_order_by(LangCall *call) {
    Builder *builder = take_builder(call);
    builder->query.order_by = take_id(call, builder->world);
    if (ecs_is_wildcard(builder->query.order_by))
        stop_aborted(CODE_INVALID_QUERY, NULL, "a query cannot be ordered by a wildcard");
    builder->functions.compare = take_function(call);
}

static Builder *take_grouping(LangCall *call) {
    Builder *builder = take_builder(call);
    builder->query.group_by = take_id(call, builder->world);
    return builder;
}

void native_builder_group_by(LangCall *call) { take_grouping(call); }

void native_builder_group_by_function(LangCall *call) {
    Builder *builder = take_grouping(call);
    builder->functions.group_of = take_function(call);
}

void native_builder_group_context(LangCall *call) {
    QueryFunctions *functions = &take_builder(call)->functions;
    functions->group_context = take_value(call).p;
    functions->free_context = take_function(call);
}

void native_builder_on_group_create(LangCall *call) {
    Builder *builder = take_builder(call);
    builder->functions.group_created = take_function(call);
}

void native_builder_on_group_delete(LangCall *call) {
    Builder *builder = take_builder(call);
    builder->functions.group_deleted = take_function(call);
}

// ---- Queries

void warn_refused(const char *what, query_refusal refusal) {
    Remedy remedy = {refusal.unknown_name ? REMEDY_REGISTER : REMEDY_NONE, refusal.unknown_name};
    warn_with_remedy(&remedy, CODE_INVALID_QUERY, "flecs logs an error here and goes on without it.",
                     "flecs refuses this %s: %s", what, refusal.reason);
}

static Builder *begin_with_components(LangCall *call) {
    Builder *builder = construct_builder(call->result.p, take_world(call));
    add_component_terms(builder, call->targs[0]->items, call->targs[0]->count, false);
    return builder;
}

void native_begin_query(LangCall *call) {
    Builder *builder = begin_with_components(call);
    builder->name = take_text_copy(call);
}

void native_begin_query_of_entity(LangCall *call) {
    Builder *builder = begin_with_components(call);
    builder->query.entity = bind_entity_at(take_value(call).p).id;
}

void native_build_query(LangCall *call) {
    Builder *builder = take_builder(call);
    ecs_world *world = builder->world;
    const query_desc *desc = begin_definition(builder, "query");
    // As in flecs, a name that is already a query gives that query, unless the first term is a pair.
    ecs_query *query = desc->terms[0].id ? NULL : query_of_entity(world, desc->entity);
    query_refusal refusal = {0};
    bool is_new = !query;
    if (is_new) query = query_create(world, desc, &refusal);
    ecs_define_end(world, is_new && query ? query->entity : desc->entity, is_new ? query : NULL);
    if (!query) warn_refused("query", refusal);
    construct_query(call->result.p, world, query, true, refusal.reason);
}
