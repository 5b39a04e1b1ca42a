// Prefabs and slots that are named by types.
#include <flecs.h>
#include <iostream>

struct Attack {
    int v;
};
struct Ammo {
    int n;
};
struct Turret {
    struct Base {};
    struct Head {};
};
struct Railgun : Turret {
    struct Beam {};
};

int main() {
    flecs::world w;
    w.component<Attack>().add(flecs::OnInstantiate, flecs::Inherit);
    w.prefab<Turret>().set<Attack>({1}).set<Ammo>({9});
    w.prefab<Turret::Base>().slot_of<Turret>();
    w.prefab<Turret::Head>().slot_of<Turret>().set<Ammo>({2});
    w.prefab<Railgun>().is_a<Turret>().set<Attack>({7});
    w.prefab<Railgun::Beam>().slot_of<Railgun>();
    auto g = w.entity("gun").is_a<Railgun>();
    g.children([](flecs::entity c) { std::cout << c.path() << " [" << c.type().str() << "]\n"; });
    std::cout << g.type().str() << "\n"
              << g.target<Turret::Head>().get<Ammo>().n << g.target_for<Attack>(flecs::IsA).name() << "\n";
    g.ensure<Attack>().v++;
    std::cout << g.get<Attack>().v << g.owns<Attack>();
    g.remove<Attack>();
    std::cout << g.get<Attack>().v << "\n";
    w.entity<Railgun>().get_mut<Attack>().v = 20;
    std::cout << g.get<Attack>().v << "\n";
    g.remove(flecs::IsA, w.entity<Railgun>());
    std::cout << g.type().str() << g.has<Attack>() << "\nEND\n";
}
