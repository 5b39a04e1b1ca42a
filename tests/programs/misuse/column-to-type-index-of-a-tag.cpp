#include <flecs.h>
struct Enemy {};
int main() {
    flecs::world world;
    flecs::entity e = world.entity().add<Enemy>();
    ecs_table_column_to_type_index(ecs_get_table(world, e), 0); // aborts here: no column 0
}
