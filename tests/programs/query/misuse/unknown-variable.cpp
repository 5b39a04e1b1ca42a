// get_var needs a variable of the query.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({3, 4});
    world.query<Position>().run([](flecs::iter &it) {
        while (it.next()) {
            it.get_var("x"); // aborts here: no such variable
        }
    });
    std::cout << "END\n";
}
