// A pipeline needs a thread for each stage.
#include <flecs.h>

struct Hp {
    int value;
};
struct Hurt {};

int main() {
    flecs::world world;
    flecs::entity orc = world.entity().set<Hp>({1});
    world.set_stage_count(2);
    world.progress(); // aborts here: waits for a thread
}
