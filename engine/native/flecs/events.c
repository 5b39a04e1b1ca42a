// Custom events: emitting them, and observing them on one entity.
#include "ecs/observer.h"
#include "ecs/report.h"
#include "ecs/storage.h"
#include "native/flecs/internal.h"
#include "native/flecs/query/libraries.h"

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

static void add_id(LangCall *call) {
    Event event = event_at(call->self);
    if (event.id_count == IDS_AT_MOST) stop_aborted("Emit it more than once.", "an event has at most 8 ids");
    event.ids[event.id_count++] = bind_id(call, bind_world(event.world));
    memcpy(lang_self(call), &event, sizeof event);
    call->result.p = call->self;
}

enum { EMIT, ENQUEUE };

static void send(LangCall *call) {
    Event event = event_at(call->self);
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
    if (desc.table && (desc.table->world != world || desc.offset < 0 || desc.count < 0 ||
                       desc.count > desc.table->count - desc.offset))
        stop_aborted("The offset and count must lie within table.count().", "the event's rows are not in its table");
    (call->data == EMIT ? ecs_emit : ecs_enqueue)(world, &desc);
}

static void notify(void *context, query_iter *it) {
    const BindCallback *callback = context;
    LangValue payload = {.p = bind_pointer(it->param)};
    if (callback->shape->value_count && !payload.p)
        stop_aborted("Pass the value to emit or enqueue.", "the observer takes a payload, but the event has none");
    bind_call(callback->shape, callback->closure.object, it, it->sources[0], 0, &payload);
}

// The event's type: named by the call, or else that of the callback's last parameter.
static LangType *event_type(const LangCall *call) {
    if (call->targ_count == 2) return call->targs[0];
    if (call->count == 2) return NULL;
    LangType *signature = lang_signature(lang_bare(call->types[0]));
    if (!signature || !signature->count)
        stop_with_error("Name it, as in `observe<Clicked>(callback)`.", "the event cannot be told from this callback");
    return lang_bare(signature->items[signature->count - 1]);
}

static void observe(LangCall *call) {
    LangType *type = event_type(call);
    int last = call->count - 1;
    if (!call->args) {
        bool payload = type && !lang_is_empty(type);
        const char *name = payload ? lang_type_name(type) : NULL;
        bind_shape(call, last, LEAD_ENTITY | LEAD_NOTHING, type, payload, NULL,
                   payload ? format_string("(%s&) or (flecs::entity, %s&)", name, name) : "() or (flecs::entity)");
        return;
    }
    ecs_world *world = bind_world_at(call->self);
    ecs_id entity = bind_entity_at(call->self).id;
    ecs_require_alive(world, entity, "observe");
    ecs_observer_desc settings = {.events = {type ? bind_component(world, type) : call->args[0].u},
                                  .parent = entity,
                                  .callback = notify,
                                  .deleted = bind_callback_deleted,
                                  .context = bind_callback(call, last)};
    query_desc *query = NEW(query_desc);
    query->terms[query->term_count++] = (query_term){.id = ECS_ANY, .source.id = entity};
    const char *error;
    if (!ecs_observer_create(world, query, &settings, &error)) stop_aborted(NULL, "%s", error);
    heap_free(query);
    call->result.p = call->self;
}

// clang-format off
static const LangEntry classes[] = {
    {"struct __event { protected: world_t *world_; entity_t event_, entity_ = 0; table_t *table_ = nullptr; "
     "const void *payload_ = nullptr; int offset_ = 0, count_ = 0, id_count_ = 0, may_move_ = 0; id_t ids_[8]; }"},
    /// Describes an event, to emit or enqueue.
    {"struct event_builder : __event {}"},
    /// Describes an event whose payload is an `E`.
    {"template<class E> struct event_builder_typed : __event {}"},
};

static const LangEntry builder_methods[] = {
    {"Self(world_t *world, entity_t event) { world_ = world; event_ = event; }"},
    /// Adds an id that the event is about. The observers of that id are called.
    {"template<class T> Self &id()", add_id}, {"template<class First, class Second> Self &id()", add_id},
    {"template<class First> Self &id(entity_t second)", add_id}, {"Self &id(id_t id)", add_id},
    {"Self &id(entity_t first, entity_t second)", add_id},
    {"template<class Enum> requires(__is_enum(Enum)) Self &id(Enum constant)", add_id},
    /// The entity that the event is about.
    {"Self &entity(entity_t e) { entity_ = e; return *this; }"},
    /// The rows that the event is about.
    {"Self &table(table_t *table, int offset = 0, int count = 0) "
     "{ table_ = table; offset_ = offset; count_ = count; return *this; }"},
    /// Calls the observers now, even while deferred.
    {"void emit()", send, EMIT},
    /// Queues the event, with a copy of its payload. When not deferred, this is `emit`.
    {"void enqueue()", send, ENQUEUE},
    {"Self &__payload(const void *value, bool may_move) { payload_ = value; may_move_ = may_move; return *this; }"},
};

static const LangEntry untyped_methods[] = {
    /// The payload, which observers get from `it.param()`.
    {"Self &ctx(const void *payload) { return __payload(payload, false); }"},
    {"Self &ctx(void *payload) { return __payload(payload, true); }"},
};

static const LangEntry typed_methods[] = {
    /// The payload, which observers get from `it.param<E>()`.
    {"Self &ctx(const E &payload) { return __payload(&payload, false); }"},
    {"Self &ctx(E &&payload) { return __payload(&payload, true); }"},
    {"Self &ctx(const E *payload) = delete(\"a typed event takes its payload by reference|Drop the `&`.\")"},
};

static const LangEntry world_methods[] = {
    /// Starts to describe a custom event.
    {"event_builder event(entity_t event) const { return event_builder(world_, event); }"},
    {"template<class E> event_builder_typed<E> event() const { return event_builder_typed<E>(world_, __id<E>(world_)); }"},
};

#define SEND(name) \
    {"void " name "(entity_t event) const { event_builder(world_, event).entity(id_)." name "(); }"}, \
    {"template<class E> requires(__is_empty(E)) void " name "() const { " name "(__id<E>(world_)); }"}, \
    {"template<class E> requires(!__is_empty(E) && !__is_convertible(E, entity_t)) " \
     "void " name "(const E &payload) const " \
     "{ event_builder(world_, __id<E>(world_)).entity(id_).ctx(&payload)." name "(); }"}

static const LangEntry view_methods[] = {
    /// Calls this entity's observers of an event now.
    SEND("emit"),
    /// Queues an event for this entity's observers. When not deferred, this is `emit`.
    SEND("enqueue"),
};

static const LangEntry entity_methods[] = {
    /// Calls back whenever an event is emitted on this entity. The observer is deleted with the entity.
    {"template<class E, class F> [[check]] const Self &observe(F &&callback) const", observe},
    {"template<class F> [[check]] const Self &observe(F &&callback) const", observe},
    {"template<class F> [[check]] const Self &observe(entity_t event, F &&callback) const", observe},
};
// clang-format on

static const LangSection sections[] = {
    LANG_SECTION("flecs", classes),
    LANG_SECTION("flecs::event_builder flecs::event_builder_typed", builder_methods),
    LANG_SECTION("flecs::event_builder", untyped_methods),
    LANG_SECTION("flecs::event_builder_typed", typed_methods),
    LANG_SECTION("flecs::world", world_methods),
    LANG_SECTION("flecs::entity_view", view_methods),
    LANG_SECTION("flecs::entity", entity_methods),
};
BIND_LIBRARY(bind_event_library, sections);
