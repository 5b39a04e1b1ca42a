// each() is called per row.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query<Position>().each([](flecs::iter &it, size_t, Position &) {
        it.field<Position>(0); // aborts here: field_at
    });
    std::cout << "END\n";
}
