// Entities, tables, values and names.
#include "ecs/host.h"

static void a_deleted_index_comes_back_with_the_next_version(void) {
    start();
    ecs_id first = ecs_new(world), second = ecs_new(world);
    ecs_delete(world, first);
    ecs_delete(world, second);
    ecs_id recycled = ecs_new(world);
    CHECK(ecs_index(recycled) == ecs_index(second) && ecs_version(recycled) == 1);
    CHECK(!ecs_is_alive(world, second) && ecs_exists(world, first) && !ecs_get_alive(world, first));
    CHECK(ecs_get_alive(world, ecs_index(second)) == recycled);
    ecs_set_version(world, 7ULL << 32 | first);
    CHECK(ecs_new(world) == (7ULL << 32 | first));
}

static void any_index_can_be_made_alive(void) {
    start();
    ecs_make_alive(world, 4000000000U);
    CHECK(ecs_is_alive(world, 4000000000U) && ecs_new(world) == 4000000001U);
}

static void low_ids_run_out_into_ordinary_ones(void) {
    start();
    ecs_id last = 0;
    for (int i = 0; i < ECS_LOW_ID_END; i++) last = ecs_new_low_id(world);
    CHECK(last > ECS_BUILTIN_END);
}

static void a_type_is_sorted_by_id(void) {
    start();
    ecs_id tag = named("Tag"), position = component("Position"), entity = named("A"), parent = named("P");
    ecs_add(world, entity, ecs_pair(ECS_CHILD_OF, parent));
    ecs_add(world, entity, tag);
    ecs_add(world, entity, ECS_AUTO_OVERRIDE | position);
    ecs_add(world, entity, position);
    CHECK_TEXT(type_of(entity), "Position, Tag, AUTO_OVERRIDE|Position, (Identifier,Name), (ChildOf,P)");
    ecs_table *without_tag = ecs_table_without(ecs_table_of(world, entity), tag);
    ecs_remove(world, entity, tag);
    CHECK(ecs_table_of(world, entity) == without_tag);
}

static void the_last_row_fills_the_gap(void) {
    start();
    ecs_id foo = component("Foo"), a = named("A"), b = named("B"), c = named("C");
    set(a, foo, 1);
    set(b, foo, 2);
    set(c, foo, 3);
    CHECK(last_cause.kind == ECS_MOVED_TABLE || last_cause.kind == ECS_COLUMN_GREW);
    ecs_table *table = ecs_table_of(world, a);
    ecs_remove(world, a, foo);
    CHECK(table->count == 2 && table->entities[0] == c && get(c, foo) == 3 && get(b, foo) == 2 && get(a, foo) == -1);
    CHECK(last_cause.kind == ECS_REMOVED && last_cause.entity == a);
    ecs_table_swap_rows(table, 0, 1);
    CHECK(table->entities[0] == b && get(c, foo) == 3 && last_cause.kind == ECS_ROWS_SORTED);
}

static void special_members_run_as_in_flecs(void) {
    start();
    ecs_id foo = component_with("Foo", WITH_ALL_MEMBERS), tag = named("Tag");
    ecs_id a = ecs_new(world), b = ecs_new(world), c = ecs_new(world);
    set(a, foo, 1);
    set(b, foo, 2);
    CHECK_TEXT(take_seen(), "ctor copy= ctor copy= ");
    set(c, foo, 3);
    CHECK_TEXT(take_seen(), "move dtor move dtor ctor copy= ");
    ecs_table_swap_rows(ecs_table_of(world, a), 1, 2);
    CHECK_TEXT(take_seen(), "move move= move= dtor ");
    ecs_add(world, a, tag);
    CHECK_TEXT(take_seen(), "move move= dtor ");
    ecs_add(world, c, tag);
    CHECK_TEXT(take_seen(), "move dtor ");
    CHECK(get(a, foo) == 1 && get(b, foo) == 2 && get(c, foo) == 3);
    ecs_world_delete(world);
    CHECK_TEXT(take_seen(), "dtor dtor dtor ");
    CHECK(live_cells == 0 && ecs_world_is_deleted(world));
}

static void a_sparse_value_stays_where_it_is(void) {
    start();
    ecs_id foo = component("Foo"), entity = named("A");
    ecs_add(world, foo, ECS_SPARSE);
    set(entity, foo, 5);
    const ecs_value *before = ecs_get(world, entity, foo);
    ecs_add(world, entity, named("Tag"));
    CHECK(ecs_get(world, entity, foo) == before && *number_in(before) == 5);
    CHECK_TEXT(type_of(entity), "Foo, Tag, (Identifier,Name)");
}

