// Every way to name a pair, for reading and for writing.
#include <flecs.h>
#include <iostream>

struct Likes {};
struct Apples {};
struct Eats { int amount; };
struct Position { float x, y; };
struct Start {};
enum class Slot { Head, Hand };
enum Meal { Lunch, Supper };
using Hungry = flecs::pair<Eats, Apples>;

int main() {
    flecs::world world;
    auto pears = world.entity("Pears");
    auto bob = world.entity("Bob");

    bob.add<Likes, Apples>().add<Likes>(pears).add_second<Start>(pears);
    std::cout << bob.type().str() << "\n";
    std::cout << bob.has<Likes, Apples>() << bob.has<Likes>(pears) << bob.has_second<Start>(pears)
              << bob.has(pears, flecs::Wildcard) << bob.owns<Likes, Apples>() << bob.owns_second<Start>(pears) << "\n";
    bob.remove_second<Start>(pears).remove<Likes>(flecs::Wildcard);

    bob.set<Eats, Apples>({1}).set<Eats>(pears, {2}).set<Start, Position>({3, 4}).set_second<Position>(pears, {5, 6});
    bob.set<Eats>(Slot::Hand, {7});
    std::cout << bob.type().str() << "\n";
    std::cout << bob.get<Eats, Apples>().amount << bob.get<Hungry>().amount << bob.get<Eats>(pears).amount
              << bob.get<Start, Position>().x << bob.get_second<Start, Position>().y
              << bob.get_second<Position>(pears).x << bob.get<Eats>(Slot::Hand).amount << "\n";

    bob.set<Hungry>({8});
    bob.get_mut<Eats>(pears).amount++;
    bob.ensure_second<Position>(pears).y = 9;
    bob.assign<Start, Position>({1, 1});
    bob.try_get_mut<Eats, Apples>()->amount *= 2;
    std::cout << bob.try_get<Hungry>()->amount << " " << bob.get<Eats>(pears).amount << " "
              << bob.try_get_second<Position>(pears)->y << " " << (bob.try_get<Eats>(Slot::Head) == nullptr) << "\n";

    auto ann = world.entity("Ann");
    ann.emplace<Eats, Apples>(11).emplace_first<Eats>(pears, 12).emplace_second<Position>(pears, 1.f, 2.f);
    ann.each<Eats>([&](flecs::entity food) { std::cout << food.name() << "=" << ann.get<Eats>(food).amount << "\n"; });
    ann.each(flecs::Wildcard, pears, [](flecs::id id) { std::cout << id.str() << " " << id.type_id().name() << "\n"; });

    flecs::id pair = world.pair<Eats>(pears);
    std::cout << static_cast<const Eats *>(ann.get(pair))->amount << " " << pair.first().name() << " "
              << pair.has_relation(world.id<Eats>()) << pair.is_pair() << pair.is_entity() << pair.is_wildcard() << "\n";
    Eats raw{13};
    ann.set_ptr(pair, &raw);
    std::cout << ann.get_ref<Eats>(pears)->amount << " " << world.count<Eats>(flecs::Wildcard) << "\n";
    ann.add_if<Likes>(true, pears).add_if<Eats, Apples>(false).add_if(true, Slot::Head).add_if(false, Slot::Hand);
    std::cout << ann.type().str() << "\n";
    ann.set<Eats>(Supper, {14});
    std::cout << ann.get<Eats>(flecs::enum_type<Meal>(world).entity(Supper)).amount
              << ann.has(world.id("(Eats, Pears)")) << "\n";
}
