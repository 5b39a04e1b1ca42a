// A query for singletons alone has no entities.
#include <flecs.h>
#include <iostream>

struct Mass { int value; };

int main() {
    flecs::world world;
    world.component<Mass>().add(flecs::Singleton);
    world.set<Mass>({1});
    world.query<Mass>().each([](flecs::entity, Mass &) {}); // aborts here: matches no entities
    std::cout << "END\n";
}
