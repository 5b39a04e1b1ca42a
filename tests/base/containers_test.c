#include "base/map.h"
#include "base/text.h"
#include "base/vec.h"
#include "support/check.h"

static void map_agrees_with_an_array(void) {
    enum { KEYS = 300 };
    static char marks[KEYS];
    bool present[KEYS] = {0};
    Map map = {0};
    uint32_t random = 1;
    for (int round = 0; round < 20000; round++) {
        random = random * 1664525U + 1013904223U;
        int key = (int)(random >> 8) % KEYS;
        present[key] = random >> 31;
        map_put(&map, (uint64_t)key << 32, present[key] ? &marks[key] : NULL);
        int count = 0;
        for (int i = 0; i < KEYS && round % 50 == 0; i++) {
            CHECK(map_get(&map, (uint64_t)i << 32) == (present[i] ? &marks[i] : NULL));
            count += present[i];
        }
        CHECK(round % 50 || count == map.count);
    }
}

static int by_tens(const void *a, const void *b) { return *(const int *)a / 10 - *(const int *)b / 10; }

static void sort_keeps_equal_items_in_order(void) {
    int items[] = {35, 12, 31, 19, 7, 10, 33}, sorted[] = {7, 12, 19, 10, 35, 31, 33};
    sort_stable(items, COUNT_OF(items), sizeof *items, by_tens);
    CHECK(!memcmp(items, sorted, sizeof items));
}

static void vec_inserts_and_removes_in_order(void) {
    VEC(int) vec = {0};
    for (int i = 0; i < 100; i++) VEC_PUSH(vec, vec.count);
    *VEC_INSERT(vec, 1) = -1;
    VEC_REMOVE(vec, 0);
    CHECK(vec.count == 100 && vec.items[0] == -1 && vec.items[1] == 1 && VEC_LAST(vec) == 99);
}

static void text_takes_long_formats(void) {
    Text text = {0};
    CHECK_TEXT(text_string(&text), "");
    text_format(&text, "%300d", 7);
    text_add(&text, "!");
    CHECK(text.count == 301);
    CHECK_TEXT(text_string(&text) + 298, " 7!");
}

static void allocates_without_end(void) {
    for (;;) heap_alloc(1 << 20);
}

int main(void) {
    RUN(map_agrees_with_an_array);
    RUN(sort_keeps_equal_items_in_order);
    RUN(vec_inserts_and_removes_in_order);
    RUN(text_takes_long_formats);
    RUN_STOPS(allocates_without_end, RUN_LIMIT, "memory limit");
    return finish();
}
