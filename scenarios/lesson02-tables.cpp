// Rows move between tables
// Entities with the same components share a table.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Enemy {};

int main() {
    flecs::world world;

    auto a = world.entity("A").set<Position>({1, 1});
    auto b = world.entity("B").set<Position>({2, 2});
    auto c = world.entity("C").set<Position>({3, 3});
    auto d = world.entity("D").set<Position>({4, 4});

    b.set<Position>({20, 20});

    a.set<Velocity>({1, 0});
    a.add<Enemy>();

    b.add<Enemy>();
    b.set<Velocity>({0, 1});

    bool shared = a.table() == b.table();
    std::cout << "A and B share a table: "
        << shared << "\n";

    auto query = world.query<Position>();
    query.each([](flecs::iter& it, size_t row, Position&) {
        flecs::entity e = it.entity(row);
        std::cout << e.name() << " is in row "
            << row << "\n";
    });
}
