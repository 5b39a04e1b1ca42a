// Random queries over a random world, before and after it changes. Each result prints its rows, ids and sources.
#include <flecs.h>
#include <cstring>
#include <iostream>
#include <vector>

struct A { int v; }; struct B { int v; }; struct C {}; struct D {}; struct Shared { int v; };
struct Sparse1 { int v; }; struct Loose { int v; }; struct Loose2 {}; struct Switch { int v; };
struct Likes {}; struct In {}; struct Owns {}; struct Near {}; struct Unit {}; struct Melee {}; struct Archer {};

struct Case { const char *text; bool cached; flecs::query<> query; };

void show(Case &c) {
    std::cout << c.text << (c.cached ? " (cached)" : "") << "\n";
    if (!c.query) { std::cout << "  refused\n"; return; }
    c.query.run([&](flecs::iter &it) {
        while (it.next()) {
            std::cout << " ";
            for (auto row : it) std::cout << " " << it.entity(row).name();
            std::cout << " |";
            for (int f = 0; f < it.field_count() && !std::strpbrk(c.text, "{") && !std::strstr(c.text, "||"); f++) {
                if (!it.is_set(f)) { std::cout << " -"; continue; }
                std::cout << " " << it.id(f).str();
                if (!it.is_self(f)) std::cout << "@" << it.src(f).name();
            }
            for (const char *name : {"x", "y"})
                if (c.query.find_var(name) > 0) std::cout << " " << name << "=" << it.get_var(name).name();
            std::cout << "\n";
        }
    });
}

