// Tags and sparse components have a place in a table's type but no column, so the two indices differ.
#include <flecs.h>
#include <stdio.h>

struct Enemy {};
struct Position { float x, y; };
struct Rare { int value; };
struct Mass { int value; };
struct Owes { int amount; };

int main() {
    flecs::world world;
    world.component<Enemy>();
    world.component<Position>();
    world.component<Rare>().add(flecs::Sparse);
    world.component<Mass>();
    world.component<Owes>();
    flecs::entity bank = world.entity("Bank"), shop = world.entity("Shop");
    flecs::entity e = world.entity().add<Enemy>().set<Position>({1, 2}).set<Rare>({3}).set<Mass>({4});
    e.set<Owes>(bank, {5}).set<Owes>(shop, {6});

    const ecs_table_t *table = ecs_get_table(world, e);
    for (int column = 0; column < ecs_table_column_count(table); column++) {
        int index = ecs_table_column_to_type_index(table, column);
        printf("column %d is id %d: %s\n", column, index, e.type().get(index).str().c_str());
    }
}
