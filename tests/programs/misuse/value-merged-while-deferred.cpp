// A value cannot pass from one queue to another.
#include <flecs.h>

struct Hp {
    int value;
};
struct Hurt {};

int main() {
    flecs::world world;
    flecs::entity orc = world.entity().set<Hp>({1});
    flecs::world loader = world.async_stage();
    world.entity().mut(loader).set<Hp>({2});
    world.defer_begin();
    loader.merge(); // aborts here: while the world is deferred
}
