#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.entity().add(Position{1, 2}); // error here: `set`
}
