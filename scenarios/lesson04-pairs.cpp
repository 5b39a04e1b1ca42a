// Pairs
// A relationship and a target make one id.
#include <flecs.h>
#include <iostream>

struct Likes {};
struct Eats { int amount; };

int main() {
    flecs::world world;

    auto apples = world.entity("Apples");
    auto pears = world.entity("Pears");
    auto alice = world.entity("Alice");
    auto bob = world.entity("Bob");

    alice.add<Likes>(bob);
    bob.add<Likes>(alice);
    auto liked = alice.target<Likes>();
    std::cout << "Alice likes " << liked.name() << "\n";

    bob.set<Eats>(apples, {2});
    bob.set<Eats>(pears, {5});

    world.query_builder<Eats>()
        .term_at(0).second(flecs::Wildcard)
        .build()
        .each([](flecs::iter& it, size_t row, Eats& eats) {
            std::cout << it.entity(row).name() << " eats "
                << eats.amount << " "
                << it.pair(0).second().name() << "\n";
        });
}
