#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    const Position *p = world.entity().set<Position>({1, 2}).try_get<Position>();
    for (int i = 0; i < 2; i++) world.entity().set<Position>({3, 4});
    return p->x; // aborts here: its column grew
}
