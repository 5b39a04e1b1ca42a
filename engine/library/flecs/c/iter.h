// Iterators, in C.
#pragma once

/// Where a field's id is in its table's type, how many ids match it there, and its column or -1.
struct ecs_table_record_t {
    short index, count, column;
};

/// One result at a time: `count` entities of one table, and their fields.
struct ecs_iter_t {
    // native/flecs/c/iter.c knows the layout up to `frame_offset`.
#if FLECS_VERSION_MINOR == 1
    ecs_world_t *world;
    void *__state;
    ecs_world_t *real_world;
#else
    ecs_world_t *stage;
    void *__state;
    ecs_world_t *world;
#endif
    const ecs_entity_t *entities;
    ecs_id_t *ids;
    ecs_entity_t *sources;
    const ecs_table_record_t **trs;
    ecs_table_t *table, *other_table;
    ecs_entity_t system, event;
    ecs_id_t event_id;
    void *__values[2];
    int offset, count;
    ecs_termset_t set_fields, ref_fields, row_fields, up_fields;
    float delta_time, delta_system_time;
    signed char field_count, term_index;
    int frame_offset;
    const ecs_query_t *query;
    void *param, *ctx, *binding_ctx, *callback_ctx, *run_ctx;
    ecs_entity_t interrupted_by;
    ecs_iter_next_action_t next;
    ecs_iter_action_t callback;
};

ecs_iter_t __open_result(flecs::iter &result) {
    ecs_iter_t it = {result.world_, result.state_};
    it.next = ecs_iter_next;
    __show_result(&it);
    return it;
}
[[native(show_result)]] void __show_result(ecs_iter_t *);

ecs_iter_t __started(flecs::iter result, const ecs_query_t *query = nullptr) {
    ecs_iter_t it = __open_result(result);
    it.query = query;
    return it;
}

/// Goes to the next result. Call it until it returns false.
[[native(next_result)]] bool ecs_iter_next(ecs_iter_t *it);
[[native(next_result)]] bool ecs_query_next(ecs_iter_t *it);
[[native(next_result)]] bool ecs_each_next(ecs_iter_t *it);
[[native(next_result)]] bool ecs_children_next(ecs_iter_t *it);
[[native(next_result)]] bool ecs_page_next(ecs_iter_t *it);
[[native(next_result)]] bool ecs_worker_next(ecs_iter_t *it);

/// Ends an iteration before its `next` has returned false.
[[native(end_results)]] void ecs_iter_fini(ecs_iter_t *it);

/// Iterates the entities that own an id, prefabs and disabled entities included.
#define ecs_each(world, T) ecs_each_id(world, ecs_id(T))
#define ecs_each_pair(world, first, second) ecs_each_id(world, ecs_pair(first, second))
#define ecs_each_pair_t(world, First, second) ecs_each_id(world, ecs_pair_t(First, second))
ecs_iter_t ecs_each_id(const ecs_world_t *world, ecs_id_t id) { return __started(__iterate_id(world, id)); }
[[native(iterate_id)]] flecs::iter __iterate_id(const ecs_world_t *, ecs_id_t);

/// Iterates an entity's children.
ecs_iter_t ecs_children(const ecs_world_t *world, ecs_entity_t parent) {
    return ecs_children_w_rel(world, EcsChildOf, parent);
}
ecs_iter_t ecs_children_w_rel(const ecs_world_t *world, ecs_entity_t relationship, ecs_entity_t parent) {
    return __started(__iterate_children(world, relationship, parent));
}
[[native(iterate_children)]] flecs::iter __iterate_children(const ecs_world_t *, ecs_entity_t, ecs_entity_t);

/// The values of a field, as an array with one for each entity; or one alone if it is not `ecs_field_is_self`. Fields
/// count from 0.
#define ecs_field(it, T, index) __field<T>(it, sizeof(T), index)
#define ecs_field_self ecs_field
[[native(field_values)]] void *ecs_field_w_size(const ecs_iter_t *it, size_t size, signed char index);
template <class T> [[native(field_values)]] T *__field(const ecs_iter_t *it, size_t size, signed char index);

