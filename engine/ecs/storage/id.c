#include "ecs/storage/id.h"
#include "ecs/api/calls.h"

static bool is_star(ecs_id entity) { return entity == ECS_WILDCARD || entity == ECS_ANY; }

bool ecs_is_wildcard(ecs_id id) {
    if (!ecs_is_pair(id)) return is_star(id);
    return is_star(ecs_first(id)) || (!ecs_is_value_pair(id) && is_star(ecs_second(id)));
}

bool ecs_id_matches(ecs_id id, ecs_id pattern) {
    if (id == pattern) return true;
    if (!(pattern & ECS_PAIR))
        return (id & ECS_ID_FLAGS) == (pattern & ECS_ID_FLAGS) && is_star(pattern & ~ECS_ID_FLAGS);
    if (ecs_is_value_pair(pattern)) return false;
    uint32_t first = ecs_first(pattern), second = ecs_second(pattern);
    // (Flag, E) stands for every id that names E and carries TOGGLE or AUTO_OVERRIDE.
    if (first == ECS_FLAG)
        return (id & (ECS_TOGGLE | ECS_AUTO_OVERRIDE)) &&
               (ecs_second(id) == second || ((id & ECS_PAIR) && ecs_first(id) == second));
    if (!ecs_is_pair(id) || !ecs_is_pair(pattern)) return false;
    return (is_star(first) || first == ecs_first(id)) &&
           (is_star(second) || (second == ecs_second(id) && !ecs_is_value_pair(id)));
}

void ecs_require_id(ecs_world *world, ecs_id id, const char *operation) {
    if (ecs_is_wildcard(id))
        stop_aborted(CODE_INVALID_ARGUMENT,
                     "Name the exact component or pair. Wildcards work only in queries, has and remove.",
                     "%s cannot take the wildcard %s", ecs_call_name(operation, 0), ecs_label(world, id));
    if (!id || ((id & ECS_PAIR) && (!ecs_first(id) || (!ecs_second(id) && !ecs_is_value_pair(id)))))
        stop_aborted(CODE_INVALID_ARGUMENT,
                     "An empty handle, or a lookup that found nothing, has id 0. Check it before using it.",
                     "%s was given %s", ecs_call_name(operation, 0),
                     id ? "a pair whose relationship or target is 0" : "the id 0");
    if (!(id & ECS_PAIR) && (id & ECS_ID_FLAGS)) ecs_require_alive(world, id & ~ECS_ID_FLAGS, operation);
}

bool ecs_ids_insert(ecs_ids *sorted, ecs_id id) {
    int at = sorted->count;
    while (at && sorted->items[at - 1] > id) at--;
    spend(1 + (sorted->count - at) / 8);
    if (at && sorted->items[at - 1] == id) return false;
    *VEC_INSERT(*sorted, at) = id;
    return true;
}

void ecs_ids_remove(ecs_ids *ids, ecs_id pattern) {
    int kept = 0;
    for (int i = 0; i < ids->count; i++)
        if (!ecs_id_matches(ids->items[i], pattern)) ids->items[kept++] = ids->items[i];
    ids->count = kept;
}

bool ecs_ids_drop(ecs_ids *ids, ecs_id id) {
    // From both ends at once: ids mostly go in the order they came, or in its reverse.
    for (int front = 0, back = ids->count - 1; front <= back; front++, back--) {
        int at = ids->items[front] == id ? front : ids->items[back] == id ? back : -1;
        if (at < 0) continue;
        spend(1 + front / 4 + (ids->count - at) / 64);
        VEC_REMOVE(*ids, at);
        return true;
    }
    spend(ids->count / 8);
    return false;
}

void ecs_ids_append(ecs_ids *to, const ecs_id *ids, int32_t count) {
    spend(count / 4);
    for (int i = 0; i < count; i++) VEC_PUSH(*to, ids[i]);
}

int ecs_patterns_of(ecs_id id, ecs_id patterns[ECS_MAX_PATTERNS]) {
    ecs_id all[] = {ECS_ANY, id, ecs_any_to(ecs_second(id)), ecs_any_of(ecs_first(id)), ecs_any_of(ECS_WILDCARD)};
    int candidates = id == ECS_ANY ? 1 : ecs_is_pair(id) ? ECS_MAX_PATTERNS : 3, count = 0;
    if (!ecs_is_pair(id)) all[2] = ECS_WILDCARD;
    for (int i = 0; i < candidates; i++)
        if (i < 2 || all[i] != id) patterns[count++] = all[i];
    return count;
}
