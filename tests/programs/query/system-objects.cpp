// Contexts, parameters, replaced callbacks, and components taken from the callback.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Frozen {};

int main() {
    flecs::world world;
    world.entity("a").set<Position>({1, 2}).set<Velocity>({1, 1});
    world.entity("b").set<Position>({3, 4}).add<Frozen>();
    int total = 0, extra = 7;
    flecs::system sum = world.system<const Position>("Sum").ctx(&total).each([](flecs::iter &it, size_t, const Position &p) {
        *it.ctx<int>() += int(p.x);
        std::cout << *it.param<int>() << " ";
    });
    sum.run();
    sum.run(0.5f, &extra);
    std::cout << (sum.ctx() == &total) << sum.query().count() << sum.query().str() << "\n";
    auto move = world.system("Move").without<Frozen>().each([](flecs::entity e, Position &p, const Velocity *v) {
        std::cout << e.name() << p.x << (v != nullptr) << "\n";
    });
    std::cout << move.query().str() << "\n";
    world.system(world.lookup("Move")).run();
    move.each([](Position &p) { std::cout << "replaced " << p.y << "\n"; });
    move.run();
    world.system<Position>().kind(0).run(
        [](flecs::iter &it) {
            std::cout << "before\n";
            while (it.next()) it.each();
            std::cout << "after\n";
        },
        [](flecs::entity e, Position &) { std::cout << e.name() << "\n"; }).run();
    world.system().each([](flecs::iter &it, size_t) { std::cout << "once " << it.field_count() << "\n"; });
    world.system().run([](flecs::iter &it) {
        while (it.next()) std::cout << "task\n";
        it.world().run_post_frame([](flecs::world_t *, void *) { std::cout << "after the frame\n"; }, nullptr);
    });
    world.progress();
    auto watch = world.observer<Position>("Watch").event(flecs::OnSet).ctx(&extra).run([](flecs::iter &it) {
        while (it.next()) {
            auto p = it.field<Position>(0);
            for (auto row : it) std::cout << it.system().name() << it.event().name() << it.event_id().str() << p[row].x << *it.ctx<int>() << "\n";
        }
    });
    world.lookup("a").set<Position>({8, 8});
    std::cout << (watch.ctx() == &extra) << "\n";
    std::cout << "END\n";
}
