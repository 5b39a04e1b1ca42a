// An async stage must be merged before it goes.
#include <flecs.h>

struct Hp {
    int value;
};
struct Hurt {};

int main() {
    flecs::world world;
    flecs::entity orc = world.entity().set<Hp>({1});
    flecs::world loader = world.async_stage();
    orc.mut(loader).add<Hurt>();
    loader.release(); // aborts here: commands wait
}
