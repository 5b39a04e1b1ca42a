#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    const Position *p = world.entity().get<Position>(); // error here: `try_get`
}
