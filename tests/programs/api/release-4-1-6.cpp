// What v4.1.6 has and a90efc492 lacks. The output is that of v4.1.6.
#include <flecs.h>
#include <cstdio>

struct Position { float x, y; };
struct Owner {};
struct Town {};

int main() {
    flecs::world world;
    world.component<Position>().member("x", &Position::x).member("y", &Position::y);

    flecs::entity ship = world.entity("Ship"), dock = world.entity("Dock");
    printf("%d\n", ship.child().parent() == ship);
    printf("%s\n", ship.child(flecs::ChildOf, "Gun").path().c_str());
    printf("%d\n", ship.child(dock).has(dock, ship));
    printf("%d\n", ship.child<Owner>().has<Owner>(ship));
    printf("%s\n", ship.child<Owner>("Crate").type().str().c_str());

    printf("%s\n", world.scope(ship).entity("Engine").path().c_str());
    printf("%s\n", world.scope("Base").entity("Wall").path().c_str());
    printf("%s\n", world.scope<Town>().entity("Inn").path().c_str());
    {
        auto inside = dock.scope();
        printf("%s %s\n", inside.entity("Crane").path().c_str(), world.entity("Rope").path().c_str());
    }
    printf("%s\n", world.entity("Outside").path().c_str());
    puts("END");
}
