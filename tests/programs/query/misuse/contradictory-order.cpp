// flecs would read past the end of the column.
#include <flecs.h>
#include <iostream>

struct Score { int value; };

int main() {
    flecs::world world;
    for (int i = 0; i < 3; i++) world.entity().set<Score>({i});
    auto always_less = [](flecs::entity_t, const Score *, flecs::entity_t, const Score *) { return -1; };
    world.query_builder<Score>().order_by<Score>(always_less).build(); // aborts here: contradicts itself
    std::cout << "END\n";
}
