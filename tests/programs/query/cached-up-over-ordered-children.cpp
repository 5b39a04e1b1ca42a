// flecs finds ordered children one at a time, and caches their whole table for each.
#include <cstdio>
#include <flecs.h>

struct Mana {
    int value;
};
struct Slot {};

int main() {
    flecs::world world;
    auto parent = world.entity().add(flecs::OrderedChildren).set<Mana>({1});
    for (int i = 0; i < 3; i++) world.entity().child_of(parent).add<Slot>();
    auto repeating = world.query_builder().with<Mana>().up().cached().build(); // warning here: several times
    auto uncached = world.query_builder().with<Mana>().up().build();
    auto own_term_first = world.query_builder().with<Slot>().with<Mana>().up().cached().build();
    printf("%d %d %d\n", repeating.count(), uncached.count(), own_term_first.count());
}
