// Custom events: emitting them, and observing them on one entity.
#include "native/flecs/callbacks.h"
#include "native/flecs/value/cell.h"
#include "native/flecs/value/types.h"

#include <string.h>

enum { IDS_AT_MOST = 8 };

// The layout of flecs::__event.
typedef struct {
    LangPtr world;
    ecs_id event, entity;
    LangPtr table, payload;
    int32_t offset, count, id_count, may_move;
    ecs_id ids[IDS_AT_MOST];
} Event;

static Event event_at(LangPtr object) {
    Event event;
    memcpy(&event, lang_read(object, sizeof event), sizeof event);
    if (event.id_count < 0 || event.id_count > IDS_AT_MOST) event.id_count = IDS_AT_MOST;
    return event;
}

static void event_add_id(LangCall *call, IdReader read_id) {
    Event event = event_at(take_object(call));
    if (event.id_count == IDS_AT_MOST)
        stop_aborted(CODE_INVALID_ARGUMENT, "Emit it more than once.", "an event has at most 8 ids");
    event.ids[event.id_count++] = read_id(call, bind_world(event.world));
    memcpy(lang_self(call), &event, sizeof event);
}
ID_NATIVES(event_add_id)

static void send(LangCall *call, void (*deliver)(ecs_world *, const ecs_event_desc *)) {
    Event event = event_at(take_object(call));
    ecs_world *world = bind_world(event.world);
    BindCell source = {.pointer = event.payload};
    ecs_value payload = {.object = &source};
    ecs_event_desc desc = {.event = event.event,
                           .ids = event.ids,
                           .id_count = event.id_count,
                           .entity = event.entity,
                           .table = bind_table(event.table),
                           .offset = event.offset,
                           .count = event.count,
                           .payload = event.payload ? &payload : NULL,
                           .move_payload = event.may_move};
    if (desc.table && (ecs_table_world(desc.table) != world || desc.offset < 0 || desc.count < 0 ||
                       desc.count > ecs_table_count(desc.table) - desc.offset))
        stop_aborted(CODE_INVALID_ARGUMENT, "The offset and count must lie within table.count().",
                     "the event's rows are not in its table");
    deliver(world, &desc);
}

void native_emit(LangCall *call) { send(call, ecs_emit); }
void native_enqueue(LangCall *call) { send(call, ecs_enqueue); }

// ---- entity.observe

// The type of the callback's last parameter.
static LangType *payload_type(const LangCall *call) {
    LangType *signature = lang_signature(lang_bare(call->types[0]));
    if (!signature || !signature->count)
        stop_with_error(CODE_NO_MATCHING_CALL, "Name it, as in `observe<Clicked>(callback)`.",
                        "the event cannot be deduced from this callback's parameters");
    return lang_bare(signature->items[signature->count - 1]);
}

static void check_callback(LangCall *call, LangType *event) {
    bool payload = event && !lang_is_empty(event);
    const char *name = payload ? lang_type_name(event) : NULL;
    bind_shape(call, LEAD_ENTITY | LEAD_NOTHING, event, payload, NULL,
               payload ? format_string("(%s&) or (flecs::entity, %s&)", name, name) : "() or (flecs::entity)");
}

void native_check_observe_type(LangCall *call) { check_callback(call, call->targs[0]); }
void native_check_observe_payload(LangCall *call) { check_callback(call, payload_type(call)); }
void native_check_observe_id(LangCall *call) { check_callback(call, NULL); }

static void notify(void *context, query_iter *it) {
    const BindCallback *callback = context;
    LangValue payload = {.p = bind_pointer(it->param)};
    if (callback->shape->value_count && !payload.p)
        stop_aborted(CODE_INVALID_ARGUMENT, "Pass the value to emit or enqueue.",
                     "the observer takes a payload, but the event has none");
    bind_call(callback->shape, callback->closure.object, it, it->sources[0], &payload);
}

// The event is a type's, or else the next argument.
static void observe(LangCall *call, LangType *event) {
    ecs_world *world = take_world(call);
    ecs_id entity = take_entity(call);
    ecs_require_alive(world, entity, "observe");
    ecs_observer_desc settings = {.events = {event ? bind_component(world, event) : take_value(call).u},
                                  .parent = entity,
                                  .callback = notify,
                                  .deleted = bind_callback_deleted};
    settings.context = bind_callback(call);
    query_desc *query = NEW(query_desc);
    query->terms[query->term_count++] = (query_term){.id = ECS_ANY, .source.id = entity};
    query_refusal refusal = {0};
    if (!ecs_observer_create(world, query, &settings, &refusal))
        stop_aborted(CODE_INVALID_QUERY, NULL, "%s", refusal.reason);
    heap_free(query);
}

void native_observe_type(LangCall *call) { observe(call, call->targs[0]); }
void native_observe_payload(LangCall *call) { observe(call, payload_type(call)); }
void native_observe_id(LangCall *call) { observe(call, NULL); }
