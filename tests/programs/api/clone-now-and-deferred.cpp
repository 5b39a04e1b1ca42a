// What a clone gets, and when.
#include <flecs.h>
#include <iostream>
#include <string>

struct Pos {
    int x;
};
struct Name {
    std::string v;
};
struct Likes {};

int main() {
    flecs::world w;
    w.observer<Pos>().event(flecs::OnAdd).event(flecs::OnSet).each([](flecs::iter &it, size_t, Pos &p) {
        std::cout << it.event().name();
        if (it.event() == flecs::OnSet) std::cout << p.x;
        std::cout << "\n";
    });
    auto parent = w.entity("parent");
    auto base = w.prefab("base").set<Name>({"b"});
    auto a = w.entity("a").child_of(parent).is_a(base).set<Pos>({4}).add<Likes>(parent);
    w.entity("kid").child_of(a);
    auto b = a.clone().set_name("b");
    std::cout << b.path() << " [" << b.type().str() << "] " << b.lookup("kid").is_valid() << b.get<Name>().v << "\n";
    w.defer_begin();
    auto c = a.clone();
    std::cout << c.has<Pos>() << "\n";
    a.set<Pos>({5});
    w.defer_end();
    std::cout << c.get<Pos>().x << "\n";
    auto d = base.clone();
    std::cout << d.has(flecs::Prefab) << "\nEND\n";
}
