// A lost update
// Does a deferred ensure see the one before it?
#include <flecs.h>
#include <iostream>

struct Score { int value = 0; };

int main() {
    flecs::world world;
    auto veteran = world.entity("Veteran").add<Score>();
    auto rookie = world.entity("Rookie");

    world.defer_begin();
    veteran.ensure<Score>().value += 1;
    veteran.ensure<Score>().value += 1;
    rookie.ensure<Score>().value += 1;
    rookie.ensure<Score>().value += 1;
    world.defer_end();

    std::cout << "Veteran "
        << veteran.get<Score>().value << "\n";
    std::cout << "Rookie "
        << rookie.get<Score>().value << "\n";
}
