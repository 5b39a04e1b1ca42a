// What only watches a program, or only speeds it up, gives one warning and does not stop it.
#include <flecs.h>
#include <iostream>

int main() {
    flecs::world world;
    world.import<flecs::stats>(); // warning here: the stats module is not simulated
    world.set<flecs::Rest>({});   // warning here: the REST server is not simulated
    world.set_threads(4);
    world.system("Tick").run([](flecs::iter &) { std::cout << "tick\n"; });
    world.app().frames(2).run();
}
