#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    auto ship = world.entity().add<Position>();
    return ship.get<Position>().x > 0; // warning here: never written
}
