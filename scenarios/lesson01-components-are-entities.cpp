// Components are entities
// A component has a name, and takes tags and traits.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Networked {};

int main() {
    flecs::world world;

    flecs::entity position = world.component<Position>();
    std::cout << position.name() << " has size "
        << position.get<flecs::Component>().size << "\n";

    position.add(flecs::Sparse);
    std::cout << "sparse: "
        << position.has(flecs::Sparse) << "\n";

    position.add<Networked>();
    world.component<Velocity>();
    world.query_builder().with<Networked>().build()
        .each([](flecs::entity e) {
            std::cout << e.name() << " is networked\n";
        });

    auto ship = world.entity("Ship")
        .set<Position>({1, 2});
    std::cout << "Ship: [" << ship.type().str() << "]\n";
    std::cout << "END\n";
}
