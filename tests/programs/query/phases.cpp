// The order of systems: by phase, then by id; disabled phases, systems and modules; and systems that match no table.
#include <flecs.h>
#include <iostream>

struct Health { int value; };
struct Physics {};
enum class Stage { Early, Late };

int main() {
    flecs::world world;
    auto say = [&](const char *name, flecs::entity_t phase) {
        return world.system(name).kind(phase).run([](flecs::iter &it) { std::cout << it.system().name() << " "; });
    };
    auto frame = [&] { world.progress(1); std::cout << "\n"; };
    auto after = world.entity("After").add(flecs::Phase).depends_on(flecs::OnUpdate);
    auto later = world.entity("Later").add(flecs::Phase).depends_on(after);
    say("Store", flecs::OnStore);
    say("InLater", later);
    say("Validate", flecs::OnValidate);
    auto in_after = say("InAfter", after);
    auto update = say("Update", flecs::OnUpdate);
    say("Start", flecs::OnStart);
    say("Pre", flecs::PreFrame);
    auto manual = say("Manual", 0);
    auto group = world.entity("Group");
    group.scope([&] { say("Scoped", flecs::OnLoad); });
    auto idle = world.system<Health>("Idle").run([](flecs::iter &it) { std::cout << "Idle "; while (it.next()) {} });
    std::cout << idle.has(flecs::Empty) << update.has(flecs::Empty) << update.has(flecs::DependsOn, flecs::OnUpdate) << "\n";
    frame();
    world.entity().add<Health>().destruct();
    after.disable();
    frame();
    after.enable();
    group.disable();
    update.disable();
    in_after.destruct();
    frame();
    manual.run();
    update.run();
    world.system("Tagged").kind<Physics>().run([](flecs::iter &it) { std::cout << "Tagged " << it.delta_time() << " "; });
    world.system("Staged").kind(Stage::Late).run([](flecs::iter &) { std::cout << "Staged "; });
    auto physics = world.pipeline().with(flecs::System).with<Physics>().build();
    world.run_pipeline(physics, 0.25f);
    auto builtin = world.get_pipeline();
    world.set_pipeline(physics);
    frame();
    world.set_pipeline(builtin);
    frame();
    std::cout << builtin.name() << world.get_info()->frame_count_total << "\n";
    std::cout << "END\n";
}
