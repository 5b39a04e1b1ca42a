// When a target dies
// A policy decides the fate of those that point at it.
#include <flecs.h>
#include <iostream>

struct Targets {};
struct CarriedBy {};

int main() {
    flecs::world world;
    world.component<CarriedBy>()
        .add(flecs::OnDeleteTarget, flecs::Delete);

    auto ship = world.entity("Ship");
    auto missile = world.entity("Missile").add<Targets>(ship);
    auto cargo = world.entity("Cargo").add<CarriedBy>(ship);

    ship.destruct();

    std::cout << "Missile is alive: "
        << missile.is_alive() << "\n";
    std::cout << "Missile has a target: "
        << missile.has<Targets>(flecs::Wildcard) << "\n";
    std::cout << "Cargo is alive: "
        << cargo.is_alive() << "\n";
}
