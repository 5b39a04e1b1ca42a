#include <flecs.h>

int main() {
    flecs::world world;
    world.to_json(); // aborts here: not supported here
}
