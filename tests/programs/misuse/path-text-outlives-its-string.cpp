#include <flecs.h>

int main() {
    flecs::world world;
    const char *path = world.entity("Ship").path().c_str();
    return path[0]; // aborts here: flecs::string
}
