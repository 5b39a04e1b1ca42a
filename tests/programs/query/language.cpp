// The less common parts of the query language.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Mass { int value; };
struct Likes {};
struct Near {};
enum class Color { Red };

int main() {
    flecs::world world;
    flecs::log::set_level(-4);
    world.component<Near>().add(flecs::DontFragment).add(flecs::Exclusive);
    auto ann = world.entity("Ann").add<Health>(), bob = world.entity("Bob").add<Health>(), cy = world.entity("Cy").add<Health>();
    ann.add<Likes>(bob).add<Near>(cy).add(Color::Red);
    bob.add<Likes>(cy).add<Near>(ann);
    world.entity("Hat").child_of(bob).add<Mass>();
    for (const char *text : {"Likes($this, $x, Cy)", "Likes($this, Bob || Cy)", "Health, /* a comment */ Mass($this.Hat) // another",
                             "Health, !Mass($this.Hat)", "Health, (Near, $x)", "Health, ?Likes($this, $x), Likes($x, $y)", "Health, $this == \"Bob\"",
                             "Health, $this ~= \"!n\"", "Health, Likes(_, $this)", "(Color, Red)", "(Color, Bob)", "[both] Health", "Health Mass"}) {
        auto q = world.query_builder().expr(text).build(); // warning here: flecs refuses this query
        std::cout << text << ":";
        if (q) q.each([](flecs::entity e) { std::cout << " " << e.name(); });
        std::cout << "\n";
    }
    world.query_builder().with<Health>().with<Likes>().second().var("x").with<Health>().src().name("Cy").each(
        [](flecs::iter &it, size_t) { std::cout << it.str(); });
    std::cout << bool(world.query_builder<Health>().detect_changes().cache_kind(flecs::QueryCacheNone).build()) // warning here: need a cache
              << bool(world.query_builder<Health>().with<Near>(cy).cache_kind(flecs::QueryCacheAll).build()) // warning here: cannot be cached
              << bool(world.system().interval(1).rate(2).run([](flecs::iter &) {})) << "\n"; // warning here: both an interval and a rate
    world.query_builder<const flecs::Identifier, Mass>().term_at(0).second(flecs::Name).each(
        [](const flecs::Identifier &name, Mass &) { std::cout << name.value << "\n"; });
    world.each([](flecs::entity e) { if (e.has<Health>()) std::cout << e.name() << "\n"; });
    std::cout << "END\n";
}
