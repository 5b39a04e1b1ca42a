// A query that was refused cannot be iterated.
#include <flecs.h>
#include <iostream>


int main() {
    flecs::world world;
    auto q = world.query_builder().expr("Missing").build(); // warning here: no entity named Missing
    q.count(); // aborts here: no entity named Missing
    std::cout << "END\n";
}
