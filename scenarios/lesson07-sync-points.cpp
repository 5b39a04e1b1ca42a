// Sync points
// What one system queues, others see after a merge.
#include <flecs.h>
#include <iostream>

struct Enemy {};
struct Target { int priority; };

int main() {
    flecs::world world;
    world.component<Target>();

    world.system("Aim").with<Enemy>().without<Target>()
        .write<Target>()
        .each([](flecs::entity e) {
            e.set<Target>({1});
            std::cout << "  Aim at " << e.name() << "\n";
        });
    world.system("Radar").with<Enemy>()
        .each([](flecs::entity e) {
            bool locked = e.has<Target>();
            std::cout << "  Radar: "
                << (locked ? "lock\n" : "no lock\n");
        });
    world.system<const Target>("Fire")
        .each([](flecs::entity e, const Target&) {
            std::cout << "  Fire at " << e.name() << "\n";
        });

    world.entity("Buoy").set<Target>({0});
    world.entity("Raider").add<Enemy>();

    for (int frame = 1; frame <= 2; frame++) {
        std::cout << "frame " << frame << "\n";
        world.progress(1);
    }
}
