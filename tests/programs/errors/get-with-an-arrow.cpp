#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    auto p = world.entity().get<Position>();
    return p->x; // error here: `try_get`
}
