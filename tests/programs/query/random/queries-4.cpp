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
    auto p0 = w.prefab("p0").add<Shared>();
    auto p1 = w.prefab("p1").add<C>().is_a(p0);
    auto p2 = w.prefab("p2").add<A>().is_a(p1);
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
    e4.add<C>();
    e2.add<C>();
    e4.add<D>();
    e1.add<Archer>();
    e3.add<A>();
    e8.add<C>();
    e8.add<Shared>();
    e7.add<A>();
    e1.add<Archer>();
    e8.is_a(p1);
    e3.add<Melee>();
    e4.add<Archer>();
    e3.add<B>();
    e4.add<Likes>(e1);
    e1.add<In>(e0);
    e7.add<A>();
    e4.add<D>();
    e2.child_of(e0);
    e4.add<C>();
    e2.add<D>();
    e9.add<B>();
    e5.add<Owns>(e4);
    e1.add<Owns>(e0);
    e3.add<B>();
    e9.add<Likes>(e2);
    e7.add<A>();
    e8.child_of(e6);
    e3.add<Shared>();
    e7.add<B>();
    e6.add<A>();
    e4.add<B>();
    e6.add<D>();
    e9.add<Owns>(e6);
    e0.add<Shared>();
    e3.add<In>(e0);
    e5.is_a(p1);
    e6.add<C>();
    e5.add<Owns>(e0);
    e4.add<C>();
    e0.is_a(p2);
    e7.add<Shared>();
    e3.add<A>();
    e9.add<B>();
    e8.child_of(e3);
    e2.add<Archer>();
    e7.add<A>();
    e7.child_of(e4);
    std::vector<Case> cases = {
        {"A, D, Unit", false},
        {"A || (Likes, *), Shared, ?Prefab", false},
        {"Unit", true},
        {"B || C, !(ChildOf, *), A || (Likes, e1)", true},
        {"A, Shared(up), ?Shared", true},
        {"A || (Likes, *)", true},
        {"D", false},
        {"B", false},
        {"B, ?A(cascade|desc)", false},
        {"A(up), (ChildOf, *)", false},
        {"B, ?D, Shared(self|up Owns)", true},
        {"C(self|up), C(self|up Owns)", true},
        {"B, ?B(cascade)", false},
        {"Shared(up IsA)", true},
        {"?C, Unit, ?B(up), ?A", false},
        {"B", false},
        {"(*, e1), !Shared(e0)", true},
        {"?B, C(self|up Owns), !C", true},
        {"A(self|up)", true},
        {"Shared", true},
        {"C, B", false},
        {"D", false},
        {"(In, *), A", false},
        {"?B, A, (Likes, _), Unit", false},
        {"Shared || C", false},
        {"Shared, !A", true},
        {"(IsA, p0), ?Disabled", true},
        {"Shared, ?A, !C", false},
        {"?B, B, ?B, A", true},
        {"A, ?B(up)", false},
        {"(Likes, e1), !D", false},
        {"A || C, C, (ChildOf, e0)", true},
        {"C(up Owns), (Likes, *)", true},
        {"?B, D, B, Unit", true},
        {"Unit", false},
        {"Shared", true},
        {"(IsA, p0), ?A(self|up Owns)", true},
        {"D, B, A", true},
        {"C(self|up), Shared(up IsA), ?Unit, ?Prefab", false},
        {"Shared || (Likes, *)", false},
        {"?B, D", false},
        {"Shared, ?C", true},
        {"Shared || (Likes, *), !A", true},
        {"(Owns, *)", true},
        {"A, Shared(self|cascade)", true},
        {"B, A, !B", false},
        {"(Likes, e1)", false},
        {"A, Shared(self|cascade)", false},
        {"B, Shared || D, !Unit, ?Prefab", false},
        {"Shared(up Owns)", true},
        {"C, !B, B", false},
        {"A, ?A(cascade|desc)", true},
        {"?A, Shared, Shared || D, ?A", true},
        {"(Likes, *), ?B, ?Disabled", true},
        {"Shared", true},
        {"A || D, (IsA, p0)", false},
        {"A, A", false},
        {"B(self|up Owns), B(up)", false},
        {"Shared, !A, D", true},
        {"C, Shared, (ChildOf, e0)", true},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e8.enable();
    e4.is_a(p0);
    e8.child_of(e7);
    e9.add<B>();
    e2.child_of(e1);
    e9.remove<A>();
    e1.add<Archer>();
    e2.add<Archer>();
    e3.add<Likes>(e0);
    e5.add<Likes>(e0);
    e2.is_a(p2);
    e9.add<D>();
    e0.remove<B>();
    e6.add<A>();
    e7.add<Likes>(e2);
    e1.add<Melee>();
    e8.child_of(e5);
    e9.add<C>();
    e4.is_a(p0);
    e4.add<B>();
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
