// Copied or shared
// Instances copy some components and inherit others.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Armor { int value; };

void show(flecs::entity e) {
    std::cout << "  " << e.name() << " "
        << e.get<Health>().value
        << " health, " << e.get<Armor>().value
        << " armor\n";
}

int main() {
    flecs::world world;
    world.component<Armor>()
        .add(flecs::OnInstantiate, flecs::Inherit);

    auto orc = world.prefab("Orc")
        .set<Health>({50}).set<Armor>({5});
    auto grak = world.entity("Grak").is_a(orc);
    auto mog = world.entity("Mog").is_a(orc);

    std::cout << "at first\n";
    show(grak);
    show(mog);

    std::cout << "Mog overrides\n";
    mog.set<Armor>({9});
    show(grak);
    show(mog);

    std::cout << "Orc changes\n";
    orc.set<Health>({80}).set<Armor>({6});
    show(grak);
    show(mog);
}
