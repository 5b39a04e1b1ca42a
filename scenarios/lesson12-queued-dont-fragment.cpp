// DontFragment in the queue
// A queued remove and set that are never batched.
#include <flecs.h>
#include <iostream>

struct Foo { int value = 0; };

int main() {
    flecs::world world;
    world.component<Foo>().add(flecs::DontFragment);

    auto e = world.entity("E").set<Foo>({40});

    world.defer_begin();
    e.remove<Foo>();
    e.set<Foo>({50});
    world.defer_end();

    std::cout << "E ends with "
        << e.get<Foo>().value << "\n";
}
