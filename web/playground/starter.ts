export const STARTER = `// Edit this, or paste your own program over it. It runs as you type,
// on an independent engine that is checked against flecs.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };

int main() {
    flecs::world world;

    world.system<Position, const Velocity>("Move")
        .each([](flecs::entity e, Position& p, const Velocity& v) {
            p.x += v.x;
            p.y += v.y;
            std::cout << e.name() << " is at " << p.x << "\\n";
        });

    world.entity("Ship").set<Position>({0, 0}).set<Velocity>({1, 2});
    world.progress();
}
`;
