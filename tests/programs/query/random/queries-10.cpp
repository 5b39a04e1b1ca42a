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
    auto p2 = w.prefab("p2").add<Shared>().add<C>();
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
    e8.add<D>();
    e0.add<A>();
    e9.add<C>();
    e7.is_a(p2);
    e5.add<Melee>();
    e9.add<B>();
    e2.add<Owns>(e1);
    e8.child_of(e3);
    e5.add<A>();
    e9.child_of(e2);
    e3.add<Melee>();
    e4.is_a(p0);
    e2.add<Likes>(e2);
    e9.add<Melee>();
    e2.add<Owns>(e1);
    e6.add<B>();
    e9.add<C>();
    e7.add<B>();
    e2.child_of(e1);
    e6.add<A>();
    e5.add<Melee>();
    e6.add<B>();
    e8.add<Likes>(e0);
    e1.add<Shared>();
    e2.add<Likes>(e2);
    e8.add<Archer>();
    e7.add<Owns>(e3);
    e0.add<A>();
    e0.add<A>();
    e9.child_of(e7);
    e2.child_of(e1);
    std::vector<Case> cases = {
        {"Shared, (ChildOf, $x), Shared($x), ?Prefab", false},
        {"?Unit, A, C", false},
        {"(In, $x), Likes($x, $y)", false},
        {"(In, $x), Likes(e0, *)", false},
        {"A, B || (Likes, e1), !(Likes, _)", true},
        {"C, (ChildOf, $x)", false},
        {"Shared, Shared || (Likes, e1), Shared(e0)", false},
        {"C(up), ?(ChildOf, *), ?B(self|up)", false},
        {"A, A(self|cascade)", false},
        {"Shared(self|up), !(In, *), Shared(self), ?Disabled", true},
        {"B || C", false},
        {"B, ?B(cascade)", true},
        {"(ChildOf, e0), !Shared(e0), Shared(self|up)", true},
        {"Shared(self), $this != e2", false},
        {"A(up)", true},
        {"B", true},
        {"(Likes, $x)", false},
        {"A", false},
        {"A(up Owns), C(up), (Owns, $x)", false},
        {"Shared(up), !(Likes, *)", true},
        {"B, ?B, ?Prefab", false},
        {"Unit, (Likes, e1), ?Prefab", false},
        {"Shared || D, Shared(self), $this != e2", true},
        {"?Unit, Shared, (Likes, e1), ?Shared, ?Disabled", true},
        {"C(up)", false},
        {"?Unit, A(up), ?B, ?(IsA, p0)", false},
        {"Shared, !B, Shared || C", true},
        {"Shared", false},
        {"Shared || D, Shared, !Unit", false},
        {"A || D, ?A", false},
        {"B, (ChildOf, $x)", true},
        {"Unit, (Owns, *), B(up)", false},
        {"(Likes, $x), $this != $x", true},
        {"Shared", false},
        {"Shared(up Owns)", false},
        {"A, !Unit, ?A", true},
        {"A, (IsA, *)", true},
        {"Shared, not|p2, Unit", true},
        {"B", false},
        {"B, A(cascade|desc)", true},
        {"A || (Likes, *), B || C", true},
        {"Shared || D, ?C(up)", true},
        {"(ChildOf, e0), ?B", true},
        {"A(self|up), ?B", false},
        {"A, Shared || (Likes, e1)", true},
        {"Shared, or|p1, B", false},
        {"(Owns, *), Unit, A", false},
        {"(In, $x), ?C($x)", true},
        {"Unit, ?Prefab", true},
        {"(*, e1)", false},
        {"(Likes, $x), (Likes, $x)", true},
        {"D, Shared(self)", false},
        {"A, ?B(self|cascade)", false},
        {"C(up Owns), C", false},
        {"C(self|up Owns), B || C", true},
        {"B, B(cascade|desc)", true},
        {"Shared || C, (ChildOf, $x), $x != e1", true},
        {"?Unit, D, !Shared(up), C(up)", true},
        {"A, Shared || D", false},
        {"B", true},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e5.remove<Shared>();
    e8.child_of(e0);
    e8.add<D>();
    e9.add<D>();
    e3.remove<B>();
    e8.add<Likes>(e0);
    e2.is_a(p1);
    e9.remove<B>();
    e0.add<Shared>();
    e0.add<A>();
    e9.add<Owns>(e4);
    e6.add<Likes>(e3);
    e7.remove<B>();
    e9.child_of(e0);
    e2.add<B>();
    e7.enable();
    e7.is_a(p2);
    e3.add<Likes>(e2);
    e3.add<Archer>();
    e7.remove<Melee>();
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
