// Variables, pages and workers.
#include <flecs.h>
#include <iostream>

struct Score { int value; };
struct Enemy {};
struct Likes {};

int main() {
    flecs::world world;
    for (int i = 0; i < 7; i++) {
        auto e = world.entity().set<Score>({i}).add<Likes>(world.entity(i % 2 ? "Odd" : "Even"));
        if (i > 4) e.add<Enemy>();
    }
    auto print = [](const Score &s) { std::cout << s.value << " "; };
    auto q = world.query_builder<const Score>().with<Likes>("$kind").build();
    q.set_var("kind", world.lookup("Odd")).each(print);
    q.iter().set_var(q.find_var("kind"), world.lookup("Even")).each(print);
    std::cout << q.set_var("kind", world.lookup("Odd")).count() << "\n";
    q.set_var("this", q.first()).each(print);
    q.set_var("this", q.first().table()).each(print);
    std::cout << "\n";
    q.page(1, 4).each(print);
    std::cout << "\n";
    q.worker(0, 2).each(print);
    q.worker(1, 2).each(print);
    std::cout << "\n";
    q.run([](flecs::iter &it) {
        while (it.next()) {
            std::cout << it.get_var("kind").name() << "\n";
            it.fini();
            break;
        }
    });
    flecs::query<const Score> copy;
    std::cout << bool(copy);
    copy = q;
    auto named = world.query<const Score>("Scores");
    std::cout << bool(copy) << copy.count() << named.entity().name() << world.query(named.entity()).count() << "\n";
    named.destruct();
    std::cout << bool(world.lookup("Scores")) << "\n";
    std::cout << "END\n";
}
