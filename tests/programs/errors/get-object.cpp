#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().get_object(flecs::ChildOf); // error here: `target`
}
