#include <flecs.h>

struct Position { int x, y; };
struct Frozen {};

int main() {
    flecs::world world;
    auto ship = world.entity("Ship").set<Position>({1, 2});
    Position &p = ship.get_mut<Position>();
    ship.add<Frozen>();
    p.x++; // aborts here: (Position of Ship) moved to another table with its entity on line 10
}
