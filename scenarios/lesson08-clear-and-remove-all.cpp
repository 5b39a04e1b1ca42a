// clear, remove_all and delete_with
// Four ways to lose a component, and who is told.
#include <flecs.h>
#include <iostream>

struct Fuel { int litres; };

int main() {
    flecs::world world;
    world.component<Fuel>().on_remove([](Fuel&) {
        std::cout << "  on_remove\n";
    });
    world.observer<Fuel>("Drained").event(flecs::OnRemove)
        .each([](Fuel&) { std::cout << "  OnRemove\n"; });

    std::cout << "remove\n";
    auto a = world.entity("A").set<Fuel>({1});
    a.remove<Fuel>();

    std::cout << "clear\n";
    auto b = world.entity("B").set<Fuel>({2});
    b.clear();

    std::cout << "remove_all\n";
    auto c = world.entity("C").set<Fuel>({3});
    world.remove_all<Fuel>();

    std::cout << "delete_with\n";
    auto d = world.entity("D").set<Fuel>({4});
    world.delete_with<Fuel>();

    std::cout << "b is alive: " << b.is_alive() << "\n";
    std::cout << "b has its name: "
        << (world.lookup("B") == b) << "\n";
}
