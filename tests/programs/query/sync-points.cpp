// When queued commands are merged between systems.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Health { int value; };
struct Mass { int value; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({0, 0});
    world.observer<Velocity>().event(flecs::OnAdd).each([](Velocity &) { std::cout << "[velocity] "; });
    world.observer<Health>().event(flecs::OnAdd).each([](Health &) { std::cout << "[health] "; });
    world.observer<Mass>().event(flecs::OnAdd).each([](Mass &) { std::cout << "[mass] "; });
    world.system<Position>().write<Velocity>().each([](flecs::entity e, Position &) { std::cout << "give "; e.add<Velocity>(); });
    world.system<Position>().each([](flecs::entity e, Position &) { std::cout << "unrelated" << e.has<Velocity>() << " "; });
    world.system<Velocity>().each([](Velocity &) { std::cout << "move "; });
    world.system<Position>().without<Health>().out().each([](flecs::entity e, Position &) { std::cout << "heal "; e.add<Health>(); });
    world.system().read<Health>().run([](flecs::iter &it) { std::cout << "count" << it.world().count<Health>() << " "; });
    world.system<Position>().each([](flecs::entity e, Position &) { std::cout << "silent "; e.add<Mass>(); });
    world.system<Mass>().each([](Mass &) { std::cout << "weigh "; });
    world.system().immediate().run([](flecs::iter &it) {
        std::cout << "immediate" << it.world().is_readonly() << it.world().is_deferred() << " ";
        it.world().defer_suspend();
        it.world().entity().add<Mass>();
        it.world().defer_resume();
    });
    world.system<Mass>().each([](Mass &) { std::cout << "again "; });
    for (int i = 0; i < 2; i++) {
        world.progress(1);
        std::cout << "\n";
    }
    std::cout << "END\n";
}
