// A tick source has to outlive its systems.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    auto timer = world.timer().interval(1);
    world.system().tick_source(timer).run([](flecs::iter &) {});
    timer.destruct();
    world.progress(1); // aborts here: tick source
    std::cout << "END\n";
}
