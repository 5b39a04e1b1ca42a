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
    auto p1 = w.prefab("p1").add<Shared>();
    auto p2 = w.prefab("p2").add<Shared>();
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
    e1.add<Likes>(e1);
    e6.is_a(p2);
    e6.add<A>();
    e2.child_of(e0);
    e6.add<In>(e1);
    e3.add<In>(e1);
    e3.add<B>();
    e0.add<Shared>();
    e7.add<Loose>();
    e1.add<Switch>().enable<Switch>();
    e5.add<In>(e1);
    e8.add<Likes>(e0);
    e8.add<B>();
    e1.add<A>();
    e4.is_a(p2);
    e4.add<Owns>(e0);
    e6.add<A>();
    e5.add<Likes>(e0);
    e5.child_of(e4);
    e5.add<Sparse1>();
    e0.add<A>();
    e5.add<B>();
    e7.add<C>();
    e4.add<Likes>(e1);
    e0.add<A>();
    e6.add<Sparse1>();
    e1.add<Near>(e0);
    e6.add<D>();
    e2.add<A>();
    e0.add<B>();
    e1.add<A>();
    e7.child_of(e2);
    e9.add<Owns>(e5);
    e4.add<B>();
    e1.add<A>();
    e6.add<Loose2>();
    e6.add<In>(e1);
    e4.add<In>(e3);
    e5.add<In>(e2);
    e8.add<B>();
    e3.add<Melee>();
    e9.add<Likes>(e0);
    e2.add<Archer>();
    e1.add<Likes>(e0);
    e8.add<Likes>(e0);
    e9.add<Owns>(e1);
    e3.add<Melee>();
    e7.add<Loose>();
    e0.add<B>();
    std::vector<Case> cases = {
        {"Switch, A, A", true},
        {"B || (Likes, *), Loose2", false},
        {"B, ?A(self|cascade)", false},
        {"?A, D, B", false},
        {"Shared || (Likes, *)", true},
        {"B(up), !Switch, B || D", true},
        {"B, ?B(cascade)", false},
        {"(IsA, p0), D", true},
        {"Shared", false},
        {"B", false},
        {"(Near, e1), !Sparse1, Loose", false},
        {"Unit", false},
        {"Shared || C", true},
        {"B, ?Shared(cascade)", false},
        {"Switch, Loose2, ?B", true},
        {"Sparse1, Shared", true},
        {"B || D, B, Sparse1, ?Disabled", true},
        {"(Near, e1), !Unit", false},
        {"A(up), ?D, Shared", true},
        {"A, ?A(cascade Owns)", true},
        {"Unit, !(In, *), B, ?Prefab", true},
        {"B || C, Shared || C", false},
        {"Shared(up IsA), !Shared, !Loose2", false},
        {"B, ?B(cascade Owns)", true},
        {"A || (Likes, *)", false},
        {"B", true},
        {"C, ?B(up), B", true},
        {"D, Shared, A", false},
        {"(Owns, *), Shared(up)", true},
        {"Unit, ?Disabled", false},
        {"Shared, (Likes, _)", false},
        {"B || C, B, Loose2, ?Prefab", true},
        {"?Unit, Unit", false},
        {"(Likes, e1), ?(ChildOf, _)", true},
        {"Shared || (Likes, *), A || C, Shared || D", false},
        {"Loose, Sparse1", true},
        {"Sparse1, !Switch, ?(*, e1)", true},
        {"(In, *), ?Switch", false},
        {"B || D", true},
        {"?Switch, B(self|up)", false},
        {"C, A", true},
        {"Loose", false},
        {"B(self|up Owns), ?Loose2, !B", true},
        {"A || (Likes, *), ?D", false},
        {"A || D, B || (Likes, e1), ?Loose", true},
        {"A", false},
        {"B", true},
        {"Loose2, Shared", false},
        {"A(up Owns)", false},
        {"B, ?Shared(cascade|desc)", false},
        {"?Shared, C, ?B, Switch", true},
        {"(Owns, *), ?Unit, Unit", true},
        {"A, ?Shared(cascade Owns)", false},
        {"B, ?B(cascade|desc)", true},
        {"B, !Switch, Sparse1, ?Prefab", true},
        {"A, ?Shared(self|cascade)", false},
        {"(ChildOf, e0)", true},
        {"Shared", true},
        {"B || C, Unit", false},
        {"Loose, B, !A", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e7.add<Near>(e0);
    e9.enable();
    e7.remove<Loose2>();
    e3.remove<A>();
    e1.add<A>();
    e1.add<A>();
    e2.remove<Shared>();
    e4.add<Likes>(e0);
    e6.add<Near>(e2);
    e0.add<A>();
    e5.add<Likes>(e2);
    e5.add<Switch>().disable<Switch>();
    e3.child_of(e0);
    e4.add<C>();
    e3.add<D>();
    e5.add<A>();
    e7.child_of(e0);
    e9.add<Likes>(e3);
    e3.child_of(e1);
    e0.remove<Archer>();
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
