// The world, or a stage
// In flecs 4.2 the handle decides whether a change waits.
#include <flecs.h>
#include <iostream>

struct Lit {};
struct Spark {};

void show(const char *when, flecs::entity lamp) {
    std::cout << when << ": " << lamp.name() << " is " << (lamp.has<Lit>() ? "lit" : "dark") << "\n";
}

int main() {
    flecs::world world;
    auto hall = world.entity("Hall");
    auto porch = world.entity("Porch");
    auto cellar = world.entity("Cellar").add<Spark>();

    flecs::world stage = world.get_stage(0);
    hall.stage(stage).add<Lit>();
    porch.add<Lit>();
    show("before the merge", hall);
    show("before the merge", porch);
    stage.merge();
    show("after the merge", hall);

    world.system("Ignite").with<Spark>().each([](flecs::entity lamp) {
        lamp.add<Lit>();
        show("in the system", lamp);
    });
    world.progress();
    show("after the frame", cellar);
}
