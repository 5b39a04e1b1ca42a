// Nearly everything is an entity
// Tag six kinds of thing, and find them with one query.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Enemy {};
struct Likes {};
struct Mine {};

int main() {
    flecs::world world;

    auto query = world.query<Position>("AQuery");
    auto system = world.system<Position>("ASystem")
        .each([](Position&) {});
    auto observer = world.observer<Position>("AnObserver")
        .event(flecs::OnSet)
        .each([](Position&) {});

    world.component<Enemy>().add<Mine>();
    world.component<Likes>().add<Mine>();
    world.prefab("APrefab").add<Mine>();
    query.entity().add<Mine>();
    system.add<Mine>();
    observer.add<Mine>();

    // A query skips prefabs unless it mentions them.
    world.query_builder()
        .with<Mine>()
        .with(flecs::Prefab).optional()
        .build()
        .each([](flecs::entity e) {
            std::cout << "found " << e.name() << "\n";
        });
}
