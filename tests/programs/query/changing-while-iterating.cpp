// A cached query reaches tables that are made while it is iterated; an uncached one does not.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Enemy {};
struct Frozen {};

int main() {
    flecs::world world;
    world.entity("a").add<Position>();
    world.entity("b").add<Position>().add<Enemy>();
    world.entity("x").add<Position>().add<Frozen>();
    auto visit = [&](flecs::query<Position> q, const char *name) {
        bool first = true;
        q.each([&](flecs::entity e, Position &) {
            std::cout << e.name() << " ";
            if (first) world.entity(name).add(world.entity()).add<Position>();
            first = false;
        });
        std::cout << "\n";
    };
    visit(world.query<Position>(), "c");
    visit(world.query_builder<Position>().cached().build(), "d");
    std::cout << "END\n";
}
