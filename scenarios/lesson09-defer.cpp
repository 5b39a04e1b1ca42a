// Operations wait in a queue
// While deferred, changes of table wait for the merge.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Shield { int value; };
struct Angry {};

int main() {
    flecs::world world;
    world.component<Shield>();
    world.component<Angry>();
    auto orc = world.entity("Orc").set<Health>({50});
    auto rat = world.entity("Rat");

    auto show = [&](const char *when) {
        std::cout << when << "\n"
            << "  Health "
            << orc.get<Health>().value << "\n"
            << "  has Shield "
            << orc.has<Shield>() << "\n"
            << "  Rat alive " << rat.is_alive() << "\n";
    };

    world.defer_begin();
    orc.set<Shield>({5});
    orc.add<Angry>();
    orc.set<Health>({40});
    rat.destruct();
    rat.add<Angry>();
    show("before the merge");
    world.defer_end();
    show("after the merge");
}
