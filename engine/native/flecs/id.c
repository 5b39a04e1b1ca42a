// Ids: making them, and taking them apart.
#include "native/flecs/call.h"

#include <string.h>

// The world of a flecs::id, which may have none.
static ecs_world *take_any_world(LangCall *call) {
    return call->self_type && call->self_type != bind_known(BIND_WORLD) && !bind_entity_at(call->self).world
               ? NULL
               : take_world(call);
}

static void id(LangCall *call, IdReader read_id) { give_entity(call, read_id(call, take_world(call))); }
ID_NATIVES(id)

static void require_half(ecs_id half) {
    if (ecs_is_pair(half))
        stop_aborted(CODE_INVALID_ARGUMENT, "A pair's relationship and its target must both be entities.",
                     "a pair cannot hold another pair");
}

void native_pair_of_types(LangCall *call) { id(call, take_pair); }

void native_pair_of_target(LangCall *call) {
    require_half(call->args[0].u);
    id(call, take_target);
}

void native_pair_of_ids(LangCall *call) {
    require_half(call->args[0].u);
    require_half(call->args[1].u);
    id(call, take_pair);
}

// The id of a single term in the query language, or 0 for any other text.
void native_id_from_text(LangCall *call) {
    ecs_world *world = take_world(call);
    query_desc *desc = NEW(query_desc);
    desc->expression = take_text(call);
    desc->cache_kind = CACHE_NONE;
    query_refusal refusal = {0};
    ecs_query *query = query_create(world, desc, &refusal);
    bool single = query && query->term_count == 1 && query->variable_count <= 1;
    give_entity(call,
                single && query->terms->oper == TERM_AND && term_matches_this(query->terms) ? query->terms->id : 0);
    if (query) query_destroy(query);
    heap_free(desc);
}

void native_pair_bits(LangCall *call) { call->result.u = ecs_pair(call->args[0].u, call->args[1].u); }

void native_id_is_tag(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = ecs_id_is_tag(world, take_value(call).u);
}

void native_id_traits(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = ecs_id_trait_flags(world, take_value(call).u);
}

void native_id_in_use(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = ecs_id_in_use(world, take_value(call).u);
}

void native_id_matches(LangCall *call) { call->result.u = ecs_id_matches(call->args[0].u, call->args[1].u); }

void native_is_wildcard(LangCall *call) { call->result.u = ecs_is_wildcard(take_entity(call)); }

void native_pair_first(LangCall *call) {
    ecs_world *world = take_any_world(call);
    ecs_id pair = take_entity(call);
    if (!ecs_is_pair(pair))
        stop_aborted(CODE_INVALID_ARGUMENT, "Check is_pair() first.", "first() was called on an id that is not a pair");
    give_entity(call, world ? ecs_get_alive(world, ecs_first(pair)) : ecs_first(pair));
}

void native_pair_second(LangCall *call) {
    ecs_world *world = take_any_world(call);
    ecs_id second = ecs_second(take_entity(call));
    give_entity(call, world ? ecs_get_alive(world, second) : second);
}

void native_type_id(LangCall *call) {
    ecs_world *world = take_world(call);
    const ecs_type *type = ecs_type_of(world, take_entity(call));
    give_entity(call, type ? type->component : 0);
}

void native_id_text(LangCall *call) {
    ecs_world *world = take_world(call);
    give_string(call, ecs_id_text(world, take_entity(call)));
}

void native_is_alive(LangCall *call) {
    ecs_world *world = take_any_world(call);
    ecs_id entity = take_entity(call);
    if (!world) return;
    if (!entity)
        stop_aborted(
            CODE_NOT_ALIVE, "A lookup or target that finds nothing gives id 0. Test it with is_valid() or `if (e)`.",
            in_language("is_alive was called on the null entity", "ecs_is_alive was called on the null entity"));
    ecs_report_if_stale(world, entity);
    call->result.u = ecs_is_alive(world, entity);
}

void native_is_valid(LangCall *call) {
    ecs_world *world = take_any_world(call);
    ecs_id entity = take_entity(call);
    if (!world || !entity) return;
    ecs_report_if_stale(world, entity);
    call->result.u = ecs_is_valid(world, entity);
}

void native_exists(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = ecs_exists(world, take_entity(call));
}

void native_get_alive(LangCall *call) {
    ecs_world *world = take_world(call);
    give_entity(call, ecs_get_alive(world, take_entity(call)));
}

void native_show_id(LangCall *call) {
    BindEntity shown;
    memcpy(&shown, call->shown, sizeof shown);
    bind_show_id(call->text, shown.world, shown.id);
}
