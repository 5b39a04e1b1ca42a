// Entity observers that enqueue events and delete their entity.
#include <flecs.h>
#include <iostream>
#include <sstream>

struct Damage {
    int amount;
    flecs::entity from;
};
struct Died {};
struct Health {
    int hp;
};
struct Logger {
    std::ostringstream out;
    void operator()(flecs::entity e) { out << e.name() << ";"; }
};
void on_damage(flecs::entity self, Damage &d) {
    auto &h = self.get_mut<Health>();
    h.hp -= d.amount;
    std::cout << d.from.name() << " hits " << self.name() << " -> " << h.hp << "\n";
    if (h.hp <= 0) self.enqueue<Died>();
}

int main() {
    flecs::world w;
    Logger log;
    auto mk = [&](const char *n, int hp) {
        return w.entity(n)
            .set<Health>({hp})
            .observe<Damage>([](flecs::entity e, Damage &d) { on_damage(e, d); })
            .observe<Died>([&log](flecs::entity e) {
                log(e);
                e.destruct();
            });
    };
    auto a = mk("a", 5), b = mk("b", 2);
    b.emit<Damage>({1, a});
    b.emit(Damage{3, a});
    std::cout << b.is_alive() << log.out.str() << "\n";
    w.defer([&] {
        a.enqueue<Damage>({9, a});
        a.enqueue<Damage>({1, a});
    });
    std::cout << a.is_alive() << log.out.str() << "\nEND\n";
}
