// `with` and `scope` inside each other.
#include <flecs.h>
#include <iostream>

struct Enemy {};
struct Level {};
struct Hp {
    int v = 7;
};

int main() {
    flecs::world w;
    auto l1 = w.entity("L1"), l2 = w.entity("L2");
    w.observer().with<Level>(flecs::Wildcard).event(flecs::OnAdd).each([](flecs::iter &it, size_t i) {
        std::cout << "add " << it.entity(i).path() << " " << it.pair(0).second().name() << "\n";
    });
    for (auto l : {l1, l2})
        w.with<Level>(l, [&] {
            w.scope(l, [&] {
                w.entity("orc").add<Enemy>();
                w.entity("door");
                w.prefab("P");
            });
        });
    w.with<Hp>([&] { std::cout << w.entity("hero").get<Hp>().v << w.entity("L1").has<Hp>() << "\n"; });
    std::cout << w.count<Level>(l1) << w.count(flecs::ChildOf, l2) << w.count<Level>(flecs::Wildcard) << "\n";
    w.delete_with<Level>(l1);
    w.remove_all<Level>(flecs::Wildcard);
    std::cout << w.lookup("L1::orc").is_valid() << w.lookup("L2::orc").type().str() << "\nEND\n";
}
