// The same program for flecs 4.2
// Two bells are struck through a stage, and each strike queues a ring.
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

    flecs::world stage = world.get_stage(0);
    ding.stage(stage).add<Struck>();
    dong.stage(stage).add<Struck>();
    stage.merge();
}
