#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.rule_builder<Position>().build(); // error here: `query_builder`
}
