// A column is one array, so pointers into it can be compared, even stale ones.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Frozen {};

int main() {
    flecs::world world;
    world.component<Position>().on_add([](Position &p) { p = {}; });
    auto a = world.entity().set<Position>({1, 1}), b = world.entity().set<Position>({2, 2});
    const Position *first = a.try_get<Position>(), *second = b.try_get<Position>();
    std::cout << (first + 1 == second) << (first < second) << " " << second - first << " "
              << (const char *)second - (const char *)first << "\n";
    a.add<Frozen>();
    std::cout << (a.try_get<Position>() == first) << (b.try_get<Position>() == first) << "\n";
    a.remove<Frozen>();
    std::cout << (a.try_get<Position>() == second) << "\n";
}
