// flecs::type, table and table_range.
#pragma once

namespace flecs {

/// The sorted list of ids that an entity or table has.
[[shown_by(show_table)]] struct type {
    /// How many ids it has.
    [[native(table_id_count)]] int count() const;

    /// The id at a position.
    id get(int index) const {
        __require(index >= 0 && index < count(), "out-of-range", "the type has no id at this index",
                  "Indices run from 0 to count() - 1.");
        return id(world_, array()[index]);
    }

    /// Its raw ids.
    [[native(table_ids)]] id_t *array() const;
    [[native(table_ids)]] const id_t *begin() const;
    const id_t *end() const { return count() ? begin() + count() : nullptr; }
    operator const void *() const { return table_; }

  private:
    world_t *world_ = nullptr;
    table_t *table_ = nullptr;
};

/// Stores all the entities that have the same ids: a row for each entity, and a column for each component.
[[shown_by(show_table)]] struct table {
    /// Its ids.
    flecs::type type() const { return flecs::type(world_, table_); }

    /// How many rows it has.
    [[native(table_row_count)]] int count() const;

    /// How many rows it has room for.
    [[native(table_capacity)]] int size() const;

    /// A number that no other table of the world has.
    [[native(table_serial)]] unsigned long id() const;

    /// The entity of each row.
    [[native(table_entities)]] const entity_t *entities() const;

    /// Whether it has the id. Wildcards match.
    template <class T> [[native(table_has)]] bool has() const;
    template <class First, class Second> [[native(table_has_types)]] bool has() const;
    template <class First> [[native(table_has_target)]] bool has(entity_t second) const;
    [[native(table_has)]] bool has(id_t id) const;
    [[native(table_has_pair)]] bool has(entity_t first, entity_t second) const;

    /// The id's position in its type, or -1.
    template <class T> [[native(table_type_index)]] int type_index() const;
    template <class First, class Second> [[native(table_type_index_types)]] int type_index() const;
    template <class First> [[native(table_type_index_target)]] int type_index(entity_t second) const;
    [[native(table_type_index)]] int type_index(id_t id) const;
    [[native(table_type_index_pair)]] int type_index(entity_t first, entity_t second) const;

    /// The id's column, or -1.
    template <class T> [[native(table_column_index)]] int column_index() const;
    template <class First, class Second> [[native(table_column_index_types)]] int column_index() const;
    template <class First> [[native(table_column_index_target)]] int column_index(entity_t second) const;
    [[native(table_column_index)]] int column_index(id_t id) const;
    [[native(table_column_index_pair)]] int column_index(entity_t first, entity_t second) const;

    /// The size of one value in a column.
    [[native(table_column_size)]] size_t column_size(int column) const;

    /// How many steps its entities are from the root of an acyclic relationship.
    [[native(table_depth)]] int depth(entity_t relationship) const;
    template <class Relationship> [[native(table_depth)]] int depth() const;

    /// While a table is locked, adding or removing a row aborts.
    [[native(table_lock)]] void lock() const;
    [[native(table_unlock)]] void unlock() const;

    /// The pointer that the C API takes. Equal tables have equal pointers.
    table_t *get_table() const { return table_; }
    operator table_t *() const { return table_; }

  protected:
    world_t *world_ = nullptr;
    table_t *table_ = nullptr;
};

/// Some rows of a table.
struct table_range : table {
    table_range() {}
    table_range(world_t *world, table_t *rows, int offset, int count) : offset_(offset), count_(count) {
        world_ = world;
        table_ = rows;
    }

    /// Its first row.
    int offset() const { return offset_; }

    /// How many rows it has.
    int count() const { return count_; }

  private:
    int offset_ = 0, count_ = 0;
};

[[members_of(type, table)]] struct shared_members {
    Self() {}
    Self(world_t *world, table_t *table) : world_(world), table_(table) {}

    /// Its ids as text, such as `Position, (Identifier,Name)`.
    [[native(table_text)]] string str() const;
};

[[members_of(table, table_range)]] struct column_members {
    /// A component's column, as an array with a value for each row. Null if there is none.
    template <class T> [[native(table_get)]] __actual<T> *get() const;
    template <class First, class Second> [[native(table_get_pair)]] __pair_value<First, Second> *get() const;
    template <class First> [[native(table_get_target)]] First *get(entity_t second) const;
    [[native(table_get)]] void *get(id_t id) const;
    [[native(table_get_pair)]] void *get(entity_t first, entity_t second) const;
    template <class T> [[native(table_get)]] __actual<T> *try_get() const;
    template <class First> [[native(table_get_target)]] First *try_get(entity_t second) const;
    [[native(table_get)]] void *try_get(id_t id) const;
    [[native(table_get_pair)]] void *try_get(entity_t first, entity_t second) const;
    [[native(table_column)]] void *get_column(int column) const;
};

} // namespace flecs
