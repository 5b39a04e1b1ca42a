#include <flecs.h>

int main() {
    flecs::world world;
    world.system().no_readonly().run([](flecs::iter &) {}); // error here: `immediate`
}
