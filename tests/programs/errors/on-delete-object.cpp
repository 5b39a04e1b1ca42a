#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().add(flecs::OnDeleteObject, flecs::Delete); // error here: `OnDeleteTarget`
}
