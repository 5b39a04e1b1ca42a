// What a debug build of flecs asserts on stops the run, with the rule in the message and advice in the hint.
#include "ecs/host.h"

static ecs_id foo, tag, a, b;

static void add(ecs_id entity, ecs_id first, ecs_id second) {
    ecs_add(world, entity, second ? ecs_pair(first, second) : first);
}

static ecs_id deleted(void) {
    ecs_id entity = ecs_new(world);
    ecs_delete(world, entity);
    return entity;
}

static ecs_id reused(void) {
    ecs_id entity = deleted();
    ecs_new(world);
    return entity;
}

static ecs_id prefab(const char *name, ecs_id parent) {
    ecs_id entity = named(name);
    add(entity, ECS_PREFAB, 0);
    if (parent) add(entity, ECS_CHILD_OF, parent);
    return entity;
}

static void hook(ecs_id id, ecs_hook_kind kind) { ecs_set_hook(world, id, kind, (ecs_hook){log_hook, "", NULL}); }

static void remove_it(void *context, query_iter *it) {
    (void)context;
    ecs_remove(world, query_entity(it, 0), it->event_id);
}

static void observe_it(void *context, query_iter *it) {
    (void)context;
    observe_all(it->event_id);
}

static bool move_at_once(void *context, const ecs_hook_call *call) {
    (void)context;
    ecs_defer_suspend(world);
    add(call->entity, tag, 0);
    return true;
}

static void observe_with(ecs_observer_desc desc) { observe(foo, desc); }
static void emit(ecs_event_desc desc) { ecs_emit(world, &desc); }

static void deep_hierarchy(void) {
    for (int i = 0; i <= LIMIT_HIERARCHY_DEPTH; i++) a = ecs_entity_init(world, &(ecs_entity_desc){.parent = a});
}

static void change_an_instantiated_prefab(void) {
    ecs_id base = prefab("Base", 0);
    ecs_new_with_parent(world, base, NULL);
    add(a, ECS_IS_A, base);
    ecs_new_with_parent(world, base, NULL);
}

static void use_a_deleted_table(void) {
    add(a, tag, 0);
    ecs_table *table = ecs_table_of(world, a);
    ecs_remove_all(world, tag);
    ecs_table_without(table, foo);
}

