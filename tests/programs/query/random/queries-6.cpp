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
    auto p0 = w.prefab("p0").add<C>();
    auto p1 = w.prefab("p1").add<A>().add<C>().is_a(p0);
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
    e7.is_a(p0);
    e8.is_a(p2);
    e9.is_a(p2);
    e9.child_of(e5);
    e1.child_of(e0);
    e7.child_of(e5);
    e4.add<Owns>(e1);
    e5.add<In>(e1);
    e8.is_a(p0);
    e5.add<Likes>(e3);
    e5.add<Archer>();
    e3.add<Likes>(e1);
    e4.add<B>();
    e9.child_of(e8);
    e0.add<A>();
    e0.add<Likes>(e1);
    e9.add<Archer>();
    e6.add<A>();
    e2.add<Likes>(e2);
    e1.add<Melee>();
    e7.child_of(e4);
    e6.add<A>();
    e3.add<B>();
    e0.add<Likes>(e0);
    e4.child_of(e1);
    e4.add<Shared>();
    e6.add<Melee>();
    e7.add<Melee>();
    e4.add<Shared>();
    e9.add<Melee>();
    e2.add<Likes>(e0);
    e0.add<A>();
    e5.add<Owns>(e3);
    e9.add<In>(e2);
    e4.add<A>();
    e7.add<B>();
    e3.add<A>();
    e1.is_a(p0);
    std::vector<Case> cases = {
        {"A", true},
        {"Shared", false},
        {"Shared, Shared || C", true},
        {"?A, Unit, ?Shared", true},
        {"A, ?B", true},
        {"Shared || D, !Unit, B", false},
        {"(Owns, *), B, (Likes, $x)", true},
        {"Shared || (Likes, *), !Unit, B", false},
        {"A", true},
        {"Unit, ?C(up)", false},
        {"(Likes, _), A, (IsA, *)", true},
        {"(Likes, $x)", false},
        {"(In, *)", true},
        {"A, A, ?D, ?Prefab", true},
        {"Shared || C", false},
        {"Shared(up IsA), !(Likes, *)", true},
        {"(Likes, $x)", true},
        {"(*, e1), ?Shared(up IsA)", false},
        {"C, ?(In, $x)", true},
        {"Shared(self)", false},
        {"A, (In, $x)", false},
        {"(Likes, _)", false},
        {"Shared || C", false},
        {"B", true},
        {"Shared(self|up), !C, A, ?Prefab", false},
        {"A, ?(In, *), !(In, *)", true},
        {"A, ?B(cascade Owns)", true},
        {"(Owns, $x), !(Likes, e1)", false},
        {"C(self|up Owns), B(up), Shared(up)", true},
        {"A, ?B(cascade|desc)", true},
        {"B, ?B(cascade|desc)", false},
        {"D, !(Likes, *)", false},
        {"Shared || C, A || (Likes, e1), Unit", true},
        {"Shared", false},
        {"Unit, A, !A", true},
        {"Shared, (IsA, *), !Shared(e0)", true},
        {"A, ?Shared(self|cascade)", true},
        {"A || (Likes, *), ?Disabled", true},
        {"B", false},
        {"Shared, A || (Likes, e1), !(Likes, e1)", true},
        {"B", true},
        {"A, Shared(up IsA)", false},
        {"(Owns, $x)", true},
        {"(Likes, $x), $x != e1", true},
        {"A, !Unit, and|p0", false},
        {"A(up Owns)", false},
        {"(In, $x), ?Shared(up Owns)", true},
        {"A, ?A(cascade)", true},
        {"?B, D, ?B", false},
        {"Shared, (In, $x)", false},
        {"A, ?B(cascade)", false},
        {"A", true},
        {"?C, Shared, !A, ?C", true},
        {"B, Shared(up IsA), !(Likes, *)", true},
        {"C, !B, ?(In, *)", true},
        {"D, C(self|up)", false},
        {"A, ?Shared(cascade Owns)", true},
        {"A, ?B(cascade)", false},
        {"B || C, $this != e2", false},
        {"Shared(self), (Likes, $x), ?A", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e5.add<In>(e4);
    e6.child_of(e5);
    e0.add<Archer>();
    e9.add<Likes>(e3);
    e4.remove<D>();
    e3.add<Archer>();
    e1.child_of(e0);
    e5.add<Archer>();
    e6.add<Likes>(e1);
    e7.child_of(e4);
    e9.add<Shared>();
    e6.add<Likes>(e1);
    e5.add<Likes>(e1);
    e1.add<B>();
    e3.add<B>();
    e0.add<Melee>();
    e9.remove<A>();
    e5.add<In>(e3);
    e6.add<Owns>(e1);
    e5.child_of(e0);
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
