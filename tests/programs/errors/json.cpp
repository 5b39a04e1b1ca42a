#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().to_json(); // aborts here: not supported here
}
