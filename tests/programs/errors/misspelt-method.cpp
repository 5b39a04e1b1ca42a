#include <flecs.h>

int main() {
    flecs::world world;
    world.entity().destrct(); // error here: `destruct`
}
