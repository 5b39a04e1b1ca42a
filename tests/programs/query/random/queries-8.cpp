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
    auto p1 = w.prefab("p1").add<Shared>().add<A>();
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
    e3.is_a(p0);
    e7.add<B>();
    e6.add<C>();
    e8.add<A>();
    e4.add<Owns>(e0);
    e6.child_of(e0);
    e0.add<A>();
    e7.add<In>(e4);
    e2.add<Melee>();
    e3.add<Owns>(e2);
    e7.add<In>(e2);
    e8.child_of(e6);
    e2.child_of(e0);
    e8.is_a(p2);
    e8.add<D>();
    e8.add<Likes>(e0);
    e8.add<A>();
    e4.add<Shared>();
    e4.add<B>();
    e6.add<A>();
    e3.add<Shared>();
    e5.add<Likes>(e2);
    e2.add<Likes>(e2);
    e6.add<Likes>(e1);
    e1.add<Archer>();
    e8.add<B>();
    e9.add<D>();
    e6.add<D>();
    e5.add<B>();
    e0.add<B>();
    e2.add<Owns>(e1);
    e1.add<Melee>();
    e7.add<Melee>();
    e2.add<Likes>(e3);
    e7.add<Melee>();
    e3.add<A>();
    e1.is_a(p0);
    e5.add<Likes>(e2);
    e8.add<D>();
    e8.disable();
    e0.add<Likes>(e0);
    e1.add<In>(e0);
    e3.add<D>();
    e5.add<C>();
    e1.add<C>();
    e3.add<Archer>();
    std::vector<Case> cases = {
        {"(In, *)", false},
        {"C", false},
        {"C, B || C, (IsA, *)", false},
        {"Shared", false},
        {"A || (Likes, *), !C", false},
        {"Shared(up IsA)", true},
        {"A, ?(In, *), ?Prefab", false},
        {"Shared || C", false},
        {"Shared || C", false},
        {"A, !Shared, !Shared, ?Disabled", false},
        {"D, B || (Likes, e1), C(up Owns)", true},
        {"Unit, ?Unit, ?Shared", true},
        {"B, ?B(cascade Owns)", true},
        {"A, ?A(cascade)", false},
        {"Shared, Unit, !C(up Owns)", true},
        {"Shared(up IsA), (IsA, p0)", true},
        {"A || (Likes, *), B || (Likes, e1)", true},
        {"B, ?B(cascade Owns)", true},
        {"Shared, !Shared, ?A(up Owns)", true},
        {"Unit", true},
        {"(In, e0), A || C, !B", true},
        {"A, ?B(cascade Owns)", true},
        {"A", false},
        {"Shared, D", true},
        {"(Likes, *), ?A", true},
        {"Shared(self|up), Shared, !A(e0)", true},
        {"Shared, B(self|up Owns), !C(up)", false},
        {"(Owns, *)", true},
        {"B, Shared", true},
        {"Shared", false},
        {"A, Shared, B", true},
        {"B || D, ?B, (In, e0)", false},
        {"B, (Likes, *), Shared(self|up Owns)", false},
        {"B(up Owns), A, A || D", false},
        {"Shared(up)", false},
        {"B", true},
        {"A, Shared || C, Shared, ?Disabled", false},
        {"A, ?A", false},
        {"A, B || (Likes, e1)", false},
        {"Shared", true},
        {"B, !D, !D", false},
        {"A", true},
        {"Unit, Shared", true},
        {"A, D, C", true},
        {"?A, Shared(up IsA)", true},
        {"D, A(e0), B", false},
        {"A, !A", false},
        {"D, A, (Likes, *)", false},
        {"?Unit, Unit", false},
        {"C, ?B, ?B", false},
        {"Unit, C, ?C(up), ?Disabled", false},
        {"Shared(self), !Likes(e0, *), !D", false},
        {"Shared, Shared || (Likes, e1)", false},
        {"Unit, A(up)", false},
        {"Shared(self|up Owns), A(e0)", true},
        {"A", true},
        {"(Owns, *)", false},
        {"B || D", true},
        {"B, ?A(cascade|desc)", false},
        {"A, B(cascade Owns)", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e2.remove<Shared>();
    e7.add<Owns>(e3);
    e3.remove<Melee>();
    e8.remove<A>();
    e5.enable();
    e0.add<C>();
    e4.add<Shared>();
    e0.add<A>();
    e1.add<Likes>(e3);
    e2.add<A>();
    e4.add<Likes>(e0);
    e1.add<Melee>();
    e3.remove<C>();
    e1.add<In>(e0);
    e6.add<Shared>();
    e5.remove<Archer>();
    e6.remove<C>();
    e7.enable();
    e4.is_a(p1);
    e2.child_of(e0);
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
