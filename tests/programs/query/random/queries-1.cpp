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
    auto p1 = w.prefab("p1").add<A>().add<Shared>();
    auto p2 = w.prefab("p2").add<C>().add<A>().is_a(p1);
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
    e6.add<Likes>(e2);
    e7.is_a(p1);
    e9.add<In>(e0);
    e0.add<Near>(e0);
    e0.is_a(p0);
    e6.add<Likes>(e0);
    e7.add<Loose>();
    e3.add<Owns>(e0);
    e6.add<In>(e0);
    e2.add<Switch>().disable<Switch>();
    e8.add<Switch>().disable<Switch>();
    e9.add<Shared>();
    e2.add<Likes>(e1);
    e1.is_a(p1);
    e2.child_of(e1);
    e7.add<Loose>();
    e9.add<Likes>(e1);
    e2.add<Loose2>();
    e3.add<In>(e2);
    e3.add<Likes>(e2);
    e5.add<In>(e4);
    e9.add<Loose2>();
    e2.child_of(e0);
    e6.add<Sparse1>();
    e8.add<Owns>(e6);
    e7.add<Archer>();
    e8.child_of(e5);
    e7.add<Loose>();
    e2.add<Likes>(e0);
    e8.add<A>();
    std::vector<Case> cases = {
        {"Switch", true},
        {"C", true},
        {"B || D, C", true},
        {"A, !(Likes, e1)", true},
        {"Loose, Shared || (Likes, e1), !(ChildOf, _)", true},
        {"A", false},
        {"A", false},
        {"Switch, B, ?Loose", true},
        {"Unit, C, ?Prefab", false},
        {"Shared, !Unit, ?Loose", false},
        {"A, ?A(cascade|desc)", true},
        {"D, ?C", false},
        {"Sparse1", true},
        {"B, A, A", true},
        {"A || D", true},
        {"(Owns, *), A || D, !Loose2", false},
        {"C(up), ?D, ?Prefab", false},
        {"Shared, ?Disabled", false},
        {"Sparse1, D, ?C(self|up)", true},
        {"Loose, C, ?Prefab", false},
        {"Shared || (Likes, *), !Switch, ?Unit", true},
        {"B, B(cascade|desc)", true},
        {"Unit", true},
        {"Loose2, ?B, (ChildOf, _)", false},
        {"Loose2", true},
        {"(In, e0), Likes(e0, *), ?Unit", true},
        {"Loose, !(Near, *), !C", false},
        {"Shared || D, Loose, D", true},
        {"A || (Likes, *), Switch, C", true},
        {"A || (Likes, *), C, Shared || (Likes, e1)", false},
        {"Unit, A, Shared(up IsA)", false},
        {"A(self|up Owns)", false},
        {"D, A, Shared || D", true},
        {"B(up), ?Prefab", true},
        {"C(up Owns), Switch", false},
        {"Switch, ?A(e0)", false},
        {"Shared || D, Loose, ?A(up)", true},
        {"(Near, e1)", true},
        {"B, ?Shared(cascade|desc)", false},
        {"Shared, B, Shared || (Likes, e1)", false},
        {"D, (ChildOf, *), !B", false},
        {"Shared(up IsA)", false},
        {"Loose2, Switch, ?Unit, ?Prefab", true},
        {"Shared(self), (IsA, p0), C", false},
        {"Switch, ?A(self|up), ?(IsA, *)", false},
        {"Shared, ?Sparse1, A(e0)", true},
        {"B", false},
        {"B(up), B", true},
        {"B, !D", true},
        {"A, ?Shared(cascade)", true},
        {"(Near, *), Loose2, !B", true},
        {"Shared, ?(In, *)", true},
        {"A, ?B(cascade Owns)", false},
        {"B, !A, ?Unit, ?Disabled", true},
        {"A || (Likes, *), ?Disabled", true},
        {"B, Shared, ?Shared(up IsA)", true},
        {"C(self|up Owns), D, Shared(up)", false},
        {"A", true},
        {"B, ?B(cascade)", false},
        {"A, Shared(cascade|desc)", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e7.enable();
    e1.child_of(e0);
    e4.child_of(e0);
    e4.enable();
    e6.child_of(e2);
    e1.child_of(e0);
    e5.add<Likes>(e1);
    e9.add<Archer>();
    e9.add<Likes>(e0);
    e2.add<A>();
    e2.add<Switch>().disable<Switch>();
    e6.add<D>();
    e8.remove<B>();
    e5.add<Likes>(e1);
    e4.add<Switch>().disable<Switch>();
    e1.child_of(e0);
    e0.add<Switch>().enable<Switch>();
    e9.remove<Shared>();
    e9.add<Likes>(e1);
    e0.add<B>();
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
