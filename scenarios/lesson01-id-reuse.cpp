// An index is used again
// The next entity gets it, with the version one higher.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.component<Position>();

    auto a = world.entity();
    std::cout << "new: [" << a.type().str() << "]\n";
    a.set_name("A");
    std::cout << "named: [" << a.type().str() << "]\n";
    a.set<Position>({1, 2});
    std::cout << "with Position: ["
        << a.type().str() << "]\n";

    auto b = world.entity("B").set<Position>({3, 4});
    auto c = world.entity("C").set<Position>({5, 6});

    a.destruct();
    auto d = world.entity("D");

    bool same = (uint32_t)d.id() == (uint32_t)a.id();
    std::cout << "D has A's index: " << same << "\n";
    std::cout << "version of a: "
        << flecs::get_generation(a) << "\n";
    std::cout << "version of d: "
        << flecs::get_generation(d) << "\n";
    std::cout << "a is alive: " << a.is_alive() << "\n";
    std::cout << "d is alive: " << d.is_alive() << "\n";

    world.each([](flecs::entity e, Position& p) {
        std::cout << "row " << e.name()
            << " " << p.x << " " << p.y << "\n";
    });
    std::cout << "END\n";
}