// X(words of the message, what the program does)
// clang-format off
#define MISUSES(X) \
    X("null entity", add(0, tag, 0)) \
    X("is not an entity", add(9999, tag, 0)) \
    X("its index now belongs to", add(reused(), tag, 0)) \
    X("cannot be made alive", add(a, reused(), 0)) \
    X("its target is not alive", add(a, tag, deleted())) \
    X("the id 0", add(a, 0, 0)) \
    X("wildcard", add(a, tag, ECS_WILDCARD)) \
    X("Tag is a tag", set(a, tag, 1)) \
    X("Tag is a tag", add(a, tag, 0), get(a, tag)) \
    X("which A does not have", observe_all(foo), ecs_modified(world, a, foo)) \
    X("which A already has", set(a, foo, 1), ecs_emplace(world, a, foo, NULL)) \
    X("has an on_replace hook", hook(foo, ECS_HOOK_REPLACE), ecs_ensure(world, a, foo)) \
    X("already has an on_add hook", hook(foo, ECS_HOOK_ADD), hook(foo, ECS_HOOK_ADD)) \
    X("already in use", set(a, foo, 1), hook(foo, ECS_HOOK_SET)) \
    X("holds no data", hook(tag, ECS_HOOK_SET)) \
    X("another size", ecs_component_init(world, foo, &(ecs_type){.size = 8, .alignment = 4})) \
    X("in use as a tag", add(a, tag, 0), ecs_component_init(world, tag, &(ecs_type){.size = 4, .alignment = 4})) \
    X("default constructor", ecs_type_of(world, foo)->missing = 1 << ECS_CONSTRUCT, add(a, foo, 0)) \
    X("lacks the CanToggle trait", ecs_toggle(world, a, foo, false)) \
    X("Sparse of Foo cannot change", add(a, foo, 0), add(foo, ECS_SPARSE, 0)) \
    X("already queried for", observe_all(foo), add(foo, ECS_SPARSE, 0)) \
    X("already queried for", add(tag, ECS_SYMMETRIC, 0), add(tag, ECS_EXCLUSIVE, 0)) \
    X("is a singleton", add(foo, ECS_SINGLETON, 0), add(a, foo, 0)) \
    X("Relationship trait", add(a, ECS_CHILD_OF, 0)) \
    X("Relationship trait", add(a, tag, ECS_IS_A)) \
    X("Target trait", add(a, ECS_INHERIT, 0)) \
    X("must be a child of Tag", add(tag, ECS_ONE_OF, 0), add(a, tag, b)) \
    X("has the Final trait", add(b, ECS_FINAL, 0), add(a, ECS_IS_A, b)) \
    X("already inherited from", add(a, ECS_IS_A, b), add(b, ECS_FINAL, 0)) \
    X("a query already uses it", observe_all(b), add(a, ECS_IS_A, b)) \
    X("its own ancestor", add(a, ECS_CHILD_OF, b), add(b, ECS_CHILD_OF, a)) \
    X("levels deep", deep_hierarchy()) \
    X("cycle", add(a, ECS_IS_A, b), add(b, ECS_IS_A, a)) \
    X("cycle of IsA", b = prefab("P", 0), add(prefab("Child", b), ECS_IS_A, b)) \
    X("cycle of With", add(foo, ECS_WITH, tag), add(tag, ECS_WITH, foo), add(a, foo, 0)) \
    X("part of a cycle", add(tag, ECS_ACYCLIC, 0), add(a, tag, b), add(b, tag, a), ecs_depth(world, a, tag)) \
    X("acyclic", ecs_depth(world, a, tag)) \
    X("not in its hierarchy", b = prefab("P", 0), add(prefab("Slot", b), ECS_SLOT_OF, tag), add(a, ECS_IS_A, b)) \
    X("has been instantiated", change_an_instantiated_prefab()) \
    X("lacks the OrderedChildren", ecs_set_child_order(world, a, &b, 1)) \
    X("not the children of A", add(a, ECS_ORDERED_CHILDREN, 0), ecs_set_child_order(world, a, &b, 1)) \
    X("(OnDelete, Panic)", add(a, ECS_ON_DELETE, ECS_PANIC), ecs_delete(world, a)) \
    X("(OnDeleteTarget, Panic)", add(tag, ECS_ON_DELETE_TARGET, ECS_PANIC), add(a, tag, b), ecs_delete(world, b)) \
    X("while a query, system or observer uses it", observe_all(foo), ecs_delete(world, foo)) \
    X("built-in entity Prefab", ecs_delete(world, ECS_PREFAB)) \
    X("built-in entity Prefab", ecs_clear(world, ECS_PREFAB)) \
    X("cannot be renamed", ecs_set_identifier(world, ECS_PREFAB, ECS_NAME, "P")) \
    X("already belongs to A", ecs_set_identifier(world, a, ECS_ALIAS, "x"), ecs_set_identifier(world, b, ECS_ALIAS, "x")) \
    X("already has components", ecs_clone(world, a, b, true)) \
    X("is locked", ecs_table_lock(ecs_table_of(world, a)), add(a, tag, 0)) \
    X("unlocked more often", ecs_table_unlock(ecs_table_of(world, a))) \
    X("after it had been deleted", use_a_deleted_table()) \
    X("not deferred", defer_end()) \
    X("not deferred", ecs_defer_suspend(world)) \
    X("not suspended", ecs_defer_begin(world), ecs_defer_resume(world)) \
    X("while it is deferred", ecs_defer_begin(world), ecs_readonly_begin(world, false)) \
    X("not in readonly mode", ecs_readonly_end(world, ECS_MERGE_READONLY_END)) \
    X("world is readonly", ecs_readonly_begin(world, false), ecs_defer_suspend(world), add(a, tag, 0)) \
    X("while it is deferred", ecs_defer_begin(world), ecs_world_delete(world)) \
    X("world has been deleted", ecs_world_delete(world), add(a, tag, 0)) \
    X("at least one event", observe_with((ecs_observer_desc){0})) \
    X("only event", observe_with((ecs_observer_desc){.events = {ECS_ON_ADD, ECS_MONITOR}})) \
    X("for an entity or a table", emit((ecs_event_desc){.event = tag})) \
    X("rows that do not exist", emit((ecs_event_desc){.event = tag, .table = world->root, .count = 9})) \
    X("were being called", observe_with((ecs_observer_desc){.events = {ECS_ON_ADD}, .callback = observe_it}), add(a, foo, 0)) \
    /* flecs crashes on these two. */ \
    X("while it was being added", observe_with((ecs_observer_desc){.events = {ECS_ON_ADD}, .callback = remove_it}), set(a, foo, 1)) \
    X("rows was moving", ecs_set_hook(world, foo, ECS_HOOK_ADD, (ecs_hook){move_at_once, NULL, NULL}), add(a, foo, 0))
// clang-format on

static int chosen;

static void misuse(void) {
    start();
    foo = component("Foo");
    tag = named("Tag");
    a = named("A");
    b = named("B");
    int number = 0;
#define X(words, ...)                                                                                                  \
    if (chosen == number++) (void)(__VA_ARGS__);
    MISUSES(X)
#undef X
}

int main(void) {
#define X(words, ...) {words, #__VA_ARGS__},
    static const struct { const char *words, *code; } misuses[] = {MISUSES(X)};
    for (chosen = 0; chosen < COUNT_OF(misuses); chosen++) {
        run_test(misuses[chosen].code, misuse, RUN_ABORTED, misuses[chosen].words);
        tests_failed += !run_result.diagnostics[0].hint[0];
    }
    return finish();
}
