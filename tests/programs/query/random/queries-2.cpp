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
    auto p1 = w.prefab("p1").add<Shared>();
    auto p2 = w.prefab("p2").add<Shared>().add<C>().is_a(p1);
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
    e9.add<Owns>(e6);
    e8.add<Likes>(e1);
    e8.add<In>(e0);
    e5.add<In>(e3);
    e6.add<B>();
    e3.add<B>();
    e8.add<Melee>();
    e6.add<In>(e2);
    e9.add<B>();
    e6.is_a(p1);
    e7.add<In>(e4);
    e8.is_a(p2);
    e7.add<Likes>(e1);
    e7.is_a(p1);
    e2.add<C>();
    e4.add<Likes>(e0);
    e4.add<A>();
    e5.add<In>(e1);
    e1.add<Likes>(e0);
    e4.add<Archer>();
    e2.add<A>();
    e6.add<B>();
    e3.add<A>();
    e0.add<B>();
    e2.add<Likes>(e2);
    e6.add<B>();
    e0.add<A>();
    e4.add<Melee>();
    e8.disable();
    e6.is_a(p0);
    e3.is_a(p1);
    std::vector<Case> cases = {
        {"B, B || C", true},
        {"Shared(self), !A", false},
        {"B, !B", false},
        {"Unit, ?Disabled", false},
        {"A, ?A(cascade|desc)", false},
        {"Shared, B, Unit, ?Prefab", false},
        {"(Owns, $x), $x != e1, ?A", true},
        {"(Likes, *)", true},
        {"B || (Likes, *)", true},
        {"(Likes, e1), A", false},
        {"(Likes, *), (ChildOf, e0)", true},
        {"Shared, (In, $x), Shared($x)", false},
        {"A(up), !A, (Likes, $x)", true},
        {"(ChildOf, e0), !Shared(up)", false},
        {"?Shared, B, B(self|up Owns)", false},
        {"Shared(up Owns), Shared, ?A(self|up)", false},
        {"(Likes, $x), Shared(self), !(ChildOf, *)", false},
        {"B(up Owns), B, !(ChildOf, e0)", true},
        {"(Likes, $x), $this ~= \"1\"", false},
        {"Unit", false},
        {"(In, $x), $this != $x, C", true},
        {"Shared, ?Shared(up IsA), (In, e0)", true},
        {"(IsA, p0)", false},
        {"?A, Unit, !(Likes, *)", true},
        {"D, !B", true},
        {"(Owns, *), !(Owns, *)", true},
        {"(Owns, *), D, ?(ChildOf, *)", false},
        {"(In, e0), Shared, B || D", false},
        {"A || D", false},
        {"B(up), A || D", true},
        {"B || D", true},
        {"D, !A, B || C", true},
        {"(IsA, p0)", false},
        {"(Likes, $x), $this != $x, $this != $x", false},
        {"A(up)", false},
        {"(Owns, *)", true},
        {"?Unit, Shared, !Unit", false},
        {"B(self|up)", true},
        {"B, (Likes, $x)", true},
        {"B, !D", false},
        {"Shared", false},
        {"B(self|up), !A, (ChildOf, e0)", false},
        {"A || C", true},
        {"(Owns, $x)", false},
        {"A(self|up Owns), A, (Likes, *)", false},
        {"B(self|up Owns), !(Owns, *), C", true},
        {"(In, $x)", true},
        {"Shared(self), C(up), ?Prefab", true},
        {"D", true},
        {"B, Shared(up IsA)", true},
        {"(Likes, $x)", false},
        {"(*, e1), ?B, !Shared(up IsA)", true},
        {"(In, $x), ?Prefab", false},
        {"B, ?B(self|cascade)", true},
        {"D, (IsA, *)", true},
        {"A, ?B(cascade|desc)", false},
        {"Shared(self), !(IsA, p0), Unit", false},
        {"A", false},
        {"Shared, A, ?A(e0)", false},
        {"A, ?Shared(self|cascade)", true},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e3.add<A>();
    e5.add<B>();
    e3.add<A>();
    e1.remove<A>();
    e6.add<Likes>(e1);
    e9.add<Archer>();
    e6.add<Melee>();
    e0.add<Melee>();
    e9.remove<D>();
    e4.add<Owns>(e3);
    e9.add<Owns>(e7);
    e7.remove<B>();
    e0.is_a(p0);
    e0.add<A>();
    e8.add<Likes>(e3);
    e3.is_a(p1);
    e8.add<Archer>();
    e2.remove<Shared>();
    e3.add<Melee>();
    e7.add<Owns>(e6);
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
