#include <flecs.h>

struct Position { int x, y; };
struct Speed { int value; };

int main() {
    flecs::world world;
    world.component<Position>("Data");
    world.component<Speed>("Data"); // aborts here: already belongs
}
