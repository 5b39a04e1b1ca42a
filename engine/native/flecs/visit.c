// get(callback) and insert(callback), whose components are the types of the callback's parameters.
#include "native/flecs/access.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

enum { VISITED_AT_MOST = 32 };

typedef struct {
    ecs_world *world;
    ecs_id entity, ids[VISITED_AT_MOST];
    int count;
} Visit;

void native_check_visitor(LangCall *call) {
    LangType *callable = lang_bare(call->types[0]), *signature = lang_signature(callable), *types[VISITED_AT_MOST];
    if (!signature || !signature->count || signature->count > VISITED_AT_MOST)
        stop_with_error(CODE_NO_MATCHING_CALL,
                        "Name each component's type, as in `[](Position& p, Velocity& v) {...}`.",
                        "this call needs a callback whose parameters are components");
    for (int i = 0; i < signature->count; i++)
        types[i] = lang_derive(TYPE_LVALUE_REF, bind_actual(signature->items[i]));
    *call->cache = lang_adapt(callable, types, signature->count, NULL);
}

static void begin_visit(LangCall *call, Visit *visit) {
    LangType *signature = lang_signature(lang_bare(call->types[0]));
    visit->world = take_world(call);
    visit->count = signature->count;
    for (int i = 0; i < visit->count; i++) {
        visit->ids[i] = bind_component(visit->world, signature->items[i]);
        require_component((Subject){.world = visit->world, .id = visit->ids[i]}, NULL, false);
    }
    visit->entity = call->self_type == bind_known(BIND_WORLD) ? visit->ids[0] : take_entity(call);
}

// False, with no call, if a value is absent.
static bool call_visitor(const LangCall *call, const Visit *visit, bool queued) {
    LangValue values[VISITED_AT_MOST];
    for (int i = 0; i < visit->count; i++) {
        ecs_id id = visit->ids[i];
        values[i].p =
            bind_pointer((queued                               ? ecs_ensure
                          : ecs_id_is_sparse(visit->world, id) ? ecs_get_mut
                                                               : bind_owned_value)(visit->world, visit->entity, id));
        if (!values[i].p) return false;
    }
    ecs_table *table = ecs_table_of(visit->world, visit->entity);
    ecs_stage *stage = ecs_given_stage(visit->world);
    if (!queued && !stage) ecs_table_lock(table);
    lang_invoke(*call->cache, call->args[0].p, values, 0);
    if (!queued && !stage) ecs_table_unlock(table);
    ecs_through = stage;
    return true;
}

void native_get_together(LangCall *call) {
    Visit visit;
    begin_visit(call, &visit);
    call->result.u = call_visitor(call, &visit, false);
}

void native_insert(LangCall *call) {
    Visit visit;
    begin_visit(call, &visit);
    bool queued = ecs_is_deferred(visit.world);
    if (!queued) ecs_add_for_insert(visit.world, visit.entity, visit.ids, visit.count);
    call_visitor(call, &visit, queued);
    for (int i = 0; i < visit.count; i++) ecs_modified(visit.world, visit.entity, visit.ids[i]);
}
