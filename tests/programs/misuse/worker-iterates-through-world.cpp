// A worker must iterate a query through its own stage.
#include <flecs.h>

struct Hp {
    int value;
};
struct Hurt {};

int main() {
    flecs::world world;
    flecs::entity orc = world.entity().set<Hp>({1});
    auto everyone = world.query<const Hp>();
    world.system<Hp>().multi_threaded().each([&](Hp &) {
        everyone.each([](const Hp &) {}); // aborts here: through the world itself
    });
    world.set_threads(2);
    world.progress();
}
