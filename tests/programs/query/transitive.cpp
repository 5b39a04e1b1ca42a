// Transitive and reflexive pairs, with either end known or not.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct In {};

int main() {
    flecs::world world;
    world.component<In>().add(flecs::Transitive);
    auto earth = world.entity("Earth"), spain = world.entity("Spain").add<In>(earth);
    auto ann = world.entity("Ann").add<Health>().add<In>(spain);
    world.entity("Bob").add<Health>();
    auto print = [](flecs::iter &it, size_t row) { std::cout << it.entity(row).name() << it.id(it.field_count() - 1).str() << " "; };
    world.query_builder().with<In>(earth).each(print);
    world.query_builder().with<In>(flecs::Wildcard).each(print);
    world.query_builder().with<In>(flecs::Wildcard).build().set_var("this", ann).each(print);
    world.query_builder().with<Health>().with<In>(flecs::Wildcard).each(print);
    world.query_builder().with<In>().second(earth).self().each(print);
    std::cout << "\n";
    auto base = world.prefab("Base");
    world.observer().with(flecs::IsA, flecs::Wildcard).event(flecs::Monitor).each([](flecs::iter &it, size_t) { std::cout << it.event().name() << "\n"; });
    world.entity().add<Health>().add<In>(spain).is_a(base).remove(flecs::IsA, base);
    std::cout << "END\n";
}
