#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.get_mut<Position>()->x = 1; // error here: `try_get_mut`
}
