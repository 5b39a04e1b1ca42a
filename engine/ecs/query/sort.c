// order_by: sorts the rows of each table in place, then merges the tables of each group into slices.
#include "ecs/query/internal.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/table.h"

static query_sort_key key_at(const ecs_query *query, const cache_entry *entry, int32_t row) {
    const query_term *term = query->cache->order_term;
    if (row < 0 || row >= entry->table->count) {
        stop_aborted(CODE_INVALID_ARGUMENT,
                     "Return a negative number, 0 or a positive number, as (a > b) - (a < b) does.",
                     "the order_by function contradicts itself, so sorting ran off the end of the table");
    }
    ecs_id entity = entry->table->entities[row];
    ecs_id shared = term && entry->matches ? entry->matches->fields[term->field].source : 0;
    return (query_sort_key){entity, shared ? shared : entity};
}

static int compare(const ecs_query *query, query_sort_key a, query_sort_key b) {
    spend(4);
    return query->plan->callbacks.compare(query->plan->context, a, b);
}

// Quicksort around the middle row, with Hoare's partition. It is not stable, and programs print the order of ties, so
// no other algorithm will do. Returns whether any row moved.
static bool sort_rows(const ecs_query *query, const cache_entry *entry, int32_t low, int32_t high) {
    bool moved = false;
    nest();
    while (low < high) {
        int32_t middle = (low + high) / 2, left = low - 1, right = high + 1;
        query_sort_key pivot = key_at(query, entry, middle);
        for (;;) {
            do left++;
            while (compare(query, key_at(query, entry, left), pivot) < 0);
            do right--;
            while (compare(query, key_at(query, entry, right), pivot) > 0);
            if (left >= right) break;
            key_at(query, entry, right); // the comparison may have deleted rows
            ecs_table_swap_rows(entry->table, left, right);
            moved = true;
        }
        if (right == high) key_at(query, entry, -1);
        moved |= sort_rows(query, entry, low, right);
        low = right + 1;
    }
    unnest();
    return moved;
}

// The first row of each table that has not been placed yet. A count of 0 marks a table that has none left.
typedef VEC(cache_slice) head_list;

// Of equal rows, that of the earlier table comes first.
static int32_t lesser_head(const ecs_query *query, const head_list *heads, int32_t earlier, int32_t later) {
    const cache_slice *a = &heads->items[earlier], *b = &heads->items[later];
    if (!a->count || !b->count) return a->count ? earlier : later;
    return compare(query, key_at(query, a->entry, a->offset), key_at(query, b->entry, b->offset)) > 0 ? later : earlier;
}

// flecs compares the heads of all tables for each row, and a function that is no ordering gives a result that depends
// on just those calls. So does this within each block of tables; the blocks' least rows then play a tournament.
enum { BLOCK_TABLES = 16 };

static int32_t least_in_block(const ecs_query *query, const head_list *heads, int32_t block) {
    int32_t first = block * BLOCK_TABLES, least = first < heads->count ? first : heads->count - 1;
    for (int32_t i = first + 1; i < first + BLOCK_TABLES && i < heads->count; i++)
        least = lesser_head(query, heads, least, i);
    return least;
}

static void merge_group(const ecs_query *query, const cache_group *group) {
    query_cache *cache = query->cache;
    head_list heads = {0};
    for (int i = 0; i < group->entries.count; i++) {
        if (group->entries.items[i]->table->count) VEC_PUSH(heads, (cache_slice){group->entries.items[i], 0, 1});
    }
    int32_t blocks = 1;
    while (blocks * BLOCK_TABLES < heads.count) blocks *= 2;
    VEC_PUSH(heads, (cache_slice){0}); // stands for the blocks that only fill the tournament up
    int32_t *winners = NEW_ARRAY(int32_t, 2 * blocks);
    for (int32_t at = 2 * blocks; --at;)
        winners[at] = at >= blocks ? least_in_block(query, &heads, at - blocks)
                                   : lesser_head(query, &heads, winners[2 * at], winners[2 * at + 1]);
    for (cache_slice *least; (least = &heads.items[winners[1]])->count;) {
        if (cache->slices.count && VEC_LAST(cache->slices).entry == least->entry)
            VEC_LAST(cache->slices).count++;
        else
            VEC_PUSH(cache->slices, *least);
        if (++least->offset >= least->entry->table->count) least->count = 0;
        int32_t block = winners[1] / BLOCK_TABLES, at = blocks + block;
        winners[at] = least_in_block(query, &heads, block);
        while (at /= 2) winners[at] = lesser_head(query, &heads, winners[2 * at], winners[2 * at + 1]);
    }
    heap_free(winners);
    VEC_FREE(heads);
}

// Sorts the tables whose rows, or whose values of the component, have changed since they were last iterated.
void cache_sort(ecs_query *query) {
    query_cache *cache = query->cache;
    const query_term *term = cache->order_term;
    bool changed = cache->version != cache->seen_version;
    cache->is_tracking = true;
    for (const cache_group *group = cache->first_group; group; group = group->next) {
        for (int i = 0; i < group->entries.count; i++) {
            const cache_entry *entry = group->entries.items[i];
            cache_match *match = entry->matches;
            spend(2);
            if (!match_rows_changed(entry, match) && !(term && match_field_changed(query, entry, match, term)))
                continue;
            changed = true;
            if (!entry->table->count) match_mark_seen(query, entry, match);
            if (term && !ecs_table_column(entry->table, term->id)) continue;
            if (sort_rows(query, entry, 0, entry->table->count - 1))
                ECS_REPORT(query->world, REORDER, .table = entry->table);
        }
    }
    if (!changed) return;
    ecs_require_one_thread(query->world, "a query cannot be sorted",
                           "Leave out order_by, or make the system single-threaded.");
    cache->slices.count = 0;
    for (const cache_group *group = cache->first_group; group; group = group->next) merge_group(query, group);
}

bool query_is_sorted(const ecs_query *query) { return query->cache && query->plan->callbacks.compare; }
