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
    e2.add<Melee>();
    e5.add<B>();
    e3.child_of(e0);
    e4.add<Switch>().disable<Switch>();
    e7.add<D>();
    e7.add<Loose>();
    e7.child_of(e6);
    e1.add<Owns>(e0);
    e3.add<Likes>(e2);
    e0.add<Likes>(e0);
    e2.add<In>(e1);
    e0.add<Switch>().disable<Switch>();
    e6.add<Archer>();
    e5.add<B>();
    e5.add<In>(e2);
    e7.child_of(e6);
    e4.add<Shared>();
    e6.child_of(e5);
    e1.add<Switch>().enable<Switch>();
    e4.child_of(e3);
    e7.add<Likes>(e0);
    e1.add<Owns>(e0);
    e9.is_a(p1);
    e1.add<Loose2>();
    e6.add<Switch>().disable<Switch>();
    e9.add<Loose2>();
    e6.add<Switch>().disable<Switch>();
    e9.add<In>(e0);
    e2.add<D>();
    e3.add<A>();
    e9.is_a(p2);
    e0.add<Near>(e2);
    e8.add<Owns>(e6);
    e5.add<D>();
    e7.add<Likes>(e1);
    e9.add<A>();
    e2.child_of(e0);
    e9.add<Likes>(e0);
    e5.add<Loose>();
    e8.add<Owns>(e7);
    e9.child_of(e5);
    e7.add<Owns>(e5);
    e6.add<Loose2>();
    e4.add<Owns>(e0);
    e7.child_of(e0);
    e1.add<Loose2>();
    e7.add<D>();
    e2.child_of(e0);
    e5.add<D>();
    e9.add<Likes>(e2);
    e7.add<Shared>();
    e1.add<Loose>();
    e3.add<Switch>().enable<Switch>();
    e0.add<A>();
    e9.add<Melee>();
    std::vector<Case> cases = {
        {"C(self|up Owns), Shared || (Likes, e1)", false},
        {"Loose2, !A(e0), A(self|up Owns)", false},
        {"Switch, !(Likes, *)", false},
        {"(Owns, *), (Likes, $x)", true},
        {"(Owns, $x), B || C, $x != e1", true},
        {"Loose, Loose2, A($y)", true},
        {"B, Unit", false},
        {"Shared || C, D", true},
        {"(In, $x), $this != e2, Shared($x)", true},
        {"A || C, ?Shared(up Owns), !A(self|up), ?Disabled", false},
        {"A, ?A(self|cascade)", false},
        {"(Near, e1), ?Loose2, ?(IsA, p0)", true},
        {"(Likes, e1), ?(Likes, $x), A(self|up)", false},
        {"Unit", false},
        {"B", true},
        {"B", false},
        {"(In, $x), $x != e1", false},
        {"B, ?B(cascade|desc)", false},
        {"Sparse1, Shared(e0)", false},
        {"A(up), ?D", true},
        {"Shared(up), !A, (Owns, $x)", true},
        {"(Likes, *), !Switch, Shared", true},
        {"(Likes, $x)", false},
        {"B, ?Loose", true},
        {"B", false},
        {"Loose, !B", true},
        {"C(self|up)", false},
        {"(Likes, $x)", true},
        {"Switch", false},
        {"(In, $x), A($x), !B($x)", false},
        {"A, ?Prefab", true},
        {"B(up)", false},
        {"A, A(cascade|desc)", true},
        {"Shared || D", true},
        {"B || (Likes, *), Shared, ?(In, $x)", true},
        {"(Owns, $x)", true},
        {"?A, D, ?(Owns, $x)", true},
        {"(Likes, $x), Shared(self|up Owns)", true},
        {"(Likes, $x), $x != e1, ?C($x)", true},
        {"?B, Shared(self)", true},
        {"(Likes, $x), ?A(e0), A", true},
        {"Shared, A(e0), Unit", false},
        {"C, !Sparse1", true},
        {"C, Switch, !Shared", false},
        {"A || (Likes, *)", false},
        {"(Likes, _), A($y)", true},
        {"B, !(Near, e1), ?Switch", true},
        {"(Likes, $x)", false},
        {"(Owns, $x)", true},
        {"Shared || (Likes, *), ?(ChildOf, e0), !Likes(e0, *)", false},
        {"B", false},
        {"(*, e1)", true},
        {"A, A", true},
        {"C(up)", true},
        {"A || D, Likes($x, $this)", true},
        {"Sparse1", false},
        {"B, not|p2, !Sparse1", true},
        {"Switch, $this != e2, C", false},
        {"Loose2", true},
        {"(ChildOf, e0)", false},
    };
    for (Case &c : cases) {
        auto builder = w.query_builder().expr(c.text);
        if (c.cached) builder.cached();
        c.query = builder.build();
        show(c);
    }
    e3.add<Switch>().disable<Switch>();
    e3.add<Switch>().enable<Switch>();
    e9.add<D>();
    e1.add<Loose>();
    e2.add<Loose>();
    e8.remove<Archer>();
    e6.remove<C>();
    e0.add<A>();
    e1.add<Likes>(e0);
    e2.enable();
    e0.is_a(p1);
    e1.enable();
    e5.add<Likes>(e2);
    e9.add<Switch>().disable<Switch>();
    e7.add<Likes>(e0);
    e2.add<Archer>();
    e7.remove<Sparse1>();
    e8.add<In>(e6);
    e1.enable();
    e3.child_of(e0);
    for (Case &c : cases) show(c);
    std::cout << "END\n";
}
