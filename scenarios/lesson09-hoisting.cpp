// An add jumps the queue
// A batch runs at its entity's first command.
#include <flecs.h>
#include <iostream>

struct Hit {};
struct Doomed {};

int main() {
    flecs::world world;
    world.component<Hit>();
    world.component<Doomed>();
    auto early = world.entity("Early");
    auto late = world.entity("Late");

    world.defer_begin();
    early.add<Hit>();
    world.delete_with<Doomed>();
    early.add<Doomed>();
    late.add<Doomed>();
    world.defer_end();

    std::cout << "Early is alive: "
        << early.is_alive() << "\n";
    std::cout << "Late is alive: "
        << late.is_alive() << "\n";
}
