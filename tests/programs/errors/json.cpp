#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().to_json(); // error here: not supported here
}
