#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    auto ship = world.entity().set<Position>({1, 2});
    auto position = ship.get_ref<Position>();
    ship.remove<Position>();
    return position->x; // aborts here: Check has()
}
