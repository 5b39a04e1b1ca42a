// Where defaults and clamps belong
// A constructor for the default, a hook for the range.
#include <flecs.h>
#include <iostream>

struct Health { int value = 100; };
struct Boss {};

int main() {
    flecs::world world;
    world.component<Health>().on_set([](Health& health) {
        if (health.value > 100) health.value = 100;
    });

    world.observer<Health>("WatchHealth")
        .event(flecs::OnSet)
        .each([](Health& health) {
            std::cout << "WatchHealth sees "
                << health.value << "\n";
        });
    world.observer<Health>("BossBar").with<Boss>()
        .event(flecs::OnSet)
        .each([](Health& health) {
            std::cout << "BossBar sees "
                << health.value << "\n";
        });

    auto orc = world.entity("Orc").add<Health>();
    std::cout << "starts with "
        << orc.get<Health>().value << "\n";
    orc.set<Health>({250});
    orc.set<Health>({50});

    orc.add<Boss>();
}
