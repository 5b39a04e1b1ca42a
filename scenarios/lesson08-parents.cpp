// Deleting a parent
// Its descendants go with it, the deepest first.
#include <flecs.h>
#include <iostream>

struct Part {};

int main() {
    flecs::world world;

    auto ship = world.entity("Ship").add<Part>();
    auto turret = world.entity("Turret").child_of(ship)
        .add<Part>();
    auto barrel = world.entity("Barrel")
        .child_of(turret).add<Part>();

    world.observer("Scrap").with<Part>()
        .event(flecs::OnRemove)
        .each([](flecs::entity e) {
            std::cout << "scrap " << e.name() << "\n";
        });

    ship.destruct();
    std::cout << "Barrel is alive: "
        << barrel.is_alive() << "\n";
}
