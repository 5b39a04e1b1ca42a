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
    auto p0 = w.prefab("p0").add<Shared>().add<Shared>();
    auto p1 = w.prefab("p1").add<A>().is_a(p0);
    auto p2 = w.prefab("p2").add<Shared>().add<Shared>();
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
    e2.add<In>(e1);
    e1.add<Near>(e0);
    e6.add<Near>(e0);
    e0.add<Sparse1>();
    e5.add<Near>(e0);
    e2.add<Owns>(e1);
    e0.add<Melee>();
    e2.add<Likes>(e0);
    e2.add<D>();
    e9.add<Melee>();
    e7.add<Loose2>();
    e4.add<Archer>();
    e3.add<Melee>();
    e8.add<Shared>();
    e5.add<Loose>();
    e1.add<Archer>();
    e1.add<B>();
    e7.add<Likes>(e0);
    e1.add<Likes>(e0);
    e3.is_a(p1);
    e0.add<Loose>();
    e7.add<D>();
    e0.add<Shared>();
    e3.child_of(e0);
    e5.add<C>();
    e3.add<Owns>(e2);
    e7.add<Switch>().disable<Switch>();
    e0.add<Archer>();
    e7.child_of(e3);
    e4.add<Likes>(e3);
    e5.is_a(p0);
    e1.add<Likes>(e3);
    e3.add<B>();
    e1.add<In>(e0);
    e3.child_of(e2);
    e0.add<A>();
    e0.add<Likes>(e1);
    e7.add<Switch>().enable<Switch>();
    e1.add<Likes>(e0);
    e5.add<Near>(e2);
    e6.add<B>();
    e8.is_a(p0);
    std::vector<Case> cases = {
        {"Shared || C, Switch, A", true},
        {"(In, $x), !B($x), In($x, $y)", true},
        {"Unit, D, !(Near, e1)", true},
        {"(Likes, $x), Likes($x, $y), Switch", false},
        {"(In, $x)", false},
        {"Switch, (Likes, e1), !(ChildOf, *)", true},
        {"A || D, Switch", true},
        {"Loose", true},
        {"C", false},
        {"A(self|up Owns), ?Shared(up IsA)", false},
        {"Loose", true},
        {"(IsA, p0)", false},
        {"Shared || (Likes, *)", false},
        {"(Likes, *), (Owns, $x)", true},
        {"?Loose2, Loose2, (ChildOf, e0), !Loose", false},
        {"Shared || D", true},
        {"A, B || C, !(Likes, *)", false},
        {"Shared, !Sparse1", true},
        {"B(up)", false},
        {"B", true},
        {"(Likes, *)", false},
        {"(Likes, $x), Shared($x), Likes(e0, *)", false},
        {"(Near, e1), (ChildOf, e0), A", false},
        {"(*, e1)", false},
        {"?Switch, C(self|up), (Likes, $x), !B($x)", true},
        {"(Likes, *)", false},
        {"Unit, (Likes, $x), !B($x)", false},
        {"Shared", true},
        {"B || D", false},
        {"A || D, Shared(self), !A", true},
        {"B", true},
        {"A || C", false},
        {"D, Shared(self)", false},
        {"B", false},
        {"B || (Likes, *), (In, e0)", false},
        {"B(up)", false},
        {"(Likes, $x)", true},
        {"Switch, !Unit", true},
        {"Shared", true},
        {"Shared, B(up), B || C", true},
        {"B || D, (Owns, $x), A($x)", false},
        {"B", true},
        {"A, B(cascade)", true},
        {"(In, $x), A($x), $this != $x", true},
        {"B(up), A || (Likes, e1), !B", false},
        {"Shared || D, Loose2, Shared || (Likes, e1)", false},
        {"(Owns, $x)", false},
        {"A", true},
        {"(Likes, _), !C, ?A", false},
        {"?B, B, !Switch", false},
        {"Shared(self|up), ?A(up), !(Likes, *)", true},
        {"(Likes, _)", true},
        {"Shared(self|up), Switch", false},
        {"A, ?A(self|cascade)", false},
        {"(Near, *)", true},
        {"A, (Likes, _), ?A", true},
        {"(Likes, $x)", false},
        {"?Switch, B(up), Likes(_, $y)", false},
        {"?Switch, B", true},
        {"(Likes, $x), ?B", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e5.child_of(e4);
    e0.add<A>();
    e2.add<B>();
    e8.add<Melee>();
    e6.add<Near>(e2);
    e5.remove<Shared>();
    e7.add<Switch>().disable<Switch>();
    e0.remove<D>();
    e3.is_a(p2);
    e5.remove<Melee>();
    e2.add<Loose2>();
    e3.child_of(e2);
    e6.child_of(e2);
    e0.remove<Archer>();
    e0.add<B>();
    e0.add<Likes>(e2);
    e8.child_of(e7);
    e3.remove<Melee>();
    e1.add<Switch>().enable<Switch>();
    e9.remove<Loose2>();
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
