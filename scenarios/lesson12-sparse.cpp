// Three kinds of storage
// In the table, beside it, or out of its type.
#include <flecs.h>
#include <iostream>

struct Dense { int value; };
struct Stable { int value; };
struct Loose { int value; };
struct Enemy {};

int main() {
    flecs::world world;
    world.component<Stable>().add(flecs::Sparse);
    world.component<Loose>().add(flecs::DontFragment);

    auto e = world.entity("Ship");
    flecs::table table = e.table();
    auto report = [&](const char *what) {
        bool moved = e.table() != table;
        std::cout << what
            << (moved ? " moves" : " stays") << "\n";
        table = e.table();
    };

    const Dense *dense = e.set<Dense>({1})
        .try_get<Dense>();
    report("Dense");
    const Stable *stable = e.set<Stable>({2})
        .try_get<Stable>();
    report("Stable");
    const Loose *loose = e.set<Loose>({3})
        .try_get<Loose>();
    report("Loose");

    e.add<Enemy>();
    auto kept = [](bool same) {
        return same ? "yes\n" : "no\n";
    };
    std::cout << "same address\n";
    std::cout << "  Dense: "
        << kept(dense == e.try_get<Dense>());
    std::cout << "  Stable: "
        << kept(stable == e.try_get<Stable>());
    std::cout << "  Loose: "
        << kept(loose == e.try_get<Loose>());
}
