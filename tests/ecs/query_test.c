#include "query_support.h"

static ecs_query *make(const char *expression, int cache_kind) {
    query_refusal refusal = {0};
    ecs_query *query =
        query_create(world, &(query_desc){.expression = expression, .cache_kind = (uint8_t)cache_kind}, &refusal);
    if (!query) stop_aborted(CODE_INVALID_QUERY, NULL, "%s", refusal.reason);
    return query;
}

// Each result's entities, with a bar after it.
static const char *results(ecs_query *query) {
    Text text = {0};
    query_iter it;
    for (query_begin(&it, query); query_next(&it); text_add_char(&text, '|')) {
        for (int row = 0; row < it.count; row++)
            text_add(&text, ecs_identifier(world, query_entity(&it, row), ECS_NAME));
    }
    return text_string(&text);
}

static const char *matches(const char *expression) { return results(make(expression, CACHE_NONE)); }

static void start_with_three_tables(void) {
    start_world(NULL);
    give("a", "Red");
    give("b", "Red");
    give("c", "Red");
    give("c", "Big");
    give("d", "Big");
}

static void operators(void) {
    start_with_three_tables();
    CHECK_TEXT(matches("Red"), "ab|c|");
    CHECK_TEXT(matches("Red, Big"), "c|");
    CHECK_TEXT(matches("Red, !Big"), "ab|");
    CHECK_TEXT(matches("?Big, Red"), "ab|c|");
    CHECK_TEXT(matches("Big || Red"), "c|d|ab|");
    CHECK_TEXT(matches("Red, $this != a"), "b|c|");
    CHECK_TEXT(matches("Red, Big(a)"), "");
    CHECK_TEXT(matches("Big(d)"), "|");
}

static void variables_join_terms(void) {
    start_with_three_tables();
    relate("a", named("Likes"), "c");
    relate("b", named("Likes"), "a");
    relate("c", named("Likes"), "a");
    CHECK_TEXT(matches("Likes($this, $x), Likes($x, $this)"), "a|c|");
    CHECK_TEXT(matches("Red, !{ Likes($this, $x), Big($x) }"), "b|c|");

    ecs_query *query = make("Likes($this, $x)", CACHE_NONE);
    query_iter it;
    query_begin(&it, query);
    query_set_variable(&it, query_find_variable(query, "x"), named("c"));
    CHECK(query_next(&it) && query_entity(&it, 0) == named("a") && it.ids[0] == ecs_pair(named("Likes"), named("c")));
    CHECK(!query_next(&it) && !query_next(&it));
}

static void a_cache_follows_tables_and_ancestors(void) {
    start_with_three_tables();
    ecs_query *query = make("Red(up)", CACHE_AUTO);
    CHECK(query_is_idle(query));
    ecs_id child = named("x");
    ecs_add(world, child, ecs_pair(ECS_CHILD_OF, named("a")));
    CHECK_TEXT(results(query), "x|");
    ecs_remove(world, named("a"), named("Red"));
    CHECK_TEXT(results(query), "");
    give("a", "Red");
    CHECK_TEXT(results(query), "x|");
    ecs_delete(world, named("a"));
    CHECK_TEXT(results(query), "");
}

static int failed_term(const char *expression, const char *entity) {
    const ecs_slot *slot = ecs_slot_of(world, named(entity));
    query_iter it;
    int32_t term = -1;
    if (query_match(&it, make(expression, CACHE_NONE), (query_range){slot->table, slot->row, 1}, -1, 0, &term))
        query_end(&it);
    return term;
}

static void a_failed_match_names_its_term(void) {
    start_with_three_tables();
    CHECK(failed_term("Red, Big", "c") == -1);
    CHECK(failed_term("Red, Big", "a") == 1);
    CHECK(failed_term("Red, Big", "d") == 0);
    CHECK(failed_term("!Big, Red", "c") == 0);
    CHECK(failed_term("Big, Red || a", "d") == 1);
}

static void text_reads_back_the_same(void) {
    start_with_three_tables();
    const char *text = "[in] Red($this), ?Big($this|self|up ChildOf), a($this,$x) || b($this,*), $x != c, [out] d()";
    CHECK_TEXT(query_to_string(make(text, CACHE_NONE)), text);
}

static uint32_t random_below(uint32_t *state, uint32_t limit) {
    *state = *state * 1664525 + 1013904223;
    return (*state >> 16) % limit;
}

static uint32_t matched_set(ecs_query *query, const ecs_id *entities, int count) {
    uint32_t set = 0;
    query_iter it;
    for (query_begin(&it, query); query_next(&it);) {
        for (int row = 0; row < it.count; row++) {
            for (int i = 0; i < count; i++) set |= (uint32_t)(entities[i] == query_entity(&it, row)) << i;
        }
    }
    return set;
}

