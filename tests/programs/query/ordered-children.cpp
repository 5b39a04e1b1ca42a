// A query for the children of a parent that orders them gives them in that order, disabled ones too.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Enemy {};

int main() {
    flecs::world world;
    auto parent = world.entity("Parent").add(flecs::OrderedChildren);
    world.entity("c").add<Health>().child_of(parent);
    world.entity("a").child_of(parent).disable();
    world.entity("b").add<Health>().add<Enemy>().child_of(parent);
    auto print = [](flecs::entity e) { std::cout << e.name(); };
    auto children = world.query_builder().with(flecs::ChildOf, parent).build();
    children.each(print);
    world.query_builder().with(flecs::ChildOf, parent).with<Health>().each(print);
    world.entity(flecs::Parent{parent}, "d").disable();
    children.each(print);
    std::cout << "\n";
    std::cout << "END\n";
}
