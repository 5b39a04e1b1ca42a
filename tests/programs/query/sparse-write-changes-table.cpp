// Iterating a Sparse component for writing counts as a change of everything in the table.
#include <cstdio>
#include <flecs.h>

struct Mana { int value; };
struct Frozen {};

int main() {
    flecs::world world;
    world.component<Mana>().add(flecs::Sparse);
    world.entity("Mage").set<Mana>({1}).add<Frozen>();
    auto frozen = world.query_builder().with<Frozen>().detect_changes().build();
    auto look = [&] {
        printf("%d\n", frozen.changed());
        frozen.run([](flecs::iter &it) { while (it.next()) {} });
    };
    look();
    world.query<const Mana>().each([](const Mana &) {});
    look();
    world.query<Mana>().each([](Mana &) {});
    look();
}
