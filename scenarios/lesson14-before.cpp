// A program for flecs 4.1
// Two bells are struck in one defer block, and each strike queues a ring.
#include <flecs.h>
#include <iostream>

struct Struck {};
struct Ringing {};

int main() {
    flecs::world world;
    world.observer().with<Struck>().event(flecs::OnAdd).each([](flecs::entity bell) {
        std::cout << bell.name() << " is struck\n";
        bell.add<Ringing>();
    });
    world.observer().with<Ringing>().event(flecs::OnAdd).each([](flecs::entity bell) {
        std::cout << bell.name() << " rings\n";
    });
    auto ding = world.entity("Ding");
    auto dong = world.entity("Dong");

    world.defer_begin();
    ding.add<Struck>();
    dong.add<Struck>();
    world.defer_end();
}
