#include <flecs.h>

int main() {
    flecs::world world;
    auto tag = world.entity();
    auto table = world.entity().add(tag).table();
    tag.destruct();
    return table.count(); // aborts here: table was deleted
}
