// Once a world has had threads, a multi_threaded system cannot create entities even on one.
#include <flecs.h>

struct Hp {
    int value;
};
struct Hurt {};

int main() {
    flecs::world world;
    flecs::entity orc = world.entity().set<Hp>({1});
    world.system<Hp>().multi_threaded().each([](flecs::entity e, Hp &) {
        e.world().entity(); // aborts here: cannot be created
    });
    world.set_threads(2);
    world.set_threads(1);
    world.progress();
}
