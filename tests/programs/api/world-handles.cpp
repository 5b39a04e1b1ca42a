// Copies of a world share it, and the last one tears it down.
#include <flecs.h>
#include <iostream>
#include <utility>

struct Score { int points; };
struct Team {};
struct Owner {};

static void goodbye(flecs::world_t *, void *context) { std::cout << "goodbye " << *static_cast<int *>(context) << "\n"; }

flecs::world make(int *number) {
    flecs::world world;
    world.atfini(goodbye, number);
    world.set_ctx(number);
    return world;
}

int main() {
    int number = 7;
    flecs::entity kept;
    std::cout << kept.is_valid() << kept.is_alive() << !kept << (kept == flecs::entity::null()) << "\n";
    {
        flecs::world first = make(&number);
        flecs::world second = first;
        kept = first.entity("Kept");
        first.release();
        std::cout << *static_cast<int *>(kept.world().get_ctx()) << " " << second.lookup("Kept").name() << "\n";
    }
    flecs::world world;
    world.set<Score>({1});
    world.get_mut<Score>().points++;
    world.get([](const Score &score) { std::cout << score.points << "\n"; });
    auto red = world.entity("Red");
    world.add<Team>(red);
    std::cout << world.target<Team>().name() << world.has<Team>(red) << "\n";

    world.with<Team>([&] { red.with<Owner>([&] { std::cout << world.entity().type().str() << "\n"; }); });
    red.scope([&] { std::cout << world.entity("Captain").path() << " " << world.get_scope().name() << "\n"; });
    world.use(world.lookup("Red::Captain"), "Boss");
    std::cout << world.lookup("Boss").path("/", "/") << "\n";

    world.system().run([&](flecs::iter &it) {
        std::cout << world.is_readonly() << it.world().is_readonly() << it.world().is_stage() << world.is_deferred() << "\n";
    });
    world.progress();
    std::cout << world.make_alive(5000).id() << " " << world.exists(5000) << world.exists(5001) << "\n";
    world.reset();
    std::cout << world.lookup("Red").is_valid() << world.has<Score>() << "\n";
}
