// A race that you can see
// The workers add up gold in two ways, and one of them is a race.
#include <flecs.h>
#include <iostream>

struct Mine { int gold; };

int total = 0;
int mined[3] = {};

int main() {
    flecs::world world;
    for (int i = 1; i <= 5; i++) {
        auto mine = world.entity();
        mine.set<Mine>({10 * i});
    }

    world.system<const Mine>("Collect")
        .multi_threaded()
        .each([](flecs::entity e, const Mine& mine) {
            int worker = e.world().get_stage_id();
            mined[worker] += mine.gold;
            total += mine.gold;
        });

    world.set_threads(3);
    world.progress();
    for (int worker = 0; worker < 3; worker++)
        std::cout << "worker " << worker << " mined " << mined[worker] << "\n";
}
