// Groups are listed, and deleted with their query, in the order of flecs's hash table.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Likes {};
uint64_t by_target(flecs::world_t *world, flecs::table_t *table, flecs::id_t id, void *) {
    flecs::id_t match = 0;
    if (ecs_search(world, table, flecs::id(id, flecs::Wildcard), &match) < 0) return 0;
    return std::stoi(flecs::id(world, match).second().name().c_str() + 1);
}

int main() {
    flecs::world world;
    for (int i = 1; i <= 9; i++) world.entity().add<Health>().add<Likes>(world.entity(("g" + std::to_string(i * i)).c_str()));
    auto q = world.query_builder<Health>()
                 .group_by<Likes>(by_target)
                 .on_group_delete([](flecs::world_t *, uint64_t id, void *, void *) { std::cout << id << " "; })
                 .build();
    for (auto group : q.groups()) std::cout << group.first << " ";
    std::cout << "\n";
    q.destruct();
    std::cout << "\n";
    std::cout << "END\n";
}
