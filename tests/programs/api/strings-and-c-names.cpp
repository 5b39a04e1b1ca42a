// flecs::string, doc names, and the C names that C++ programs use.
#include <flecs.h>
#include <cstdio>
#include <iostream>
#include <map>
#include <string>

struct Position { int x; };

int main() {
    flecs::world world;
    auto moon = world.entity("Earth::Moon");
    flecs::string path = moon.path();
    std::string name(moon.name());
    std::cout << (path == "::Earth::Moon") << (moon.name() != "Moon") << (moon.name() == moon.name())
              << path.contains("rth") << path.size() << " " << name + "!" << "\n";
    std::cout << moon.doc_name() << (moon.doc_brief() == nullptr) << "\n";
    moon.set_doc_name("The Moon").set_doc_brief("Grey");
    std::cout << moon.doc_name() << " " << moon.doc_brief() << "\n";

    ecs_entity_t earth = ecs_lookup(world, "Earth");
    ecs_id_t pair = ecs_pair(EcsChildOf, earth);
    ecs_assert(ECS_IS_PAIR(pair), ECS_INVALID_PARAMETER, "a pair");
    printf("%d %d %s\n", ecs_has_id(world, moon, pair), ECS_PAIR_SECOND(pair) == earth, ecs_get_name(world, earth));
    ecs_add_id(world, moon, world.id<Position>());
    std::map<flecs::entity, int> order{{moon, 1}, {moon.parent(), 2}};
    std::cout << order[moon] << moon.has<Position>() << "\n";

    auto e = world.entity().set<Position>({4}).set(1.5);
    auto [position, weight] = e.get_mut_n<Position, double>();
    position.x++;
    std::cout << e.get<Position>().x << " " << weight << "\n";
    ecs_delete(world, earth);
    std::cout << moon.is_alive() << "\n";
}
