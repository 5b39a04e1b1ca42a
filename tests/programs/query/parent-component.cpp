// Hierarchies stored in the Parent component are matched row by row.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };

int main() {
    flecs::world world;
    auto sun = world.entity("Sun").set<Mass>({100}).add<Health>();
    auto dust = world.entity("Dust").add<Health>();
    auto earth = world.entity(flecs::Parent{sun}, "Earth").add<Health>();
    world.entity(flecs::Parent{dust}, "Mote").add<Health>();
    world.entity(flecs::Parent{sun}, "Mars").add<Health>();
    world.entity(flecs::Parent{earth}, "Moon").add<Health>();
    world.entity("Comet").child_of(sun).add<Health>();
    for (const char *text : {"(ChildOf, Sun)", "Health, (ChildOf, Sun)", "Health, (ChildOf, *)", "Health, Mass(up)", 
                             "Health, !Mass(up)", "Mass(up), Health", "Health, !(ChildOf, *)", "Health, ?Health(cascade)"}) {
        for (auto kind : {flecs::QueryCacheDefault, flecs::QueryCacheAuto}) {
            std::cout << text << ":";
            world.query_builder().expr(text).cache_kind(kind).each([](flecs::entity e) { std::cout << " " << e.name(); });
            std::cout << "\n";
        }
    }
    std::cout << "END\n";
}
