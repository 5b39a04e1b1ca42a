#include <flecs.h>

int main() {
    flecs::world world;
    return world.lookup("Nobody").is_alive(); // aborts here: is_valid
}
