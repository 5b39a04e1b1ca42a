#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    auto first = world.entity("First").set<Position>({1, 2});
    const Position &p = world.entity("Last").set<Position>({3, 4}).get<Position>();
    first.destruct();
    return p.x; // aborts here: fill the gap
}
