// An index is used again
// A deleted entity's index is handed out again, with its version one higher.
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
    std::cout << "with Position: [" << a.type().str() << "]\n";

    auto b = world.entity("B").set<Position>({3, 4});
    auto c = world.entity("C").set<Position>({5, 6});

    a.destruct();
    auto d = world.entity("D");

    std::cout << "D has A's index: " << ((uint32_t)d.id() == (uint32_t)a.id()) << "\n";
    std::cout << "version of a: " << flecs::get_generation(a) << "\n";
    std::cout << "version of d: " << flecs::get_generation(d) << "\n";
    std::cout << "a is alive: " << world.is_alive(a) << "\n";
    std::cout << "d is alive: " << world.is_alive(d) << "\n";

    world.each([](flecs::entity e, Position& p) {
        std::cout << "row " << e.name() << " " << p.x << " " << p.y << "\n";
    });
    std::cout << "END\n";
}
