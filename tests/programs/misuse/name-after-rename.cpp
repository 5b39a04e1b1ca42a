#include <cstdio>
#include <flecs.h>

struct Tag {};

int main() {
    flecs::world world;
    auto first = world.entity("First"), ship = world.entity("Ship");
    const char *name = ship.name();
    // Moving to another table or row leaves the text where it is.
    first.destruct();
    ship.add<Tag>().child_of(world.entity("Fleet"));
    if (name[0] != 'S') return 1;
    ship.set_name("Wreck");
    puts(name); // aborts here: a name that flecs freed when another was set
}
