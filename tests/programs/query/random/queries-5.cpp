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
    auto p0 = w.prefab("p0").add<Shared>().add<C>();
    auto p1 = w.prefab("p1").add<C>();
    auto p2 = w.prefab("p2").add<A>();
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
    e5.child_of(e3);
    e8.add<Likes>(e1);
    e3.add<B>();
    e1.add<Likes>(e2);
    e2.add<B>();
    e3.child_of(e1);
    e5.add<Likes>(e3);
    e2.add<Owns>(e1);
    e4.add<Switch>().enable<Switch>();
    e4.add<Sparse1>();
    e5.add<Melee>();
    e5.add<A>();
    e4.add<Owns>(e2);
    e6.add<Likes>(e0);
    e5.add<Likes>(e2);
    e7.is_a(p0);
    e3.child_of(e1);
    e5.add<C>();
    e7.add<Likes>(e1);
    e5.add<B>();
    e5.add<Likes>(e0);
    e5.add<In>(e4);
    e1.is_a(p1);
    e2.add<Near>(e1);
    e7.is_a(p2);
    e9.add<In>(e0);
    e3.add<Melee>();
    e6.add<A>();
    e7.child_of(e1);
    e9.add<Near>(e2);
    e1.add<A>();
    e6.add<Switch>().enable<Switch>();
    e8.add<Owns>(e5);
    std::vector<Case> cases = {
        {"Shared", false},
        {"?Switch, D, ?(IsA, *)", false},
        {"(In, e0), Shared(e0), (In, e0)", true},
        {"Switch, ?Unit, (In, *)", false},
        {"B, B || D, B(self|up)", true},
        {"(IsA, p0), C, (Near, e1)", true},
        {"Shared(self), !(ChildOf, e0), B", true},
        {"D, !Loose2, Shared", false},
        {"A(up)", false},
        {"B, B, !Shared", false},
        {"A, B(up Owns)", true},
        {"C, ?B, C", true},
        {"A || C, C, !Shared, ?Disabled", true},
        {"B, A(cascade Owns)", true},
        {"Loose, B, ?C(up)", true},
        {"A || D, A || (Likes, e1), Switch", false},
        {"Shared(up IsA), C, A || D", true},
        {"B || (Likes, *), Unit, !A(up)", true},
        {"A, Shared(self|cascade)", false},
        {"A || C, Loose2, Loose2", false},
        {"Sparse1, !A, ?A(self|up Owns)", true},
        {"Shared(up Owns), C", false},
        {"A || D, B", true},
        {"Shared || C", true},
        {"Shared || C, B, Switch", false},
        {"B, ?D", false},
        {"(In, *), B || (Likes, e1), !B", true},
        {"A, ?A(self|cascade)", false},
        {"(Likes, *), Shared(up Owns)", true},
        {"Shared, !C", false},
        {"A, B(cascade Owns)", false},
        {"(ChildOf, e0)", true},
        {"Shared || C, ?Shared, (Near, e1)", true},
        {"(Likes, e1)", false},
        {"A, A, ?Disabled", false},
        {"A", true},
        {"Switch, B", true},
        {"D", false},
        {"A, Shared || D", true},
        {"(Owns, *)", false},
        {"B, ?Shared", true},
        {"Loose2, A", false},
        {"Loose", false},
        {"B || D", true},
        {"A, ?B(self|cascade)", false},
        {"Switch, ?Prefab", false},
        {"Shared || D", true},
        {"Loose2, Loose2", true},
        {"Shared, A", false},
        {"A(self|up), A, ?Prefab", false},
        {"C, Switch", false},
        {"(Likes, *), ?B", true},
        {"B, ?B(self|cascade)", false},
        {"Shared(self)", false},
        {"B || (Likes, *), Shared(self|up Owns)", false},
        {"B || D, !(Owns, *), ?A", false},
        {"A, ?A, D", false},
        {"A || C, Shared(up)", false},
        {"Loose, ?Likes(e0, *)", true},
        {"Switch, !A, (Owns, *)", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e8.add<Melee>();
    e3.add<Sparse1>();
    e5.remove<A>();
    e8.add<Likes>(e1);
    e3.add<Likes>(e1);
    e5.add<B>();
    e1.remove<Loose>();
    e3.child_of(e1);
    e1.remove<A>();
    e2.add<Likes>(e1);
    e9.enable();
    e8.add<Near>(e0);
    e5.child_of(e1);
    e3.add<Switch>().enable<Switch>();
    e3.add<Owns>(e1);
    e6.remove<D>();
    e0.add<D>();
    e1.child_of(e0);
    e0.add<A>();
    e5.add<In>(e3);
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
