#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    auto ship = world.entity("Ship").set<Position>({1, 2});
    const Position &p = ship.get<Position>();
    ship.destruct();
    return p.x; // aborts here: was deleted with its entity on line 9
}
