// Describing terms: flecs::term, and the methods that it shares with every builder.
#pragma once

namespace flecs {

/// One condition of a query.
struct term : __builder {
    /// A term for a component or a pair.
    [[native(construct_term)]] term();
    [[native(construct_term)]] explicit term(id_t id);
    [[native(construct_term)]] term(id_t first, id_t second);
    [[native(construct_term_in_world)]] explicit term(world_t *world);
    [[native(construct_term_in_world)]] term(world_t *world, id_t id);
    [[native(construct_term_in_world)]] term(world_t *world, entity_t first, entity_t second);

    /// What the term holds.
    [[native(term_get_id)]] flecs::id id();
    [[native(term_get_source)]] flecs::entity get_src();
    [[native(term_get_first)]] flecs::entity get_first();
    [[native(term_get_second)]] flecs::entity get_second();
    [[native(term_get_access)]] inout_kind_t inout();
    [[native(term_get_operator)]] oper_kind_t oper();
    [[native(term_get_is_set)]] bool is_set();
};

/// How a system uses a field, from which a pipeline finds its sync points.
enum inout_kind_t { InOutDefault, InOutNone, InOutFilter, InOut, In, Out };

/// How a term counts towards a match.
enum oper_kind_t { And, Or, Not, Optional, AndFrom, OrFrom, NotFrom };

/// Flags for a term's `flags()`.
constexpr id_t Self = 1UL << 63;
constexpr id_t Up = 1UL << 62;
constexpr id_t Cascade = 1UL << 60;
constexpr id_t Desc = 1UL << 59;
constexpr id_t IsVariable = 1UL << 58;
constexpr id_t IsEntity = 1UL << 57;
constexpr id_t IsName = 1UL << 56;

[[members_of(world)]] struct world_members {
    /// A term by itself, to give to a builder's `with()`.
    [[native(world_term)]] flecs::term term() const;
    [[native(world_term)]] flecs::term term(id_t id) const;
    [[native(world_term)]] flecs::term term(entity_t first, entity_t second) const;
    template <class T> [[native(world_term)]] flecs::term term() const;
    template <class First, class Second> [[native(world_term)]] flecs::term term() const;
};

[[members_of(term, query_builder, system_builder, observer_builder, pipeline_builder)]] struct describing_members {
    /// The entity that must have the component, in place of the iterated one. A name that starts with `$` is a
    /// variable.
    [[native(term_at_source)]] Self &src();
    [[native(term_source)]] Self &src(entity_t entity);
    [[native(term_source_name)]] Self &src(const char *name);
    template <class T> [[native(term_source)]] Self &src();

    /// The component, or the relationship of a pair.
    [[native(term_at_first)]] Self &first();
    [[native(term_first)]] Self &first(entity_t entity);
    [[native(term_first_name)]] Self &first(const char *name);
    template <class T> [[native(term_first)]] Self &first();

    /// The target of a pair.
    [[native(term_at_second)]] Self &second();
    [[native(term_second)]] Self &second(entity_t entity);
    [[native(term_second_name)]] Self &second(const char *name);
    template <class T> [[native(term_second)]] Self &second();

    /// Matches on the entity itself. Alone, it rules out inherited components.
    [[native(term_self)]] Self &self();

    /// Matches on the nearest ancestor along a relationship, `ChildOf` by default.
    [[native(term_up)]] Self &up(entity_t relationship = 0);
    template <class Relationship> [[native(term_up)]] Self &up();
    Self &parent() { return up(); }

    /// As `up`, and iterates ancestors before their descendants.
    [[native(term_cascade)]] Self &cascade(entity_t relationship = 0);
    template <class Relationship> [[native(term_cascade)]] Self &cascade();

    /// Reverses the order of `cascade`.
    [[native(term_descending)]] Self &desc();

    /// The relationship that `up` follows.
    [[native(term_traverse)]] Self &trav(entity_t relationship);

    /// Fills in the place that `src()`, `first()` or `second()` has chosen.
    [[native(term_set_id)]] Self &id(entity_t entity);
    [[native(term_set_id)]] Self &flags(flags64_t flags);
    [[native(term_set_entity)]] Self &entity(entity_t entity);
    [[native(term_set_name)]] Self &name(const char *name);
    [[native(term_set_variable)]] Self &var(const char *name);

    /// Matches the id with a flag, such as `flecs::AUTO_OVERRIDE`.
    [[native(term_set_id_flags)]] Self &id_flags(id_t flags);

    /// Says how the field is used.
    [[native(term_set_access)]] Self &inout(inout_kind_t access);
    Self &in() { return inout(In); }
    Self &out() { return inout(Out); }
    Self &inout_none() { return inout(InOutNone); }

    /// The term must match, but its events do not trigger the observer.
    Self &filter() { return inout(InOutFilter); }

    /// The term matches nothing, and says that the system gets the component by hand.
    [[native(term_declare_read)]] Self &read();

    /// The term matches nothing, and says that the system queues changes to the component.
    [[native(term_declare_write)]] Self &write();
    [[native(term_declare_read_write)]] Self &read_write();

    /// Sets the term's operator.
    [[native(term_set_operator)]] Self &oper(oper_kind_t oper);
    Self &and_() { return oper(And); }

    /// This term or the next one must match. The two share a field.
    Self &or_() { return oper(Or); }

    /// The term must not match.
    Self &not_() { return oper(Not); }

    /// The term need not match.
    Self &optional() { return oper(Optional); }

    /// Matches all, any or none of the components that the term's entity has.
    Self &and_from() { return oper(AndFrom); }
    Self &or_from() { return oper(OrFrom); }
    Self &not_from() { return oper(NotFrom); }
};

[[members_of(query_builder, system_builder, observer_builder, pipeline_builder)]] struct adding_members {
    /// Adds a term that must match. It is not passed to `each`.
    template <class T> [[native(term_with)]] Self &with();
    template <class First, class Second> [[native(term_with)]] Self &with();
    template <class First> [[native(term_with)]] Self &with(entity_t second);
    template <class First> [[native(term_with)]] Self &with(const char *second);
    template <class E>
    requires(__is_enum(E)) [[native(term_with)]] Self &with(E constant);
    [[native(term_with)]] Self &with(id_t id);
    [[native(term_with)]] Self &with(const char *name);
    [[native(term_with)]] Self &with(entity_t first, entity_t second);
    [[native(term_with)]] Self &with(entity_t first, const char *second);
    [[native(term_with)]] Self &with(const char *first, entity_t second);
    [[native(term_with)]] Self &with(const char *first, const char *second);
    [[native(copy_term)]] Self &with(const flecs::term &term);

    /// Adds a term that must not match.
    template <class T> [[native(term_without)]] Self &without();
    template <class First, class Second> [[native(term_without)]] Self &without();
    template <class First> [[native(term_without)]] Self &without(entity_t second);
    template <class First> [[native(term_without)]] Self &without(const char *second);
    template <class E>
    requires(__is_enum(E)) [[native(term_without)]] Self &without(E constant);
    [[native(term_without)]] Self &without(id_t id);
    [[native(term_without)]] Self &without(const char *name);
    [[native(term_without)]] Self &without(entity_t first, entity_t second);
    [[native(term_without)]] Self &without(entity_t first, const char *second);
    [[native(term_without)]] Self &without(const char *first, entity_t second);
    [[native(term_without)]] Self &without(const char *first, const char *second);
    Self &without(const flecs::term &term) { return with(term).not_(); }

    /// Says that the system gets a component by hand, so earlier queued changes to it are merged first.
    template <class T> [[native(term_read)]] Self &read();
    template <class First, class Second> [[native(term_read)]] Self &read();
    template <class First> [[native(term_read)]] Self &read(entity_t second);
    template <class First> [[native(term_read)]] Self &read(const char *second);
    template <class E>
    requires(__is_enum(E)) [[native(term_read)]] Self &read(E constant);
    [[native(term_read)]] Self &read(id_t id);
    [[native(term_read)]] Self &read(const char *name);
    [[native(term_read)]] Self &read(entity_t first, entity_t second);
    [[native(term_read)]] Self &read(entity_t first, const char *second);
    [[native(term_read)]] Self &read(const char *first, entity_t second);
    [[native(term_read)]] Self &read(const char *first, const char *second);
    Self &read(const flecs::term &term) { return with(term).read(); }

    /// Says that the system queues changes to a component, so they are merged before a later system reads it.
    template <class T> [[native(term_write)]] Self &write();
    template <class First, class Second> [[native(term_write)]] Self &write();
    template <class First> [[native(term_write)]] Self &write(entity_t second);
    template <class First> [[native(term_write)]] Self &write(const char *second);
    template <class E>
    requires(__is_enum(E)) [[native(term_write)]] Self &write(E constant);
    [[native(term_write)]] Self &write(id_t id);
    [[native(term_write)]] Self &write(const char *name);
    [[native(term_write)]] Self &write(entity_t first, entity_t second);
    [[native(term_write)]] Self &write(entity_t first, const char *second);
    [[native(term_write)]] Self &write(const char *first, entity_t second);
    [[native(term_write)]] Self &write(const char *first, const char *second);
    Self &write(const flecs::term &term) { return with(term).write(); }

    /// Adds an empty term, to be filled in with `first()`.
    [[native(term_with)]] Self &term();
    template <class T, class... More, class... A>
    Self &term(A &&...) = delete ("outdated-api|`term` is the name from before flecs v4|Use `with`.");
    template <class T, class... A>
    Self &term(T &&, A &&...) = delete ("outdated-api|`term` is the name from before flecs v4|Use `with`.");

    /// Chooses the term that the next methods change. Terms count from 0.
    [[native(select_term)]] Self &term_at(int index);
    template <class T> [[native(select_term_of_type)]] Self &term_at();
    template <class T> [[native(select_term_checked)]] Self &term_at(int index);

    /// Says that the field is read and written.
    Self &inout() { return inout(InOut); }

    /// Brackets terms, so that `not_()` can apply to them together.
    Self &scope_open() { return with(flecs::ScopeOpen).entity(0); }
    Self &scope_close() { return with(flecs::ScopeClose).entity(0); }
};

} // namespace flecs
