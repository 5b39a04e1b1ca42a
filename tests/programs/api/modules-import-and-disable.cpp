// A module imports another; disabling it stops its systems.
#include <flecs.h>
#include <iostream>

namespace physics {
struct Position {
    double x, y;
};
struct Velocity {
    double x, y;
};
struct module {
    module(flecs::world &ecs);
    flecs::system move;
};
} // namespace physics
physics::module::module(flecs::world &ecs) {
    ecs.module<module>();
    ecs.component<Position>();
    ecs.component<Velocity>();
    move = ecs.system<Position, const Velocity>("Move").each([](Position &p, const Velocity &v) {
        p.x += v.x;
        p.y += v.y;
    });
}
struct Game {
    Game(flecs::world &w) {
        w.import <physics::module>();
        w.prefab("Ball").set<physics::Velocity>({1, 2}).set<physics::Position>({});
    }
};

int main() {
    flecs::world ecs;
    auto m = ecs.import <Game>();
    auto b = ecs.entity("b").is_a(ecs.lookup("Game::Ball"));
    ecs.progress();
    std::cout << b.type().str() << "\n" << ecs.get<physics::module>().move.path() << "\n";
    ecs.entity<physics::module>().disable();
    ecs.progress();
    ecs.entity<physics::module>().enable();
    ecs.progress();
    auto [x, y] = b.get<physics::Position>();
    std::cout << x << "," << y << " " << m.path() << "\nEND\n";
}
