#include <flecs.h>

struct Position { int x, y; };
struct Speed { int value; };

int main() {
    flecs::world world;
    auto ship = world.entity().set<Speed, Position>({1});
    return ship.get_second<Position>(world.id<Speed>()).x; // aborts here: holds a Speed
}
