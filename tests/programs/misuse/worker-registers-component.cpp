// The first use of a type registers it, which a worker may not do.
#include <flecs.h>

struct Hp {
    int value;
};
struct Hurt {};

int main() {
    flecs::world world;
    flecs::entity orc = world.entity().set<Hp>({1});
    world.system<Hp>().multi_threaded().each([](flecs::entity e, Hp &) {
        e.add<Hurt>(); // aborts here: `Hurt` cannot be registered
    });
    world.set_threads(2);
    world.progress();
}
