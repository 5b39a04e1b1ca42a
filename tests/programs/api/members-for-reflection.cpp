// Describing members registers their types, which decides the order of ids.
#include <flecs.h>
#include <iostream>

struct Point { float x, y; };
struct Line { Point from, to; };
struct Width { int pixels; };

int main() {
    flecs::world world;
    world.component<Point>().member<float>("x").member<float>("y");
    world.component<Line>().member<Point>("from").member(world.id<Point>(), "to");
    std::cout << world.entity().add<Width>().set<Line>({}).set<Point>({1, 2}).type().str() << "\n";
}
