// The typed calls on components outside tables.
#include <flecs.h>
#include <iostream>

struct Big {
    int v[4];
};
struct Mark {};
struct Link {
    int w;
};

int main() {
    flecs::world w;
    w.component<Big>()
        .on_remove([](flecs::entity e, Big &b) { std::cout << "rm " << e.name() << b.v[0] << "\n"; })
        .add(flecs::Sparse);
    w.component<Mark>().add(flecs::DontFragment);
    w.component<Link>().add(flecs::DontFragment).add(flecs::Exclusive);
    auto a = w.entity("a").set<Big>({{1}}), b = w.entity("b");
    auto &big = a.get_mut<Big>();
    auto t = a.table();
    a.add<Mark>().set<Link>(b, {3});
    std::cout << (t == a.table()) << a.has<Mark>() << a.type().str() << a.target<Link>().name() << a.get<Link>(b).w
              << "\n";
    a.child_of(b).set<Link>(a, {4});
    big.v[0] += 5;
    std::cout << a.has<Link>(b) << a.has<Link>(flecs::Wildcard) << w.count<Mark>() << a.get<Big>().v[0] << "\n";
    a.insert([](Big &x, Link &l) {
        x.v[1] = 2;
        l.w = 8;
    });
    std::cout << a.get([](const Big &x, const Link &l) { std::cout << x.v[1] << l.w; }) << "\n";
    auto c = a.clone();
    std::cout << c.has<Mark>() << c.has<Big>() << "\n";
    c.set_name("c");
    auto r = a.get_ref<Big>();
    a.clear();
    std::cout << r.has() << a.has<Mark>() << "\n";
    b.destruct();
    std::cout << "END\n";
}
