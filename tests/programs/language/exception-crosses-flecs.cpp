#include <flecs.h>
#include <stdexcept>

struct Health { int hp; };

int main() {
    flecs::world world;
    world.entity().set<Health>({0});
    try {
        world.each([](Health &) {
            throw std::runtime_error("dead"); // aborts here: "dead" would leave a callback and unwind through flecs
        });
    } catch (const std::exception &) {
    }
}
