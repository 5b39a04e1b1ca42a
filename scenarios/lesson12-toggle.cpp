// Switching a component off
// A toggle hides it from queries, and keeps its value.
#include <flecs.h>
#include <iostream>

struct Thrust { int power; };

int main() {
    flecs::world world;
    world.component<Thrust>().add(flecs::CanToggle);

    auto a = world.entity("A").set<Thrust>({1})
        .enable<Thrust>();
    auto b = world.entity("B").set<Thrust>({2})
        .enable<Thrust>();

    auto query = world.query<Thrust>();
    auto show = [&](const char *when) {
        std::cout << when << "\n";
        query.each([](flecs::entity e, Thrust& thrust) {
            std::cout << "  " << e.name() << " "
                << thrust.power << "\n";
        });
    };

    a.disable<Thrust>();
    show("A off");
    a.enable<Thrust>();
    show("A on again");
}
