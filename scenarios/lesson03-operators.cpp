// Not, or and optional
// Four queries over the same four entities.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Frozen {};
struct Burning {};

void name(flecs::entity e) {
    std::cout << "  " << e.name() << "\n";
}

int main() {
    flecs::world world;

    world.entity("Rock").set<Position>({0, 0});
    world.entity("Ship")
        .set<Position>({10, 0}).set<Velocity>({1, 0});
    world.entity("Comet").set<Position>({20, 0})
        .add<Frozen>();
    world.entity("Sun").set<Position>({30, 0})
        .add<Burning>();

    std::cout << "and\n";
    world.query_builder().with<Position>()
        .with<Velocity>()
        .build().each(name);

    std::cout << "not\n";
    world.query_builder().with<Position>()
        .without<Frozen>()
        .build().each(name);

    std::cout << "or\n";
    world.query_builder().with<Frozen>()
        .or_().with<Burning>()
        .build().each(name);

    std::cout << "optional\n";
    world.each([](flecs::entity e, Position&, Velocity *v) {
        std::cout << "  " << e.name()
            << (v ? " moves\n" : " rests\n");
    });
}
