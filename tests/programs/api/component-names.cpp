// Where a type's entity goes, and what it is called.
#include <flecs.h>
#include <iostream>

namespace game {
struct Health { int value; };
struct Armour { int value; struct Plate {}; };
enum Colour { ColourRed, Colour_Blue, Green = 200, Big = 256 };
struct Physics {
    struct Mass { float kg; };
    Physics(flecs::world &world) {
        std::cout << "importing\n";
        world.module<Physics>();
        world.entity("Gravity");
        world.component<Mass>();
        world.component<Armour>();
    }
};
struct Sound {
    Sound(flecs::world &world) { world.module<Sound>("::engine::audio"); world.entity("Mixer"); }
};
} // namespace game
struct Renamed { int value; };
struct Scoped { int value; };
struct Implicit { int value; };
struct Early { int value; };
struct Boss {};

void show(flecs::entity e) { std::cout << e.path() << " | " << e.symbol() << "\n"; }

int main() {
    flecs::world world;
    show(world.component<game::Health>());
    show(world.component<Renamed>("Other::Name"));
    show(world.component<Renamed>());
    world.scope(world.entity("Room"), [&] {
        show(world.component<Scoped>());
        world.entity().add<Implicit>();
    });
    show(world.component<Implicit>());
    auto early = world.entity("Early");
    std::cout << (early == world.component<Early>()) << early.has<flecs::Component>() << "\n";
    std::cout << world.entity<Boss>().type().str() << "\n";
    std::cout << (world.id_if_registered<game::Armour>() == 0) << "\n";

    auto physics = world.import<game::Physics>();
    std::cout << (physics == world.import<game::Physics>()) << physics.has(flecs::Module) << "\n";
    physics.children([](flecs::entity child) {
        if (!child.has(flecs::Observer)) std::cout << child.path() << "\n";
    });
    show(world.component<game::Armour::Plate>());
    world.component<game::Colour>().children([](flecs::entity constant) {
        std::cout << constant.path() << " " << constant.to_constant<game::Colour>() << "\n";
    });
    std::cout << world.entity().set<int>(3).set(2.5f).type().str() << "\n";
    std::cout << world.component<game::Health>().get<flecs::Component>().size << "\n";
    std::cout << early.get<flecs::Identifier>(flecs::Name).value << "\n";

    [&] {
        struct Local {};
        show(world.component<Local>());
    }();

    flecs::world second;
    second.import<game::Sound>();
    std::cout << second.lookup("engine::audio::Mixer").is_valid() << second.lookup("game").is_valid() << "\n";
}
