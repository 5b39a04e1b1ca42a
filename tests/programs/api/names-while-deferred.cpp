// Naming and scoping entities from inside a system.
#include <flecs.h>
#include <iostream>
#include <string>

struct Spawner {
    int n;
};
struct Minion {};

int main() {
    flecs::world w;
    w.entity("Nest").set<Spawner>({0});
    w.system<Spawner>().each([](flecs::iter &it, size_t i, Spawner &s) {
        auto e = it.entity(i);
        auto world = it.world();
        std::string name = "m" + std::to_string(s.n++ % 2);
        auto kid = world.entity(name.c_str()).child_of(e).add<Minion>();
        std::cout << kid.path() << " " << (e.lookup(name.c_str()) == kid) << kid.has<Minion>() << "\n";
        world.scope(e, [&] { std::cout << world.entity("scoped").path() << "\n"; });
    });
    w.progress();
    w.progress();
    w.each<Minion>([](flecs::entity e, Minion) { std::cout << e.path() << "\n"; });
    std::cout << "END\n";
}
