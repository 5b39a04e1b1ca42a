// The groups of a cache: by depth for cascade, by a target or a function for group_by, and otherwise just one.
// ---- The order in which groups are listed and deleted
//
// flecs uses the order of a hash table, which programs print: Fibonacci hashing into a power of two of buckets, 1.2 or
// more for each group. In a bucket the newest comes first, and growing the table reverses that.
#include "ecs/query/internal.h"

static uint64_t bucket_of(const query_cache *cache, const cache_group *group) {
    return group->info.id * 0x9E3779B97F4A7C15ULL >> (63 - cache->extra_bucket_bits);
}

// Where the group's bucket starts in the list.
static int bucket_start(const query_cache *cache, const cache_group *group) {
    int low = 0, high = cache->listed.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (bucket_of(cache, cache->listed.items[middle]) < bucket_of(cache, group))
            low = middle + 1;
        else
            high = middle;
    }
    spend(4 + cache->listed.count / 256);
    return low;
}

static void insert_listed(query_cache *cache, cache_group *group) {
    int at = bucket_start(cache, group);
    *VEC_INSERT(cache->listed, at) = group;
}

static void list_group(query_cache *cache, cache_group *group) {
    int count = cache->listed.count;
    if ((count + 1) * 12 / 10 > 2 << cache->extra_bucket_bits) {
        cache_group **old = heap_copy((void *)cache->listed.items, (size_t)count * sizeof(cache_group *));
        cache->extra_bucket_bits++;
        cache->listed.count = 0;
        for (int i = 0; i < count; i++) insert_listed(cache, old[i]);
        heap_free((void *)old);
    }
    insert_listed(cache, group);
}

const query_group_info *query_group_at(const ecs_query *query, int32_t index) {
    return query->cache && index >= 0 && index < query->cache->listed.count ? &query->cache->listed.items[index]->info
                                                                            : NULL;
}

// ---- Membership

static uint64_t group_of(const ecs_query *query, ecs_table *table) {
    const query_cache *cache = query->cache;
    const query_plan *plan = query->plan;
    if (cache->cascade) return (uint64_t)ecs_table_depth(table, cache->cascade->traverse);
    if (plan->callbacks.group_of) return plan->callbacks.group_of(plan->context, table, cache->group_by);
    int at = cache->group_by ? ecs_table_find(table, ecs_pair(cache->group_by, ECS_WILDCARD), 0) : -1;
    if (at < 0) return 0;
    ecs_id target = ecs_second(table->ids[at]);
    return ecs_is_value_pair(table->ids[at]) ? target : ecs_get_alive(query->world, target);
}

// Unless they are ordered, the newest group comes first, and group 0 last.
static cache_group *ensure_group(const ecs_query *query, uint64_t id) {
    query_cache *cache = query->cache;
    cache_group *group = map_get(&cache->groups, id), **link = &cache->first_group;
    if (group) return group;
    for (; *link; link = &(*link)->next) {
        spend(1);
        bool goes_after = !(query->flags & QUERY_GROUPS_ORDERED)   ? !id
                          : query->flags & QUERY_GROUPS_DESCENDING ? id < (*link)->info.id
                                                                   : id > (*link)->info.id;
        if (!goes_after) break;
    }
    group = NEW(cache_group);
    group->info.id = id;
    group->next = *link;
    group->link = link;
    if (*link) (*link)->link = &group->next;
    *link = group;
    map_put(&cache->groups, id, group);
    list_group(cache, group);
    const query_plan *plan = query->plan;
    if (plan->callbacks.group_created) group->info.context = plan->callbacks.group_created(plan->context, id);
    return group;
}

static void drop_group(const ecs_query *query, cache_group *group) {
    if (!group->link) return;
    *group->link = group->next;
    if (group->next) group->next->link = group->link;
    group->link = NULL;
    map_put(&query->cache->groups, group->info.id, NULL);
    int at = bucket_start(query->cache, group);
    while (query->cache->listed.items[at] != group) at++;
    VEC_REMOVE(query->cache->listed, at);
    VEC_FREE(group->entries);
    const query_plan *plan = query->plan;
    if (plan->callbacks.group_deleted)
        plan->callbacks.group_deleted(plan->context, group->info.id, group->info.context);
}

static void note_membership(const ecs_query *query, cache_group *group) {
    group->info.table_count = group->entries.count;
    group->info.match_count++;
    query->cache->version++;
}

void leave_group(const ecs_query *query, cache_entry *entry) {
    cache_group *group = entry->group;
    if (!group) return;
    cache_entry *last = group->entries.items[entry->position] = VEC_LAST(group->entries);
    group->entries.count--;
    last->position = entry->position;
    entry->group = NULL;
    note_membership(query, group);
    if (!group->entries.count) drop_group(query, group);
}

void join_group(const ecs_query *query, cache_entry *entry) {
    cache_group *group = ensure_group(query, group_of(query, entry->table));
    if (group == entry->group) return;
    leave_group(query, entry);
    entry->group = group;
    entry->position = group->entries.count;
    VEC_PUSH(group->entries, entry);
    note_membership(query, group);
}

const query_group_info *query_group(const ecs_query *query, uint64_t group) {
    const cache_group *found = query->cache ? map_get(&query->cache->groups, group) : NULL;
    return found ? &found->info : NULL;
}

void drop_all_groups(const ecs_query *query) {
    while (query->cache->listed.count) drop_group(query, query->cache->listed.items[0]);
}
