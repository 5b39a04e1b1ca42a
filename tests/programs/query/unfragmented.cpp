// Components that do not fragment are found in their sparse sets.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };
struct Enemy {};

int main() {
    flecs::world world;
    world.component<Health>().add(flecs::DontFragment);
    flecs::entity all[4];
    for (int i = 0; i < 4; i++) all[i] = world.entity().set<Mass>({i});
    auto both = [](Mass &m, Health *h) { std::cout << m.value << ":" << (h ? h->value : 0) << " "; };
    all[2].set<Health>({7});
    world.query<Mass, Health *>().each(both);
    all[0].set<Health>({5});
    world.query<Mass, Health *>().each(both);
    std::cout << "\n";
    world.each([](Health &h) { std::cout << h.value; });
    world.each([](Health &h, Mass &) { std::cout << h.value; });
    world.query_builder<Health>().without<Enemy>().each([](Health &h) { std::cout << h.value; });
    world.query_builder<Mass>().without<Health>().each([](Mass &m) { std::cout << m.value; });
    std::cout << "\n";
    std::cout << "END\n";
}
