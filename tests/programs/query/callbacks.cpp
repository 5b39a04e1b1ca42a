// The forms of callback that each, find and world.each take.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };
struct Enemy {};
struct Frozen {};
struct Eats { int amount; };
struct Apples {};
void print_health(flecs::entity e, const Health &h) { std::cout << e.name() << " has " << h.value << "\n"; }
struct Adder { int amount; void operator()(Health &h) const { h.value += amount; } };

int main() {
    flecs::world world;
    world.entity("a").set<Health>({1}).add<Enemy>();
    world.entity("b").set<Health>({2}).set<Mass>({5});
    world.entity("c").set<Health>({3}).set<Eats, Apples>({7});
    world.prefab("p").set<Health>({9});
    auto all = world.query<Health>();
    all.each(print_health);
    all.each(Adder{10});
    all.each(&print_health);
    all.each([](auto e, auto &h) { std::cout << e.name() << h.value << "\n"; });
    all.each([](flecs::iter &it, size_t row, Health h) { std::cout << it.entity(row).name() << row << it.count() << h.value << "\n"; });
    world.query<const Health, Enemy>().each([](flecs::entity e, const Health &, Enemy) { std::cout << "enemy " << e.name() << "\n"; });
    world.query<Health, const Mass *>().each([](Health &h, const Mass *m) { std::cout << h.value << " " << (m ? m->value : -1) << "\n"; });
    using Diet = flecs::pair<Eats, Apples>;
    world.query<Diet>().each([](Diet d) { d->amount++; });
    world.query<Diet>().each([](flecs::entity e, Eats &d) { std::cout << e.name() << " eats " << d.amount << "\n"; });
    std::cout << all.find([](Health &h) { return h.value == 12; }).name() << "\n";
    std::cout << all.find([](flecs::entity e, Health &) { return e.has<Enemy>(); }).name() << "\n";
    std::cout << bool(all.find([](flecs::iter &, size_t, Health &) { return false; })) << "\n";
    std::cout << all.count() << all.is_true() << all.first().name() << world.query<Frozen>().is_true() << "\n";
    world.each([](flecs::entity e, Health &h, const Mass &m) { std::cout << e.name() << h.value + m.value << "\n"; });
    world.each([](Health &h, Mass *m) { std::cout << h.value << (m != nullptr) << "\n"; });
    world.each<Health>(print_health);
    world.each<Enemy>([](flecs::entity e, Enemy) { std::cout << e.name() << "\n"; });
    world.each(world.pair<Eats>(flecs::Wildcard), [](flecs::entity e) { std::cout << e.name() << "\n"; });
    world.query_builder<const Health>().without<Enemy>().each(print_health);
    std::cout << "END\n";
}
