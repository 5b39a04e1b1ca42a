#include <flecs.h>

struct Position { int x, y; };

int main() {
    flecs::world world;
    world.component<Position>().add(flecs::OnInstantiate, flecs::Inherit);
    auto ship = world.entity().is_a(world.prefab().set<Position>({1, 2}));
    ship.get_mut<Position>().x++; // aborts here: Use ensure
}
