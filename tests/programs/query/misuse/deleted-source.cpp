// A fixed source has to outlive the query.
#include <flecs.h>
#include <iostream>

struct Health { int value; };

int main() {
    flecs::world world;
    auto boss = world.entity().add<Health>();
    auto q = world.query_builder().with<Health>().src(boss).build();
    boss.destruct();
    q.is_true(); // aborts here: not alive
    std::cout << "END\n";
}
