#include <flecs.h>

int main() {
    flecs::world world;
    auto ship = world.entity();
    auto system = world.system().run([&](flecs::iter &it) {
        ship.mut(it).destruct(); // aborts here: run by hand
    });
    system.run();
}
