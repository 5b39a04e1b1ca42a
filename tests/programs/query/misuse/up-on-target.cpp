// up() applies to the source.
#include <flecs.h>
#include <iostream>

struct Likes {};
struct Apples {};

int main() {
    flecs::world world;
    world.query_builder().with<Likes>().second<Apples>().up().build(); // aborts here: source
    std::cout << "END\n";
}
