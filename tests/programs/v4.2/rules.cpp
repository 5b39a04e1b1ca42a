// The smaller rules in which flecs 4.2 differs.
#include <flecs.h>
#include <stdio.h>

struct Hp { int value; };
struct Loose {};
struct Likes {};
struct Ping {};

int main() {
    flecs::world world;
    flecs::world stage = world.get_stage(0);
    printf("%d %s\n", FLECS_VERSION_MINOR, world.entity(flecs::Copy).name().c_str());

    bool is_loud = false;
    world.component<Hp>().on_replace([&](Hp &before, Hp &after) {
        if (is_loud) printf("replace %d %d\n", before.value, after.value);
    });
    auto e = world.entity().set<Hp>({1});
    is_loud = true;
    e.stage(stage).ensure<Hp>().value += 4;
    printf("stored %d\n", e.get<Hp>().value);
    stage.merge();

    world.component<Loose>().add(flecs::DontFragment);
    e.add<Loose>().each([](flecs::id id) { printf("%s\n", id.str().c_str()); });

    auto feature = world.entity(), bundle = world.prefab().add(feature);
    bundle.disable();
    printf("%d %d\n", bundle.enabled(), feature.enabled());

    world.observer().event<Ping>().each([](flecs::entity) { puts("ping"); });
    e.emit<Ping>();

    world.component<Likes>().add(flecs::Relationship);
    world.query_builder().with<Likes>().build(); // warning here: Likes is a relationship

    e.stage(stage).remove<Hp>();
} // warning here: 1 command in the queue of stage 0
