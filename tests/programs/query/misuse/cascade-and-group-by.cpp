// cascade uses the groups itself.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Likes {};

int main() {
    flecs::world world;
    world.query_builder<Position>().with<Position>().cascade().group_by<Likes>().build(); // aborts here: both
    std::cout << "END\n";
}
