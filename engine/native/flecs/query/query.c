// flecs::query, and the views that iter(), set_var() and page() make of one.
#include "native/flecs/query/query.h"

#include "native/flecs/query/builder.h"

#include <string.h>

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

static BoundQuery *bound_or_null(LangPtr object) {
    return bind_object_at(object).handle ? bind_state_at(object, &query_tag) : NULL;
}

BoundQuery *take_query(LangCall *call) {
    BoundQuery *bound = bound_or_null(take_object(call));
    if (!bound)
        stop_aborted(CODE_INVALID_QUERY, "Assign it the result of world.query() or of build() first.",
                     "this flecs::query holds no query");
    if (!bound->query)
        stop_aborted(CODE_INVALID_QUERY, NULL, "the query cannot be used, since flecs refused to make it: %s",
                     bound->refusal);
    if (bound->query->deleted || ecs_world_is_deleted(bound->query->world)) {
        stop_aborted(CODE_NOT_ALIVE, "A query is deleted along with its entity or its world. Make it again.",
                     "the query has been deleted");
    }
    ecs_through = bound->query->stage;
    return bound;
}

void unpin_query(BoundQuery *bound) {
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
    unpin_query(bound);
}

void native_copy_query(LangCall *call) {
    BoundQuery *shared = bound_or_null(call->args[0].p);
    BindObject held = bind_object_at(call->args[0].p);
    if (shared) shared->references++;
    bind_put_object(call->self, held.world, held.handle);
}

void native_assign_query(LangCall *call) {
    BoundQuery *old = bound_or_null(take_object(call));
    native_copy_query(call);
    release(old);
}

void native_destroy_query(LangCall *call) { release(bound_or_null(call->self)); }

void native_query_is_valid(LangCall *call) {
    const BoundQuery *bound = bound_or_null(call->self);
    call->result.u = bound && bound->query;
}

void native_query_destruct(LangCall *call) {
    BoundQuery *bound = take_query(call);
    ecs_query *query = bound->query;
    if (!query->entity)
        stop_aborted(
            CODE_INVALID_QUERY,
            "Leave out the call. Such a query is deleted when the last flecs::query that holds it is destroyed.",
            "destruct() is called on a query that is neither cached nor named");
    bind_put_object(call->self, 0, 0);
    release(bound);
    ecs_through = query->stage;
    ecs_delete(query->world, query->entity);
}

// ---- Views

void native_query_view(LangCall *call) {
    BoundQuery *origin = take_query(call), copy = *origin;
    LangPtr world = take_value(call).p;
    if (world && bind_world(world) != origin->query->world)
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "the query belongs to another world");
    if (world) copy.stage = ecs_through;
    origin->pins++;
    copy.origin = origin;
    copy.owns_query = false;
    memset(&copy.constraints, 0, sizeof copy.constraints);
    for (int i = 0; i < origin->constraints.count; i++) VEC_PUSH(copy.constraints, origin->constraints.items[i]);
    new_bound(call->result.p, origin->query->world, copy);
}

static int32_t take_variable_name(LangCall *call, const BoundQuery *view) {
    const char *name = take_text(call);
    int32_t variable = name ? query_find_variable(view->query, name) : 0;
    if (variable < 0)
        stop_aborted(CODE_INVALID_QUERY, "Use a name that a term has after a $, without the $.",
                     "the query has no variable named %s", name);
    return variable;
}

void native_view_set_variable(LangCall *call) {
    BoundQuery *view = take_query(call);
    VEC_PUSH(view->constraints, (Constraint){(int32_t)call->args[0].i, .entity = call->args[1].u});
}

void native_view_set_named_variable(LangCall *call) {
    BoundQuery *view = take_query(call);
    int32_t variable = take_variable_name(call, view);
    VEC_PUSH(view->constraints, (Constraint){variable, .entity = call->args[0].u});
}

void native_view_set_rows(LangCall *call) {
    BoundQuery *view = take_query(call);
    int32_t variable = take_variable_name(call, view);
    query_range range = {bind_table(call->args[0].p), (int32_t)call->args[1].i, (int32_t)call->args[2].i};
    VEC_PUSH(view->constraints, (Constraint){variable, .range = range});
}

void native_view_group(LangCall *call) {
    // Registering a type may run the program's observers, so the view is found after it.
    uint64_t group = take_id(call, take_query(call)->query->world);
    BoundQuery *view = take_query(call);
    view->has_group = true;
    view->group = group;
}

void native_view_page(LangCall *call) {
    BoundQuery *view = take_query(call);
    view->page_offset = (int32_t)call->args[0].i;
    view->page_limit = (int32_t)call->args[1].i;
}

void native_view_worker(LangCall *call) {
    BoundQuery *view = take_query(call);
    view->worker = (int32_t)call->args[0].i;
    view->workers = (int32_t)call->args[1].i;
}

// ---- The query itself

void native_query_entity(LangCall *call) {
    const ecs_query *query = take_query(call)->query;
    give_entity_of(call, query->world, query->entity);
}

void native_query_changed(LangCall *call) { call->result.u = query_changed(take_query(call)->query); }
void native_query_term_count(LangCall *call) { call->result.i = take_query(call)->query->term_count; }
void native_query_field_count(LangCall *call) { call->result.i = take_query(call)->query->field_count; }
void native_query_text(LangCall *call) { give_string(call, query_to_string(take_query(call)->query)); }

void native_query_find_variable(LangCall *call) {
    const ecs_query *query = take_query(call)->query;
    const char *name = take_text(call);
    call->result.i = name ? query_find_variable(query, name) : -1;
}

void native_query_term(LangCall *call) {
    const ecs_query *query = take_query(call)->query;
    LangValue index = take_value(call);
    if (index.u >= (uint64_t)query->term_count)
        stop_aborted(CODE_INVALID_QUERY, "Terms count from 0.", "there is no term %d: the query has %d", (int)index.i,
                     query->term_count);
    Builder *builder = construct_builder(call->result.p, query->world);
    query_term *term = builder->query.terms;
    *term = query->terms[index.i];
    term_ref *refs[] = {&term->source, &term->first, &term->second};
    for (int i = 0; i < COUNT_OF(refs); i++) refs[i]->name = refs[i]->name ? format_string("%s", refs[i]->name) : NULL;
    builder->term = builder->query.term_count++;
}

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

void native_query_group_info(LangCall *call) {
    const ecs_query *query = take_query(call)->query;
    call->result.p = group_info(query_group(query, take_value(call).u));
}

void native_query_group_at(LangCall *call) {
    const ecs_query *query = take_query(call)->query;
    call->result.p = group_info(query_group_at(query, (int32_t)take_value(call).i));
}
