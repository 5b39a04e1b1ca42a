// Who wins depends on the queue
// An OnAdd default of 100 meets a set to 50, three ways.
#include <flecs.h>
#include <iostream>

struct Health { int value = 0; };
struct Angry {};

int main() {
    flecs::world world;
    world.component<Angry>();

    world.observer<Health>("DefaultHealth")
        .event(flecs::OnAdd)
        .each([](flecs::entity e, Health&) {
            e.set<Health>({100});
        });
    world.observer<Health>("WatchHealth")
        .event(flecs::OnSet)
        .each([](Health& health) {
            std::cout << "  " << health.value << "\n";
        });

    auto a = world.entity("A");
    auto b = world.entity("B");
    auto c = world.entity("C");

    std::cout << "immediate\n";
    a.set<Health>({50});

    std::cout << "queued alone\n";
    world.defer([&] { b.set<Health>({50}); });

    std::cout << "in a batch\n";
    world.defer([&] {
        c.set<Health>({50}).add<Angry>();
    });
}
