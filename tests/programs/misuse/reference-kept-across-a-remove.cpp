#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.component<Position>().add(flecs::Sparse);
    auto ship = world.entity("Ship");
    Position &p = ship.ensure<Position>();
    ship.remove<Position>();
    p.x = 1; // aborts here: was removed on line 10
}
