#include <cstring>
#include <flecs.h>

struct Position { int x, y; };
struct Tag {};

int main() {
    flecs::world world;
    flecs::entity a = world.entity("A").set<Position>({1, 2}), b = world.entity("B").set<Position>({3, 4});
    Position *column = a.table().get<Position>();
    Position &second = column[1];
    b.add<Tag>();
    return second.x; // aborts here: (Position of B) moved to another table with its entity on line 12
}
