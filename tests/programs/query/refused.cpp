// A query that flecs refuses is empty, and a warning says why.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Likes {};
struct Apples {};

int main() {
    flecs::world world;
    flecs::log::set_level(-4);
    world.entity("Bob").add<Position>().add<Likes, Apples>();
    for (const char *text : {"Nothing", "Position,, Position", "Position ||", "Position(up Likes)", "Position(up IsA)", "!Position || Likes",
                             "Position, {", "Position, }", "Position, !{ }", "Position(Bob) || Likes", "Position, $x != Bob, $y == $z",
                             "Position(desc)", "Position(cascade), Likes(cascade)", "Position($)", "$this == $this", "Position, $this ~= Bob",
                             "(Likes", "Position($x.child)", "[in] and|Bob", "Position($_hidden)", "Position, (Likes, Apples),"}) {
        std::cout << text << ": " << bool(world.query_builder().expr(text).build()) << "\n"; // warning here: flecs refuses this query
    }
    std::cout << "END\n";
}
