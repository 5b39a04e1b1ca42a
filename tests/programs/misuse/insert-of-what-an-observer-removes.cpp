// flecs hands the callback a pointer into another column.
#include <flecs.h>

struct Mana { int value; };

int main() {
    flecs::world world;
    world.observer().with<Mana>().event(flecs::OnAdd).each([](flecs::entity e) { e.remove<Mana>(); });
    world.entity("Mage").insert([](Mana &mana) { mana.value = 5; }); // aborts here: while it was being added
}
