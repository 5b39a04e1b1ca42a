#include <flecs.h>

struct Frozen {};

int main() {
    flecs::world world;
    world.component<Frozen>().on_add([](Frozen) {}); // aborts here: only components have hooks
}
