// A query has to know that a component has subtypes.
#include <flecs.h>
#include <iostream>

struct Enemy {};
struct Frozen {};

int main() {
    flecs::world world;
    auto q = world.query_builder().with<Enemy>().build();
    world.component<Frozen>().is_a<Enemy>(); // aborts here: Inheritable
    std::cout << "END\n";
}
