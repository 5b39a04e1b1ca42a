// What an iterator tells of each field.
#include <flecs.h>
#include <iostream>

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Mass { int value; };
struct Score { int value; };
struct Likes {};
struct Apples {};
struct Pears {};
struct Gravity { int value; };

int main() {
    flecs::world world;
    world.component<Gravity>().add(flecs::Singleton);
    world.component<Mass>().add(flecs::OnInstantiate, flecs::Inherit);
    world.component<Score>().add(flecs::Sparse);
    world.set<Gravity>({9});
    auto base = world.prefab("base").set<Mass>({50});
    world.entity("a").is_a(base).set<Position>({1, 2}).set<Score>({1});
    world.entity("b").is_a(base).set<Position>({3, 4}).set<Score>({2});
    world.entity("c").set<Position>({5, 6}).set<Mass>({7}).set<Score>({3}).set<Velocity>({8, 9}).add<Likes, Apples>().add<Likes, Pears>();
    auto q = world.query_builder<Position, const Mass, const Gravity, Velocity *, Score>().with<Likes>(flecs::Any).optional().build();
    std::cout << q.str() << "\n" << q.term_count() << q.field_count() << "\n";
    q.run([](flecs::iter &it) {
        while (it.next()) {
            std::cout << it.table().str() << "\n";
            for (int f = 0; f < it.field_count(); f++) {
                std::cout << it.id(f).str() << " " << it.is_set(f) << it.is_self(f) << it.is_readonly(f) << " " << it.size(f) << "\n";
            }
            auto p = it.field<Position>(0);
            auto m = it.field<const Mass>(1);
            flecs::field<const Gravity> g = it.field<const Gravity>(2);
            Position *array = &p[0];
            for (size_t row = 0; row < it.count(); row++) {
                array[row].y += g->value;
                std::cout << p[row].y << " " << m[it.is_self(1) ? row : 0].value << " " << it.field_at<Score>(4, row).value << "\n";
                std::cout << static_cast<Position *>(it.field(0)[row])->x << (it.entities()[row] == it.entity(row)) << "\n";
            }
            if (!it.is_self(1)) std::cout << it.src(1).name() << "\n";
            if (it.is_set(3)) std::cout << (*it.field<Velocity>(3)).x << " " << it.column_index(3) << "\n";
            if (it.is_set(5)) it.targets(5, [](flecs::entity t) { std::cout << t.name() << "\n"; });
            std::cout << it.range().count() << "\n" << it.str();
        }
    });
    q.each([](flecs::iter &it, size_t row, Position &, const Mass &, const Gravity &, Velocity *, Score &s) {
        std::cout << s.value << it.field_at<Position>(0, row).x << it.field<const Gravity>(2)->value << "\n";
    });
    world.query<Gravity>().each([](Gravity &g) { std::cout << "only " << g.value << "\n"; });
    std::cout << "END\n";
}
