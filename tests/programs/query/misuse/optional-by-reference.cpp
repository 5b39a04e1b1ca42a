// An optional term that has not matched has no value.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };

int main() {
    flecs::world world;
    world.entity().add<Health>();
    world.query_builder<Health, Mass>().term_at(1).optional().each([](Health &, Mass &mass) {
        std::cout << mass.value << "\n"; // aborts here: take a pointer
    });
    std::cout << "END\n";
}
