// Only the world itself hands out stages.
#include <flecs.h>

struct Hp {
    int value;
};
struct Hurt {};

int main() {
    flecs::world world;
    flecs::entity orc = world.entity().set<Hp>({1});
    world.get_stage(0).get_stage(0); // aborts here: needs the world itself
}
