// order_by sorts the tables themselves, again when they change, and leaves ties as quicksort does.
#include <flecs.h>
#include <iostream>
#include <vector>

struct Score { int value; };
struct Enemy {};
int by_score(flecs::entity_t, const Score *a, flecs::entity_t, const Score *b) { return a->value - b->value; }

int main() {
    flecs::world world;
    const int scores[] = {5, 3, 5, 1, 3, 9, 5, 1, 7, 3, 5};
    std::vector<flecs::entity> all;
    for (int i = 0; i < 11; i++) {
        all.push_back(world.entity(("e" + std::to_string(i)).c_str()).set<Score>({scores[i]}));
        if (i % 3 == 0) all.back().add<Enemy>();
    }
    auto print = [](flecs::entity e, const Score &s) { std::cout << e.name() << "=" << s.value << " "; };
    auto show = [&](flecs::query<const Score> q) { q.each(print); std::cout << "\n"; };
    auto up = world.query_builder<const Score>().order_by(by_score).build();
    show(up);
    show(up);
    show(world.query<const Score>());
    all[3].set<Score>({8});
    show(up);
    all[4].get_mut<Score>().value = 20;
    show(up);
    all[4].modified<Score>();
    show(up);
    all[5].destruct();
    world.query<Score>().each([](Score &s) { s.value %= 4; });
    show(up);
    show(world.query_builder<const Score>()
             .order_by<Score>([](flecs::entity_t, const Score *a, flecs::entity_t, const Score *b) { return b->value - a->value; })
             .build());
    show(world.query_builder<const Score>()
             .order_by(0, [](flecs::entity_t a, const void *, flecs::entity_t b, const void *) { return (a > b) - (a < b); })
             .build());
    std::cout << "END\n";
}
