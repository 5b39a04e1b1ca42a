// Toggles split a table into runs, and an optional field that is off is unset but still has its value.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };

int main() {
    flecs::world world;
    world.component<Health>().add(flecs::CanToggle);
    for (int i = 0; i < 130; i++) {
        auto e = world.entity().set<Health>({i}).add<Mass>().enable<Health>();
        if (i % 50 == 3) e.disable<Health>();
    }
    auto runs = [](flecs::iter &it) {
        while (it.next()) std::cout << it.count() << (it.is_set(1) ? "+ " : "- ");
        std::cout << "\n";
    };
    world.query<Mass, Health>().run(runs);
    world.query_builder<Mass>().without<Health>().build().run(runs);
    world.query_builder<Mass, Health *>().cached().build().run(runs);
    world.query<Mass, Health *>().each([](flecs::iter &it, size_t, Mass &, Health *h) {
        if (!it.is_set(1)) std::cout << h->value << "\n";
    });
    std::cout << "END\n";
}
