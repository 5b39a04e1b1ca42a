// Parents first
// A cascade query works down a hierarchy by level.
#include <flecs.h>
#include <iostream>

struct Offset { int x; };
struct Place { int x; };

int main() {
    flecs::world world;

    auto sun = world.entity("Sun")
        .set<Offset>({100}).set<Place>({0});
    auto earth = world.entity("Earth").child_of(sun);
    auto moon = world.entity("Moon").child_of(earth);

    // The Moon's table is made before the Earth's.
    moon.set<Offset>({1}).set<Place>({0});
    earth.set<Offset>({10}).set<Place>({0});

    world.query_builder<const Offset, Place, const Place*>()
        .term_at(2).parent().cascade()
        .build()
        .each([](flecs::entity e, const Offset& offset,
                 Place& place, const Place *parent) {
            place.x = offset.x + (parent ? parent->x : 0);
            std::cout << e.name() << " is at "
                << place.x << "\n";
        });
}
