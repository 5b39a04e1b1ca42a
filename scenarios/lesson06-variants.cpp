// Variants and children
// A prefab can build on another, and have children.
#include <flecs.h>
#include <iostream>

struct Speed { int value; };
struct Damage { int value; };

int main() {
    flecs::world world;

    auto ship = world.prefab("Ship").set<Speed>({10});
    world.prefab("Turret").child_of(ship)
        .set<Damage>({3});
    auto scout = world.prefab("Scout").is_a(ship)
        .set<Speed>({25});

    auto swift = world.entity("Swift").is_a(scout);

    world.each([](flecs::entity e, Speed& speed) {
        std::cout << e.path() << " has speed "
            << speed.value << "\n";
    });
    world.each([](flecs::entity e, Damage& damage) {
        std::cout << e.path() << " does "
            << damage.value << "\n";
    });
}
