// A move leaves pointers behind
// A pointer names a place. A ref follows the entity.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Enemy {};

int main() {
    flecs::world world;

    auto a = world.entity("A").set<Position>({1, 1});
    auto b = world.entity("B").set<Position>({2, 2});

    const Position *pointer = a.try_get<Position>();
    flecs::ref<Position> ref = a.get_ref<Position>();

    a.add<Enemy>();

    bool same = pointer == a.try_get<Position>();
    std::cout << "same address: " << same << "\n";
    std::cout << "the ref reads " << ref->x << "\n";
}
