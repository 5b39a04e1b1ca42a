// Custom events: emitting them, and observing them on one entity.
#pragma once

namespace flecs {

struct __event {
  protected:
    world_t *world_;
    entity_t event_, entity_ = 0;
    table_t *table_ = nullptr;
    const void *payload_ = nullptr;
    int offset_ = 0, count_ = 0, id_count_ = 0, may_move_ = 0;
    id_t ids_[8];
};

/// Describes an event, to emit or enqueue.
struct event_builder : __event {
    /// The payload, which observers get from `it.param()`.
    Self &ctx(const void *payload) { return __payload(payload, false); }
    Self &ctx(void *payload) { return __payload(payload, true); }
};

/// Describes an event whose payload is an `E`.
template <class E> struct event_builder_typed : __event {
    /// The payload, which observers get from `it.param<E>()`.
    Self &ctx(const E &payload) { return __payload(&payload, false); }
    Self &ctx(E &&payload) { return __payload(&payload, true); }
    Self &
    ctx(const E *payload) = delete ("no-matching-call|a typed event takes its payload by reference|Drop the `&`.");
};

[[members_of(event_builder, event_builder_typed)]] struct builder_members {
    Self(world_t *world, entity_t event) {
        world_ = world;
        event_ = event;
    }

    /// Adds an id that the event is about. The observers of that id are called.
    template <class T> [[native(event_add_id)]] Self &id();
    template <class First, class Second> [[native(event_add_id_pair)]] Self &id();
    template <class First> [[native(event_add_id_target)]] Self &id(entity_t second);
    [[native(event_add_id)]] Self &id(id_t id);
    [[native(event_add_id_pair)]] Self &id(entity_t first, entity_t second);
    template <class Enum>
    requires(__is_enum(Enum)) [[native(event_add_id_target)]] Self &id(Enum constant);

    /// The entity that the event is about.
    Self &entity(entity_t e) {
        entity_ = e;
        return *this;
    }

    /// The rows that the event is about.
    Self &table(table_t *table, int offset = 0, int count = 0) {
        table_ = table;
        offset_ = offset;
        count_ = count;
        return *this;
    }

    /// Calls the observers now, even while deferred.
    [[native(emit)]] void emit();

    /// Queues the event, with a copy of its payload. When not deferred, this is `emit`.
    [[native(enqueue)]] void enqueue();
    Self &__payload(const void *value, bool may_move) {
        payload_ = value;
        may_move_ = may_move;
        return *this;
    }
};

[[members_of(world)]] struct world_members {
    /// Starts to describe a custom event.
    event_builder event(entity_t event) const { return event_builder(world_, event); }
    template <class E> event_builder_typed<E> event() const { return event_builder_typed<E>(world_, __id<E>(world_)); }
};

[[members_of(entity_view)]] struct view_members {
    /// Calls this entity's observers of an event now.
    void emit(entity_t event) const { event_builder(world_, event).entity(id_).emit(); }
    template <class E>
    requires(__is_empty(E)) void emit() const { emit(__id<E>(world_)); }
    template <class E>
    requires(!__is_empty(E) && !__is_convertible(E, entity_t)) void emit(const E &payload) const {
        event_builder(world_, __id<E>(world_)).entity(id_).ctx(&payload).emit();
    }

    /// Queues an event for this entity's observers. When not deferred, this is `emit`.
    void enqueue(entity_t event) const { event_builder(world_, event).entity(id_).enqueue(); }
    template <class E>
    requires(__is_empty(E)) void enqueue() const { enqueue(__id<E>(world_)); }
    template <class E>
    requires(!__is_empty(E) && !__is_convertible(E, entity_t)) void enqueue(const E &payload) const {
        event_builder(world_, __id<E>(world_)).entity(id_).ctx(&payload).enqueue();
    }
};

[[members_of(entity)]] struct entity_members {
    /// Calls back whenever an event is emitted on this entity. The observer is deleted with the entity.
    template <class E, class F>
    [[native(observe_type), checked_by(check_observe_type)]] const Self &observe(F &&callback) const;
    template <class F>
    [[native(observe_payload), checked_by(check_observe_payload)]] const Self &observe(F &&callback) const;
    template <class F>
    [[native(observe_id), checked_by(check_observe_id)]] const Self &observe(entity_t event, F &&callback) const;
};

} // namespace flecs
