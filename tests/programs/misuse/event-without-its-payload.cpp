#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    auto ship = world.entity().observe([](Position &) {});
    ship.emit(world.id<Position>().raw_id()); // aborts here: payload
}