// However the world changes, a cache gives the entities that a fresh search does.
static void caches_agree_with_searches(void) {
    static const char *const expressions[] = {"Red, !Big", "Red(up), ?Big", "Big(self|up)", "Red || Big",
                                              "Big, !Red(up)"};
    enum { ENTITIES = 12 };
    start_world(NULL);
    ecs_id tags[] = {named("Red"), named("Big"), ECS_DISABLED}, entities[ENTITIES];
    ecs_query *cached[COUNT_OF(expressions)], *uncached[COUNT_OF(expressions)];
    for (int i = 0; i < ENTITIES; i++) entities[i] = ecs_new(world);
    for (int i = 0; i < COUNT_OF(expressions); i++) {
        cached[i] = make(expressions[i], CACHE_AUTO);
        uncached[i] = make(expressions[i], CACHE_NONE);
    }
    uint32_t state = 1, seen = 0;
    for (int round = 0; round < 400; round++) {
        uint32_t subject = random_below(&state, ENTITIES), action = random_below(&state, 3);
        ecs_id tag = tags[random_below(&state, 3)];
        if (action == 0)
            ecs_add(world, entities[subject], tag);
        else if (action == 1)
            ecs_remove(world, entities[subject], tag);
        else if (subject)
            ecs_add(world, entities[subject], ecs_pair(ECS_CHILD_OF, entities[random_below(&state, subject)]));
        for (int i = 0; i < COUNT_OF(expressions); i++) {
            uint32_t set = matched_set(cached[i], entities, ENTITIES);
            CHECK(set == matched_set(uncached[i], entities, ENTITIES));
            seen |= set;
        }
    }
    CHECK(seen == (1U << ENTITIES) - 1);
}

// Any jumble of terms is either refused, or can be iterated and printed.
static void any_expression_is_safe(void) {
    static const char *const prefixes[] = {"", "", "", "!", "?", "[in] ", "!{", "{", "and|", "or|", "not|"};
    static const char *const names[] = {"Red", "Big", "Loose", "Switch", "Likes", "IsA",   "ChildOf", "a",
                                        "c",   "*",   "_",     "$x",     "$y",    "$this", "$x.b"};
    static const char *const forms[] = {"%s",          "%s",       "%s(%s)",   "(%s, %s)",
                                        "%s(%s, %s)",  "%s()",     "%s(up)",   "%s(%s|self|up Likes)",
                                        "%s(cascade)", "%s == %s", "%s != %s", "%s ~= \"a\""};
    static const char *const joints[] = {", ", ", ", ", ", " || ", "}, "};
    start_world(NULL);
    ecs_add(world, named("Loose"), ECS_DONT_FRAGMENT);
    ecs_add(world, named("Switch"), ECS_CAN_TOGGLE);
    ecs_add(world, named("Likes"), ECS_TRANSITIVE);
    static const char *const tags[] = {"a", "Red", "a", "Loose", "b", "Red", "c", "Big", "c", "Switch", "d", "Loose"};
    for (int i = 0; i < COUNT_OF(tags); i += 2) give(tags[i], tags[i + 1]);
    relate("a", named("Likes"), "c");
    relate("c", named("Likes"), "d");
    relate("d", ECS_IS_A, "b");
    ecs_new_with_parent(world, named("a"), "b");
    uint32_t state = 7;
    int accepted = 0;
#define PICK(list) (list)[random_below(&state, COUNT_OF(list))]
    for (int round = 0; round < 6000; round++) {
        Text text = {0};
        for (uint32_t terms = 1 + random_below(&state, 3); terms--;) {
            const char *first = PICK(names), *second = PICK(names), *third = PICK(names);
            text_add(&text, PICK(prefixes));
            text_format(&text, PICK(forms), first, second, third);
            text_add(&text, PICK(joints));
        }
        query_refusal refusal = {0};
        ecs_query *query =
            query_create(world, &(query_desc){.expression = text_string(&text), .cache_kind = round % 2}, &refusal);
        CHECK(query ? *query_to_string(query) : *refusal.reason);
        if (!query) continue;
        accepted++;
        query_iter it;
        query_begin(&it, query);
        for (int results = 0; results < 20 && query_next(&it); results++)
            CHECK(!it.count || query_entity(&it, it.count - 1));
        query_end(&it);
        if (query->entity)
            ecs_delete(world, query->entity);
        else
            query_release(query);
    }
    CHECK(accepted > 500);
}

static void unknown_name(void) {
    start_world(NULL);
    make("Missing", CACHE_NONE);
}

static void deleted_query(void) {
    start_with_three_tables();
    ecs_query *query = make("Red", CACHE_AUTO);
    ecs_delete(world, query->entity);
    results(query);
}

int main(void) {
    RUN(operators);
    RUN(variables_join_terms);
    RUN(a_cache_follows_tables_and_ancestors);
    RUN(a_failed_match_names_its_term);
    RUN(text_reads_back_the_same);
    RUN(caches_agree_with_searches);
    RUN(any_expression_is_safe);
    RUN_STOPS(unknown_name, RUN_ABORTED, "no entity named Missing");
    RUN_STOPS(deleted_query, RUN_ABORTED, "has been deleted");
    return finish();
}