int main() {
    flecs::world w;
    flecs::log::set_level(-4);
    w.component<A>(); w.component<B>(); w.component<C>(); w.component<D>(); w.component<Likes>();
    w.component<Shared>().add(flecs::OnInstantiate, flecs::Inherit);
    w.component<Sparse1>().add(flecs::Sparse);
    w.component<Loose>().add(flecs::DontFragment); w.component<Loose2>().add(flecs::DontFragment);
    w.component<Near>().add(flecs::DontFragment);
    w.component<Switch>().add(flecs::CanToggle);
    w.component<In>().add(flecs::Transitive);
    w.component<Owns>().add(flecs::Exclusive).add(flecs::Traversable);
    w.component<Unit>(); w.component<Melee>().is_a<Unit>(); w.component<Archer>().is_a<Unit>();
    auto p0 = w.prefab("p0").add<A>();
    auto p1 = w.prefab("p1").add<C>().is_a(p0);
    auto p2 = w.prefab("p2").add<Shared>().add<Shared>().is_a(p1);
    auto e0 = w.entity("e0"); e0.set_alias("e0");
    auto e1 = w.entity("e1"); e1.set_alias("e1");
    auto e2 = w.entity("e2"); e2.set_alias("e2");
    auto e3 = w.entity("e3"); e3.set_alias("e3");
    auto e4 = w.entity("e4"); e4.set_alias("e4");
    auto e5 = w.entity("e5"); e5.set_alias("e5");
    auto e6 = w.entity("e6"); e6.set_alias("e6");
    auto e7 = w.entity("e7"); e7.set_alias("e7");
    auto e8 = w.entity("e8"); e8.set_alias("e8");
    auto e9 = w.entity("e9"); e9.set_alias("e9");
    e6.add<Owns>(e0);
    e5.add<B>();
    e1.add<Shared>();
    e1.add<Sparse1>();
    e6.add<Sparse1>();
    e8.child_of(e6);
    e3.add<Likes>(e0);
    e3.add<Loose>();
    e7.add<Likes>(e1);
    e0.add<A>();
    e9.add<Likes>(e1);
    e7.add<Switch>().enable<Switch>();
    e0.add<Melee>();
    e6.add<Loose>();
    e4.add<Shared>();
    e4.add<C>();
    e0.add<Loose>();
    e6.add<Archer>();
    e7.add<C>();
    e1.add<C>();
    e7.add<Switch>().enable<Switch>();
    e6.add<Sparse1>();
    e4.add<Likes>(e0);
    e4.add<A>();
    e0.add<Near>(e1);
    e3.add<Melee>();
    e8.add<Owns>(e4);
    e8.add<Near>(e1);
    e8.add<Switch>().enable<Switch>();
    e3.add<Archer>();
    e9.add<Loose>();
    e6.add<Melee>();
    e5.add<Near>(e1);
    e7.add<Likes>(e2);
    e5.add<Melee>();
    e9.add<C>();
    e1.add<B>();
    e7.add<Archer>();
    std::vector<Case> cases = {
        {"A, ?B(cascade)", false},
        {"Unit", true},
        {"A, Likes(_, $y)", true},
        {"Shared", true},
        {"B, !Shared(up Owns)", false},
        {"A, ?B(cascade|desc)", true},
        {"Shared(self)", true},
        {"A(self|up)", false},
        {"(Owns, $x)", true},
        {"(In, $x)", true},
        {"Switch, A || C, (In, e0)", false},
        {"A(up Owns)", true},
        {"Loose, ?Prefab", false},
        {"Shared", true},
        {"?B, B", true},
        {"Unit, !Shared(up Owns), B", true},
        {"A, ?B(cascade Owns)", false},
        {"Loose2", false},
        {"Shared(up IsA), (In, e0), Switch", true},
        {"Shared || D, ?(Likes, $x), (ChildOf, e0)", false},
        {"B", true},
        {"B || D, or|p1", true},
        {"B", true},
        {"C(up), ?D, or|p1", true},
        {"C(self|up)", true},
        {"D, or|p1, B || (Likes, e1)", true},
        {"A, B, or|p1", true},
        {"(In, *), Shared, Switch", true},
        {"B || C, B(self|up)", true},
        {"B, Shared(cascade Owns)", false},
        {"Shared(self), ?Loose, B || D", true},
        {"B || C, ?Loose2, (In, $x)", true},
        {"(IsA, p0)", false},
        {"Switch, (Owns, $x), ?(Likes, $x)", false},
        {"A(up), !Loose, (Likes, $x)", false},
        {"A, Shared(cascade Owns)", false},
        {"B", false},
        {"(ChildOf, e0), Shared || (Likes, e1)", true},
        {"Loose, !(In, *), ?B", false},
        {"A || D, Shared(up Owns)", false},
        {"Shared", true},
        {"D, Loose, Shared(up Owns)", true},
        {"A, ?B(cascade Owns)", true},
        {"B || (Likes, *)", false},
        {"Unit, !Shared, !A(self|up)", false},
        {"(Owns, $x)", true},
        {"Switch, (In, e0)", false},
        {"(Owns, $x)", false},
        {"B || (Likes, *), !A, C", true},
        {"Shared, Loose", false},
        {"(Owns, $x), $x != e1, Likes($x, $y)", true},
        {"Switch, !Sparse1", true},
        {"C(up), (In, $x), ?C($x)", false},
        {"(In, $x)", true},
        {"(Likes, e1), A || D", false},
        {"A(up), (ChildOf, $x), ?D", true},
        {"Shared || C", false},
        {"(Likes, $x), or|p1", false},
        {"B, ?A, ?(ChildOf, e0)", true},
        {"Shared(up), Likes($x, $this)", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e8.remove<B>();
    e2.add<A>();
    e7.add<Loose>();
    e3.child_of(e1);
    e3.add<Likes>(e3);
    e8.remove<A>();
    e2.child_of(e1);
    e0.remove<Shared>();
    e2.add<Owns>(e1);
    e5.add<A>();
    e2.add<Melee>();
    e7.remove<Loose>();
    e0.add<A>();
    e8.remove<A>();
    e7.add<C>();
    e2.add<Switch>().disable<Switch>();
    e4.is_a(p1);
    e5.add<Likes>(e2);
    e3.add<In>(e1);
    e2.add<Loose2>();
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
