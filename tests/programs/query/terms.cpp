// Every way to write a term, and how it reads in the query language.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };
struct Enemy {};
struct Likes {};
struct Eats { int amount; };
struct Apples {};
enum class Color { Red, Green };
void show(flecs::query<> q) {
    std::cout << q.str() << ":";
    q.each([](flecs::entity e) { std::cout << " " << e.name(); });
    std::cout << "\n";
}

int main() {
    flecs::world world;
    auto bob = world.entity("Bob").set<Health>({1}).add(Color::Red);
    auto ann = world.entity("Ann").add<Likes>(bob).add<Enemy>().set<Mass>({1}).add(Color::Green);
    auto kid = world.entity("Kid").child_of(bob).set<Eats, Apples>({1}).set<Health>({2});
    auto kit = world.prefab("Kit").add<Health>().add<Enemy>();
    world.entity("Off").set<Health>({1}).disable();
    auto likes = world.component<Likes>();
    show(world.query_builder().with<Likes>(bob).build());
    show(world.query_builder().with(likes, bob).in().build());
    show(world.query_builder().with("Likes", "Bob").build());
    show(world.query_builder().with(likes, "$who").with<Health>().src("$who").build());
    show(world.query_builder().with("$relation", bob).build());
    show(world.query_builder().with<Eats, Apples>().out().build());
    show(world.query_builder().with<Eats>().second<Apples>().inout().build());
    show(world.query_builder().with(world.pair<Eats, Apples>()).inout_none().build());
    show(world.query_builder().term().first<Eats>().second(flecs::Wildcard).build());
    show(world.query_builder().with(Color::Green).build());
    show(world.query_builder().with<Color>(flecs::Wildcard).without(Color::Green).build());
    show(world.query_builder().with<Health>().or_().with<Mass>().build());
    show(world.query_builder().with<const Health>().without(flecs::ChildOf, flecs::Wildcard).build());
    show(world.query_builder().with<Health>().parent().build());
    show(world.query_builder().with<Health>().self().up().cached().build());
    show(world.query_builder().with<Health>().with<Mass>().src(ann).build());
    show(world.query_builder().with<Health>().with(flecs::Disabled).optional().build());
    show(world.query_builder().with<Health>().query_flags(EcsQueryMatchPrefab | EcsQueryMatchDisabled).build());
    show(world.query_builder().with(kit).or_from().build());
    show(world.query_builder().with<Mass>().with(kit).not_from().build());
    show(world.query_builder().with<Health>().read<Mass>().write<Enemy>().build());
    show(world.query_builder().with(world.term<Health>().in()).build());
    show(world.query_builder().with<Health>().with(flecs::PredEq, kid).not_().build());
    show(world.query_builder().with<Health>().scope_open().not_().with(flecs::ChildOf, "$p").with<Health>().src("$p").scope_close().build());
    show(world.query_builder().expr("[in] Health, ?Mass, $this ~= \"k\"").build());
    show(world.query_builder().expr("Likes($this, $x), Health($x), $x == Bob").build());
    show(world.query_builder<Health, Mass>().term_at<Mass>().oper(flecs::Not).term_at(0).inout(flecs::In).build());
    auto q = world.query_builder<Health>().with<Likes>(bob).src(ann).optional().build();
    q.each_term([](flecs::term &t) { std::cout << t.id().str() << t.oper() << t.inout() << t.get_first().name() << t.get_src().name() << "\n"; });
    std::cout << q.has(bob) << q.has(ann) << q.has(kid.table()) << "\n";
    std::cout << "END\n";
}
