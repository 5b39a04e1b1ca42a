#include <flecs.h>

struct Position { int x, y; };
struct Frozen {};

int main() {
    flecs::world world;
    auto ship = world.entity().set<Position>({1, 2});
    ship.set<Position, Frozen>(ship.get<Position>()); // warning here: Copy the value
}
