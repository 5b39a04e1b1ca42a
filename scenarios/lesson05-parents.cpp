// Parents and paths
// A parent is the target of a ChildOf pair.
#include <flecs.h>
#include <iostream>

int main() {
    flecs::world world;

    auto sun = world.entity("Sun");
    auto earth = world.entity("Earth").child_of(sun);
    auto mars = world.entity("Mars").child_of(sun);
    auto moon = world.entity("Moon").child_of(earth);
    std::cout << moon.path() << "\n";

    auto by_name = world.lookup("Moon");
    auto by_path = world.lookup("Sun::Earth::Moon");
    std::cout << "found by name: "
        << (by_name == moon) << "\n";
    std::cout << "found by path: "
        << (by_path == moon) << "\n";

    moon.child_of(mars);
    std::cout << moon.path() << "\n";

    sun.children([](flecs::entity child) {
        std::cout << "child " << child.name() << "\n";
    });
}
