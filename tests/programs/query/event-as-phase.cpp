// Before flecs v3 a system could listen for an event. It still compiles, and never runs.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.system<Position>().kind(flecs::OnAdd).each([](Position &) { std::cout << "called\n"; }); // warning here: observer
    world.entity().add<Position>();
    world.progress();
    std::cout << "END\n";
}
