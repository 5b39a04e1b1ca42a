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
    auto p0 = w.prefab("p0").add<A>().add<C>();
    auto p1 = w.prefab("p1").add<C>().add<Shared>();
    auto p2 = w.prefab("p2").add<Shared>().is_a(p1);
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
    e3.add<A>();
    e1.add<D>();
    e0.add<A>();
    e9.add<Near>(e2);
    e5.child_of(e2);
    e9.is_a(p1);
    e9.child_of(e2);
    e7.child_of(e5);
    e2.child_of(e1);
    e8.add<Likes>(e3);
    e1.add<Sparse1>();
    e4.add<Switch>().disable<Switch>();
    e8.add<In>(e7);
    e8.add<Sparse1>();
    e1.add<Switch>().enable<Switch>();
    e6.add<A>();
    e6.add<Loose>();
    e0.add<A>();
    e0.add<A>();
    e7.add<Shared>();
    e7.add<Melee>();
    e8.child_of(e7);
    e4.add<Loose>();
    e8.child_of(e4);
    e1.add<Melee>();
    e5.child_of(e4);
    e6.is_a(p1);
    e3.add<C>();
    e8.add<Likes>(e1);
    e1.add<Near>(e0);
    std::vector<Case> cases = {
        {"(IsA, p0), !A(self|up), (Owns, $x)", true},
        {"A, ?B(cascade|desc)", false},
        {"B, ?B(cascade)", true},
        {"B(up), A", false},
        {"C(up Owns), ?(Likes, $x)", false},
        {"C(up)", false},
        {"Sparse1", true},
        {"A, ?Shared(self|cascade)", true},
        {"D, Loose2, Likes(_, $y)", true},
        {"A || (Likes, *)", false},
        {"Loose2", false},
        {"A", true},
        {"Shared(up Owns)", true},
        {"(Likes, $x), $this != $x", false},
        {"B || (Likes, *), A || (Likes, e1)", false},
        {"B, A(self|cascade)", false},
        {"(Owns, $x)", false},
        {"Shared || D, !Shared", false},
        {"A || (Likes, *), A || C, Shared || C", true},
        {"A, ?Shared(cascade|desc)", false},
        {"Loose2, (In, $x)", true},
        {"(*, e1), A, C", true},
        {"A, ?B(cascade)", false},
        {"A(self|up), Switch, !Shared(e0), ?Prefab", false},
        {"A, A || (Likes, e1), !A", false},
        {"Switch, ?(Near, *), ?Prefab", false},
        {"B, Shared(up), !Loose", false},
        {"(In, $x)", false},
        {"Unit", false},
        {"Shared || D, ?B(up Owns), ?Prefab", false},
        {"A(up)", true},
        {"(Near, e1)", false},
        {"Shared(self|up Owns)", false},
        {"B, ?A(cascade)", false},
        {"Shared(up IsA), (IsA, p0), ?Shared(self|up)", true},
        {"D, !D, Shared", true},
        {"B(up Owns)", false},
        {"(Likes, $x), ?C($x), $this != $x", false},
        {"Shared, A, !Switch", true},
        {"(In, *), (Likes, $x), (In, $x)", false},
        {"Shared(self), ?Shared(self), Shared || D", true},
        {"(Likes, $x), !B($x)", false},
        {"B, B(self|cascade)", true},
        {"Switch, ?A, Loose2", false},
        {"Loose, ?B, A || C", true},
        {"A, A(cascade)", false},
        {"A(self|up), ?Prefab", true},
        {"A, not|p2", false},
        {"?Switch, B(up), A || (Likes, e1), B || (Likes, e1)", false},
        {"(Likes, $x)", false},
        {"Shared(up IsA)", true},
        {"B, Shared(self|cascade)", false},
        {"A", true},
        {"A, B(cascade)", true},
        {"A, ?B(cascade|desc)", false},
        {"(*, e1)", true},
        {"(In, $x), !B", false},
        {"A, B, (IsA, *)", true},
        {"Switch, ?(IsA, *)", true},
        {"D, ?(Likes, $x)", true},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e0.add<A>();
    e3.add<Likes>(e2);
    e3.add<Likes>(e1);
    e3.add<B>();
    e2.child_of(e0);
    e5.add<In>(e1);
    e2.is_a(p0);
    e8.add<Sparse1>();
    e9.add<Near>(e0);
    e9.remove<Shared>();
    e1.is_a(p0);
    e9.add<A>();
    e2.is_a(p1);
    e4.child_of(e2);
    e6.is_a(p1);
    e6.add<Near>(e2);
    e6.add<Loose>();
    e5.add<Loose>();
    e2.add<B>();
    e2.add<Likes>(e1);
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
