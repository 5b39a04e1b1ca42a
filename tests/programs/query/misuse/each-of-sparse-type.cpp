// world.each<T> reads columns.
#include <flecs.h>
#include <iostream>

struct Health { int value; };

int main() {
    flecs::world world;
    world.component<Health>().add(flecs::Sparse);
    world.entity().add<Health>();
    world.each<Health>([](Health &) {}); // aborts here: sparse
    std::cout << "END\n";
}