/// The value of a sparse field in one row.
#define ecs_field_at(it, T, index, row) __field_at<T>(it, sizeof(T), index, row)
[[native(field_value_at)]] void *ecs_field_at_w_size(const ecs_iter_t *it, size_t size, signed char index, int row);
template <class T>
[[native(field_value_at)]] T *__field_at(const ecs_iter_t *it, size_t size, signed char index, int row);

/// Whether an optional term has matched.
[[native(field_is_set)]] bool ecs_field_is_set(const ecs_iter_t *it, signed char index);

/// Whether a field is the iterated entity's own, rather than shared from another.
[[native(field_is_self)]] bool ecs_field_is_self(const ecs_iter_t *it, signed char index);

/// Whether a field may only be read, or only written.
[[native(field_is_readonly)]] bool ecs_field_is_readonly(const ecs_iter_t *it, signed char index);
bool ecs_field_is_writeonly(const ecs_iter_t *it, signed char index) {
    return it->query && it->query->terms[index].inout == EcsOut;
}

/// The id that a field has matched, with wildcards filled in.
[[native(field_id)]] ecs_id_t ecs_field_id(const ecs_iter_t *it, signed char index);

/// The entity that a shared field comes from, or 0.
[[native(field_source)]] ecs_entity_t ecs_field_src(const ecs_iter_t *it, signed char index);

/// The size of a field's type, and where its id is in the table's type.
[[native(field_size)]] size_t ecs_field_size(const ecs_iter_t *it, signed char index);
[[native(field_column)]] int ecs_field_column(const ecs_iter_t *it, signed char index);

/// Runs through all the results: how many entities match, whether any does, and the first.
int ecs_iter_count(ecs_iter_t *it) {
    int count = 0;
    while (ecs_iter_next(it)) count += it->count;
    return count;
}
bool ecs_iter_is_true(ecs_iter_t *it) { return ecs_iter_next(it) && (ecs_iter_fini(it), true); }
ecs_entity_t ecs_iter_first(ecs_iter_t *it) {
    if (!ecs_iter_next(it)) return 0;
    ecs_entity_t first = it->count ? it->entities[0] : 0;
    ecs_iter_fini(it);
    return first;
}

/// Before the first result: gives a variable a value, or limits the iteration to a group.
[[native(iter_set_variable)]] void ecs_iter_set_var(ecs_iter_t *it, int variable, ecs_entity_t value);
[[native(iter_set_table)]] void ecs_iter_set_var_as_table(ecs_iter_t *it, int variable, const ecs_table_t *table);
[[native(iter_set_group)]] void ecs_iter_set_group(ecs_iter_t *it, unsigned long group);

/// The entity that a variable stands for in this result, and the group that the result is in.
[[native(iter_variable)]] ecs_entity_t ecs_iter_get_var(ecs_iter_t *it, int variable);
[[native(iter_group)]] unsigned long ecs_iter_get_group(const ecs_iter_t *it);

/// At most `limit` entities after the first `offset`, or one of `count` equal shares of each result.
ecs_iter_t ecs_page_iter(const ecs_iter_t *it, int offset, int limit) { return __set_page(it, offset, limit), *it; }
ecs_iter_t ecs_worker_iter(const ecs_iter_t *it, int index, int count) { return __set_worker(it, index, count), *it; }
[[native(iter_set_page)]] void __set_page(const ecs_iter_t *, int, int);
[[native(iter_set_worker)]] void __set_worker(const ecs_iter_t *, int, int);

/// Whether this table has changed since the query last iterated it.
[[native(iter_changed)]] bool ecs_iter_changed(ecs_iter_t *it);

/// Says that nothing was written to this result, so that it does not count as changed.
[[native(iter_skip)]] void ecs_iter_skip(ecs_iter_t *it);

#if FLECS_VERSION_MINOR == 1
/// The ids, sources and entities of this result, as text. Free it with `ecs_os_free`.
[[native(iter_text)]] char *ecs_iter_str(const ecs_iter_t *it);
#endif
