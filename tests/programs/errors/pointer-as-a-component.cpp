#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    Position p{1, 2};
    world.entity().set(&p); // error here: a pointer cannot be a component
}
