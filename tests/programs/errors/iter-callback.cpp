#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.system<Position>().iter([](flecs::iter &it, Position *p) {}); // error here: `run`
}
