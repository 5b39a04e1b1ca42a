// Smaller families: toggles, overrides, aliases, lookup paths, declared traits, versions and locks.
#include <flecs.h>
#include <iostream>

struct Lamp { int watts = 40; };
struct Wired {};
struct Pinned { static constexpr bool sparse = true; int value; };
struct Loose { static constexpr bool dont_fragment = true; int value; };
struct Shared { static constexpr auto on_instantiate = flecs::on_instantiate::inherit; int value; };

int main() {
    flecs::world world;
    world.component<Lamp>().add(flecs::CanToggle);
    auto hall = world.entity("House::Hall").add<Lamp>();
    hall.disable<Lamp>();
    std::cout << hall.enabled<Lamp>() << hall.enable(world.id<Lamp>(), true).enabled<Lamp>() << "\n";

    std::cout << world.component<Pinned>().has(flecs::Sparse) << world.component<Loose>().has(flecs::DontFragment) << "\n";
    auto prefab = world.prefab().set_auto_override<Shared>({3}).auto_override<Wired>();
    std::cout << world.entity().is_a(prefab).owns<Shared>() << " " << prefab.type().str() << "\n";

    flecs::entity_t path[] = {hall.parent(), 0};
    flecs::entity_t *before = world.set_lookup_path(path);
    std::cout << world.lookup("Hall").is_valid();
    world.set_lookup_path(before);
    std::cout << world.lookup("Hall").is_valid() << world.use<Lamp>("Light").name() << world.lookup("Light").name() << "\n";

    auto runtime = world.component("Runtime");
    std::cout << hall.add(runtime).type().str() << "\n";
    auto gone = world.entity();
    gone.destruct();
    world.set_version(gone);
    std::cout << world.is_alive(gone) << (world.entity() == gone) << world.is_valid(0) << "\n";

    world.readonly_begin();
    world.get_stage(0).entity(hall).add<Wired>();
    std::cout << hall.has<Wired>() << world.is_defer_suspended();
    world.readonly_end();
    flecs::table table = hall.table();
    table.lock();
    std::cout << hall.has<Wired>() << static_cast<Lamp *>(table.get_column(0))->watts << "\n";
    table.unlock();
    std::cout << "[" << flecs::type().str() << "]" << flecs::type().count() << "\n";

    auto house = hall.parent();
    house.children(flecs::ChildOf, [](flecs::iter &it, size_t row) { std::cout << it.entity(row).name() << "\n"; });
}
