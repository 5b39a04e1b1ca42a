// A singleton is one value for all rows.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };

int main() {
    flecs::world world;
    world.component<Mass>().add(flecs::Singleton);
    world.set<Mass>({1});
    world.entity().add<Health>();
    world.entity().add<Health>();
    world.query<Health, const Mass>().run([](flecs::iter &it) {
        while (it.next()) {
            auto mass = it.field<const Mass>(1);
            for (auto row : it) std::cout << mass[row].value << "\n"; // aborts here: use [0]
        }
    });
    std::cout << "END\n";
}
