// The cursor, in C++.
#pragma once

namespace flecs {

/// A position in a described value. Each call that moves or stores gives 0, or -1 with a warning.
struct cursor {
    ecs_meta_cursor_t cursor_;

    Self(world_t *world, entity_t type, void *value) : cursor_(ecs_meta_cursor(world, type, value)) {}

    /// Enters a struct or a collection, moves inside it, and leaves it.
    int push() { return ecs_meta_push(&cursor_); }
    int next() { return ecs_meta_next(&cursor_); }
    int member(const char *name) { return ecs_meta_member(&cursor_, name); }
    int elem(int index) { return ecs_meta_elem(&cursor_, index); }
    int pop() { return ecs_meta_pop(&cursor_); }

    /// What it is at, and whether it is inside a collection.
    void *get_ptr() { return ecs_meta_get_ptr(&cursor_); }
    bool is_collection() { return ecs_meta_is_collection(&cursor_); }
    string_view get_member() const { return string_view(ecs_meta_get_member(&cursor_)); }
    flecs::entity get_type() const { return flecs::entity(cursor_.world, ecs_meta_get_type(&cursor_)); }
    flecs::entity get_unit() const { return flecs::entity(cursor_.world, ecs_meta_get_unit(&cursor_)); }

    /// Stores a value, converted to the type that it is at.
    int set_bool(bool value) { return ecs_meta_set_bool(&cursor_, value); }
    int set_char(char value) { return ecs_meta_set_char(&cursor_, value); }
    int set_int(long value) { return ecs_meta_set_int(&cursor_, value); }
    int set_uint(size_t value) { return ecs_meta_set_uint(&cursor_, value); }
    int set_float(double value) { return ecs_meta_set_float(&cursor_, value); }
    int set_string(const char *value) { return ecs_meta_set_string(&cursor_, value); }
    int set_entity(entity_t value) { return ecs_meta_set_entity(&cursor_, value); }
    int set_id(id_t value) { return ecs_meta_set_id(&cursor_, value); }
    int set_null() { return ecs_meta_set_null(&cursor_); }

    /// The value that it is at, converted.
    bool get_bool() const { return ecs_meta_get_bool(&cursor_); }
    char get_char() const { return ecs_meta_get_char(&cursor_); }
    long get_int() const { return ecs_meta_get_int(&cursor_); }
    size_t get_uint() const { return ecs_meta_get_uint(&cursor_); }
    double get_float() const { return ecs_meta_get_float(&cursor_); }
    const char *get_string() const { return ecs_meta_get_string(&cursor_); }
    flecs::entity get_entity() const { return flecs::entity(cursor_.world, ecs_meta_get_entity(&cursor_)); }
};

[[members_of(world)]] struct world_members {
    /// Starts a cursor at a whole value.
    flecs::cursor cursor(entity_t type, void *value) const { return {world_, type, value}; }
    template <class T> flecs::cursor cursor(void *value) const { return {world_, __type_id<T>(world_), value}; }
};

} // namespace flecs
