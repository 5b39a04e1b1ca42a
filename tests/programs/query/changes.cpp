// What change detection counts as a change.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Health { int value; };
struct Enemy {};
struct Wind { int value; };

int main() {
    flecs::world world;
    world.component<Wind>().add(flecs::Singleton);
    world.set<Wind>({1});
    auto a = world.entity("a").set<Position>({1, 1}).set<Health>({1});
    auto b = world.entity("b").set<Position>({2, 2});
    auto reader = world.query_builder<const Position>().detect_changes().build();
    auto windy = world.query_builder<const Position, const Wind>().detect_changes().build();
    auto check = [&](const char *what) {
        std::cout << what << ": " << reader.changed() << windy.changed() << " ";
        reader.run([](flecs::iter &it) { while (it.next()) std::cout << it.changed(); });
        std::cout << " ";
        windy.run([](flecs::iter &it) { while (it.next()) std::cout << it.changed(); });
        std::cout << "\n";
    };
    check("first");
    check("nothing");
    a.set<Health>({2});
    check("another component");
    b.set<Position>({3, 3});
    check("set");
    b.get_mut<Position>().x++;
    check("get_mut");
    b.modified<Position>();
    check("modified");
    world.set<Wind>({2});
    check("singleton");
    world.query<const Position>().each([](const Position &) {});
    check("read");
    world.query<Position, Health>().each([](Position &, Health &) {});
    check("write");
    world.query<Position>().run([](flecs::iter &it) { while (it.next()) it.skip(); });
    check("skipped");
    a.add<Enemy>();
    check("moved");
    b.destruct();
    check("deleted");
    check("nothing");
    std::cout << "END\n";
}
