// Reading storage through flecs::table, table_range and type.
#include <flecs.h>
#include <iostream>

struct Position { int x, y; };
struct Mass { int kg; };
struct Heavy {};

int main() {
    flecs::world world;
    flecs::entity last;
    for (int i = 0; i < 3; i++) last = world.entity().add<Heavy>().set<Position>({i, -i}).set<Mass>({10 * i});
    flecs::table table = last.table();
    std::cout << table.str() << " | " << table.count() << " of " << table.size() << "\n";
    std::cout << table.type_index<Mass>() << table.column_index<Mass>() << table.column_index<Heavy>()
              << table.column_size(0) << table.has<Heavy>() << (table.try_get<Heavy>() == nullptr) << "\n";
    Position *positions = table.get<Position>();
    for (int row = 0; row < table.count(); row++) positions[row].y += table.get<Mass>()[row].kg;
    for (Position *p = positions; p != positions + 3; p++) std::cout << p->y << " ";
    std::cout << last.get<Position>().y << " " << (table.entities()[2] == last) << "\n";
    flecs::table_range range = last.range();
    std::cout << range.offset() << range.count() << " " << range.get<Mass>()->kg << "\n";
    for (flecs::id_t id : last.type()) std::cout << world.id(id).str() << " ";
    std::cout << last.type().get(1).entity().name() << " [" << world.entity().type().str() << "]\n";
    auto child = world.entity().child_of(world.entity().child_of(last));
    std::cout << child.depth(flecs::ChildOf) << child.table().depth(flecs::ChildOf)
              << (child.target_for<Mass>(flecs::ChildOf) == last) << "\n";
}
