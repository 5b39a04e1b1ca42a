// Workers share each table
// Three threads burn the last fuel of four trucks and two boats.
#include <flecs.h>
#include <iostream>

struct Fuel { int left; };
struct Floats {};
struct Stranded {};

int main() {
    flecs::world world;
    world.component<Stranded>();
    for (auto name : {"Truck1", "Truck2", "Truck3", "Truck4"})
        world.entity(name).set<Fuel>({1});
    for (auto name : {"Boat1", "Boat2"})
        world.entity(name).add<Floats>().set<Fuel>({1});

    world.system<Fuel>("Burn")
        .multi_threaded()
        .each([](flecs::entity e, Fuel& fuel) {
            if (--fuel.left == 0) e.add<Stranded>();
        });
    world.observer("Report")
        .with<Stranded>()
        .event(flecs::OnAdd)
        .each([](flecs::entity e) {
            std::cout << e.name() << " is stranded\n";
        });

    world.set_threads(3);
    world.progress();
}
