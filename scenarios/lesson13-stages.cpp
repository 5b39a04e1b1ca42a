// A queue for each stage
// Two stages claim one castle, and a third waits to be asked.
#include <flecs.h>
#include <iostream>

struct Owner { int player; };

int main() {
    flecs::world world;
    world.observer<const Owner>("Claimed")
        .event(flecs::OnSet)
        .each([](flecs::entity e, const Owner& owner) {
            std::cout << e.name() << " goes to player " << owner.player << "\n";
        });
    auto castle = world.entity("Castle");
    auto mill = world.entity("Mill");

    world.set_stage_count(2);
    flecs::world low = world.get_stage(0);
    flecs::world high = world.get_stage(1);
    flecs::world later = world.async_stage();

    world.readonly_begin();
    mill.mut(later).set<Owner>({3});
    castle.mut(high).set<Owner>({2});
    castle.mut(low).set<Owner>({1});
    world.readonly_end();

    std::cout << "Mill has an owner: " << mill.has<Owner>() << "\n";
    later.merge();
}
