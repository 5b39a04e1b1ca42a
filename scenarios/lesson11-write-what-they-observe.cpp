// Observers that write what they observe
// They fight with the caller's own value.
#include <flecs.h>
#include <iostream>

struct Health { int value = 0; };
struct Shield { int value = 0; };

int main() {
    flecs::world world;

    world.observer<Health>("DefaultHealth")
        .event(flecs::OnAdd)
        .each([](flecs::entity e, Health&) {
            e.set<Health>({100});
        });
    world.observer<Health>("WatchHealth")
        .event(flecs::OnSet)
        .each([](Health& health) {
            std::cout << "WatchHealth sees "
                << health.value << "\n";
        });
    world.observer<Shield>("WatchShield")
        .event(flecs::OnSet)
        .each([](Shield& shield) {
            std::cout << "WatchShield sees "
                << shield.value << "\n";
        });
    world.observer<Shield>("ResetShield")
        .event(flecs::OnSet)
        .each([](flecs::entity e, Shield& shield) {
            std::cout << "ResetShield sees "
                << shield.value << "\n";
            if (shield.value != 100) e.set<Shield>({100});
        });

    auto a = world.entity("A");
    a.set<Health>({50});
    std::cout << "A ends with "
        << a.get<Health>().value << "\n";

    auto b = world.entity("B");
    b.set<Shield>({50});
    std::cout << "B ends with "
        << b.get<Shield>().value << "\n";
    std::cout << "END\n";
}