static void an_unfragmented_pair_is_in_no_table(void) {
    start();
    ecs_id likes = named("Likes"), a = named("A"), b = named("B"), c = named("C");
    ecs_add(world, likes, ECS_DONT_FRAGMENT);
    ecs_add(world, a, ecs_pair(likes, c));
    ecs_add(world, a, ecs_pair(likes, b));
    CHECK_TEXT(type_of(a), "(Identifier,Name)");
    CHECK(ecs_target(world, a, likes, 0) == b && ecs_has(world, a, ecs_pair(ECS_WILDCARD, c)));
    ecs_delete(world, b);
    CHECK(ecs_target(world, a, likes, 0) == c && !ecs_target(world, a, likes, 1));
    ecs_remove(world, a, ecs_pair(likes, ECS_WILDCARD));
    CHECK(!ecs_has(world, a, ecs_pair(likes, ECS_WILDCARD)));
}

static void a_toggle_follows_its_entity(void) {
    start();
    ecs_id foo = component("Foo"), entity = named("A");
    ecs_add(world, foo, ECS_CAN_TOGGLE);
    ecs_add(world, entity, foo);
    CHECK(ecs_is_enabled(world, entity, foo));
    ecs_toggle(world, entity, foo, false);
    ecs_add(world, entity, named("Tag"));
    CHECK(!ecs_is_enabled(world, entity, foo) && ecs_has(world, entity, foo));
}

static void names_follow_their_entities(void) {
    start();
    ecs_id leaf = named("a.b.c"), b = ecs_lookup(world, 0, "a.b", NULL, NULL, false), other = named("other");
    CHECK(ecs_parent(world, leaf) == b && named("a.b.c") == leaf);
    CHECK(ecs_lookup(world, leaf, "other", NULL, NULL, true) == other &&
          !ecs_lookup(world, leaf, "other", NULL, NULL, false));
    ecs_add(world, b, ecs_pair(ECS_CHILD_OF, other));
    CHECK_TEXT(ecs_path(world, 0, leaf, "::", "::"), "::other::b::c");
    CHECK(!ecs_lookup(world, 0, "a.b", NULL, NULL, false));
    ecs_set_identifier(world, leaf, ECS_NAME, "x.y");
    CHECK_TEXT(ecs_path(world, other, leaf, NULL, NULL), "b.x\\.y");
    CHECK(ecs_lookup(world, other, "b.x\\.y", NULL, NULL, false) == leaf);
    CHECK(ecs_lookup(world, 0, format_string("#%u.b", ecs_index(other)), NULL, NULL, false) == b);
    CHECK(ecs_lookup(world, 0, "ChildOf", NULL, NULL, true) == ECS_CHILD_OF);
    ecs_set_lookup_path(world, (ecs_id[]){other, 0});
    CHECK(ecs_lookup(world, 0, "b", NULL, NULL, true) == b && !ecs_lookup(world, 0, "ChildOf", NULL, NULL, true));
    CHECK(!ecs_entity_init(world, &(ecs_entity_desc){.id = b, .name = "another"}));
    ecs_clear(world, leaf);
    CHECK(!ecs_identifier(world, leaf, ECS_NAME) && !ecs_lookup_child(world, b, "x.y"));
}

static void worlds_are_separate(void) {
    start();
    ecs_world *first = world;
    named("A");
    world = ecs_world_new();
    CHECK(!ecs_lookup(world, 0, "A", NULL, NULL, false));
    ecs_world_delete(world);
    CHECK(ecs_lookup(first, 0, "A", NULL, NULL, false));
}

int main(void) {
    RUN(a_deleted_index_comes_back_with_the_next_version);
    RUN(any_index_can_be_made_alive);
    RUN(low_ids_run_out_into_ordinary_ones);
    RUN(a_type_is_sorted_by_id);
    RUN(the_last_row_fills_the_gap);
    RUN(special_members_run_as_in_flecs);
    RUN(a_sparse_value_stays_where_it_is);
    RUN(an_unfragmented_pair_is_in_no_table);
    RUN(a_toggle_follows_its_entity);
    RUN(names_follow_their_entities);
    RUN(worlds_are_separate);
    return finish();
}
