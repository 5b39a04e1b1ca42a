#include <cstring>
#include <flecs.h>

struct Position { int x, y; };
struct Tag {};

int main() {
    flecs::world world;
    flecs::entity a = world.entity("A").set<Position>({1, 2}), b = world.entity("B").set<Position>({3, 4});
    Position *column = a.table().get<Position>();
    memset(column, 0, 3 * sizeof(Position)); // aborts here: out of range
}
