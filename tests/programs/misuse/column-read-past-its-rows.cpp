#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    Position *column = world.entity().set<Position>({1, 2}).table().get<Position>();
    return column[1].x; // aborts here: out of range
}
