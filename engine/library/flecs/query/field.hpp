// The fields of a result: flecs::field, and the methods of flecs::iter that take a field's index.
#pragma once

namespace flecs {

/// The values of one field, for the rows of a result.
struct untyped_field {
    void *first_;
    size_t count_;
    int is_column_, stride_;

    /// A pointer to the value in a row.
    [[native(field_element)]] void *operator[](size_t row) const;
};

/// The same, with a type.
template <class T> struct field : untyped_field {
    static_assert(
        !__is_empty(T),
        "invalid-field|a tag has no values, so it has no field|Use it.is_set() or it.id() to learn about its term.");

    /// The same as `it.field<T>(index)`.
    field(flecs::iter &it, int index) : untyped_field(it.field<T>(index)) {}

    /// The value in a row. A field that is shared from another entity has only row 0.
    [[native(field_element)]] T &operator[](size_t row) const;

    /// The first value, which for a shared field is the only one.
    [[native(field_first)]] T &operator*() const;
    [[native(field_first)]] T *operator->() const;
};
template <class T> using __value = __if(__is_const(T), const __actual<T>, __actual<T>);

[[members_of(iter)]] struct iter_members {
    /// The values of a field. Fields count from 0; a read-only one needs a const type.
    template <class T> [[native(field)]] flecs::field<__value<T>> field(signed char index) const;
    [[native(field)]] untyped_field field(signed char index) const;

    /// The value of a field in one row. Works inside `each`, and for sparse components.
    template <class T> [[native(field_at)]] __value<T> &field_at(signed char index, size_t row) const;
    [[native(field_at)]] void *field_at(signed char index, size_t row) const;

    /// The ids of this result's entities.
    [[native(iter_entities)]] flecs::field<const entity_t> entities() const;

    /// Whether an optional term has matched.
    [[native(field_is_set)]] bool is_set(signed char index) const;

    /// Whether a field is the iterated entity's own, rather than shared from another.
    [[native(field_is_self)]] bool is_self(signed char index) const;

    /// Whether a field may only be read.
    [[native(field_is_readonly)]] bool is_readonly(signed char index) const;

    /// The size of a field's type, in bytes.
    [[native(field_size)]] size_t size(signed char index) const;

    /// Where a field's id is in its table's type.
    [[native(field_column)]] int column_index(signed char index) const;

    /// The entity that a shared field comes from, or the null entity.
    [[native(field_source)]] flecs::entity src(signed char index) const;

    /// The id that a field has matched, with wildcards filled in.
    [[native(field_id)]] flecs::id id(signed char index) const;
    [[native(field_pair)]] flecs::id pair(signed char index) const;
    [[native(field_target)]] entity_t __nth_target(signed char index, int nth) const;

    /// Calls back with each target of the pair that a field has matched.
    template <class F> void targets(signed char index, F &&callback) {
        for (int i = 0; entity_t t = __nth_target(index, i); i++) {
            flecs::entity e(world_, t);
            callback(e);
        }
    }
};

} // namespace flecs
