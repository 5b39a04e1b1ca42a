// A system that is enabled, made or deleted during a frame takes effect at the next merge.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };

int main() {
    flecs::world world;
    world.entity().add<Position>();
    auto late = world.system<Position>().kind(flecs::PostUpdate).each([](Position &) { std::cout << "late "; });
    late.disable();
    world.system().write(flecs::Wildcard).run([&](flecs::iter &it) {
        std::cout << "once ";
        late.enable();
        it.system().destruct();
    });
    flecs::system made;
    world.system().immediate().run([&](flecs::iter &) {
        if (!made) made = world.system<Position>().each([](Position &) { std::cout << "made "; });
    });
    for (int i = 0; i < 2; i++) {
        world.progress();
        std::cout << "\n";
    }
    std::cout << "END\n";
}
