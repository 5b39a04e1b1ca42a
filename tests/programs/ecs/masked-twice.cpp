// flecs lists what Base passes on while it makes the first instance's child. Shield is masked twice on that way up,
// so the list lacks it, and the second instance inherits Shield without an event.
#include <flecs.h>
#include <stdio.h>

struct Shield { int value; };
struct Armed {};

int main() {
    flecs::world world;
    world.component<Shield>().add(flecs::OnInstantiate, flecs::Inherit);
    auto base = world.prefab("Base").set<Shield>({1});
    auto variant = world.prefab("Variant").is_a(base).set<Shield>({2});
    world.prefab("Part").child_of(variant);
    world.observer<Shield>().event(flecs::OnAdd).each([](flecs::entity e, Shield &) {
        printf("OnAdd Shield %s\n", e.name().c_str());
    });
    auto first = world.entity("First").set<Shield>({3});
    base.add<Armed>();
    first.is_a(variant);
    auto second = world.entity("Second").is_a(base);
    printf("Second has Shield %d\n", second.get<Shield>().value);
    puts("END");
}
