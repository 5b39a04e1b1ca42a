// group_by, its callbacks, and ordered groups.
#include <flecs.h>
#include <iostream>

struct Score { int value; };
struct Enemy {};
struct Zone {};
uint64_t by_width(flecs::world_t *world, flecs::table_t *table, flecs::id_t, void *calls) {
    ++*static_cast<int *>(calls);
    return flecs::table(world, table).type().count();
}

int main() {
    flecs::world world;
    auto north = world.entity("North"), south = world.entity("South"), east = world.entity("East");
    world.entity("a").set<Score>({1}).add<Zone>(south);
    auto q = world.query_builder<const Score>()
                 .group_by<Zone>()
                 .on_group_create([](flecs::world_t *w, uint64_t id, void *) -> void * {
                     std::cout << "create " << (id ? flecs::entity(w, id).name().c_str() : "0") << "\n";
                     return nullptr;
                 })
                 .build();
    world.entity("b").set<Score>({2}).add<Zone>(north);
    world.entity("c").set<Score>({3}).add<Zone>(east).add<Enemy>();
    world.entity("d").set<Score>({4}).add<Zone>(south).add<Enemy>();
    world.entity("e").set<Score>({5});
    auto print = [](flecs::entity e, const Score &) { std::cout << e.name(); };
    q.each(print);
    q.set_group(south).each(print);
    std::cout << " " << q.group_info(south)->table_count << (q.group_info(12345) == nullptr) << "\n";
    east.destruct();
    q.each(print);
    int calls = 0;
    for (unsigned flags : {EcsQueryGroupByOrdered, EcsQueryGroupByOrdered | EcsQueryGroupByDesc}) {
        auto ordered = world.query_builder<const Score>().group_by<Zone>(by_width).group_by_ctx(&calls).query_flags(flags).build();
        ordered.each([](flecs::iter &it, size_t row, const Score &) { std::cout << " " << it.entity(row).name() << it.group_id(); });
        ordered.destruct();
    }
    std::cout << " " << calls << "\n";
    world.system<const Score>().group_by<Zone>().each(print).set_group(north).run();
    std::cout << "\n";
    std::cout << "END\n";
}
