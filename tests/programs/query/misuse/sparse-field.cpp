// A sparse component has no column.
#include <flecs.h>
#include <iostream>

struct Health { int value; };

int main() {
    flecs::world world;
    world.component<Health>().add(flecs::Sparse);
    world.entity().add<Health>();
    world.query<Health>().run([](flecs::iter &it) {
        while (it.next()) it.field<Health>(0); // aborts here: field_at
    });
    std::cout << "END\n";
}
