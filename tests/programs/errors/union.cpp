#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().add(flecs::Union); // error here: `DontFragment`
}
