#include <flecs.h>

int main() {
    flecs::world world;
    world.defer_begin();
    world.release(); // aborts here: defer_end
}
