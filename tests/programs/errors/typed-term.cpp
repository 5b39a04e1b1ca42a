#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.query_builder().term<Position>().build(); // error here: `with
}
