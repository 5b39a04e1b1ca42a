// Exclusive and Symmetric
// Traits change what adding a pair does.
#include <flecs.h>
#include <iostream>

struct DockedAt {};
struct AlliedWith {};

int main() {
    flecs::world world;
    world.component<DockedAt>().add(flecs::Exclusive);
    world.component<AlliedWith>().add(flecs::Symmetric);

    auto earth = world.entity("Earth");
    auto mars = world.entity("Mars");
    auto ship = world.entity("Ship");

    ship.add<DockedAt>(earth);
    ship.add<DockedAt>(mars);
    std::cout << "at Earth: "
        << ship.has<DockedAt>(earth) << "\n";
    std::cout << "at Mars: "
        << ship.has<DockedAt>(mars) << "\n";

    earth.add<AlliedWith>(mars);
    std::cout << "Mars is allied with Earth: "
        << mars.has<AlliedWith>(earth) << "\n";
}
