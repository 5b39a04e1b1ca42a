#include "ecs/storage/trait_flags.h"

const ecs_trait ecs_traits[] = {
    {ECS_ON_DELETE, ECS_REMOVE, ECS_ID_DELETE_REMOVES, false},
    {ECS_ON_DELETE, ECS_DELETE, ECS_ID_DELETE_DELETES, false},
    {ECS_ON_DELETE, ECS_PANIC, ECS_ID_DELETE_PANICS, false},
    {ECS_ON_DELETE_TARGET, ECS_REMOVE, ECS_ID_TARGET_REMOVES, false},
    {ECS_ON_DELETE_TARGET, ECS_DELETE, ECS_ID_TARGET_DELETES, false},
    {ECS_ON_DELETE_TARGET, ECS_PANIC, ECS_ID_TARGET_PANICS, false},
    {ECS_ON_INSTANTIATE, ECS_OVERRIDE, ECS_ID_OVERRIDE, false},
    {ECS_ON_INSTANTIATE, ECS_INHERIT, ECS_ID_INHERIT, false},
    {ECS_ON_INSTANTIATE, ECS_DONT_INHERIT, ECS_ID_DONT_INHERIT, false},
    {ECS_WITH, ECS_WILDCARD, ECS_ID_WITH, false},
    {ECS_EXCLUSIVE, 0, ECS_ID_EXCLUSIVE, false},
    {ECS_TRAVERSABLE, 0, ECS_ID_TRAVERSABLE, false},
    {ECS_PAIR_IS_TAG, 0, ECS_ID_PAIR_IS_TAG, false},
    {ECS_CAN_TOGGLE, 0, ECS_ID_CAN_TOGGLE, false},
    {ECS_INHERITABLE, 0, ECS_ID_INHERITABLE, false},
    {ECS_SINGLETON, 0, ECS_ID_SINGLETON, false},
    {ECS_SPARSE, 0, ECS_ID_SPARSE, false},
    {ECS_DONT_FRAGMENT, 0, ECS_ID_DONT_FRAGMENT, false},
    {ECS_TRANSITIVE, 0, ECS_ID_TRANSITIVE, true},
};

uint32_t ecs_trait_flag(ecs_id id) {
    ecs_id first = ecs_is_pair(id) ? ecs_first(id) : id, second = ecs_is_pair(id) ? ecs_second(id) : 0;
    for (int i = 0; first < ECS_BUILTIN_END && i < ECS_TRAIT_COUNT; i++)
        if (ecs_traits[i].first == first &&
            (ecs_traits[i].second == second || (second && ecs_traits[i].second == ECS_WILDCARD)))
            return ecs_traits[i].flag;
    return 0;
}
