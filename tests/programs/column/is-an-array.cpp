// A column is an array: the C and C++ libraries work on it, and pointers step, compare and subtract.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <flecs.h>
#include <string>

struct Position { float x, y; };
struct Label { std::string text; };
struct Tag {};

int main() {
    flecs::world world;
    flecs::entity entities[5];
    for (int i = 0; i < 5; i++)
        entities[i] = world.entity().set<Position>({float(i * 3 % 5), float(i)}).set<Label>({std::string(20, 'e' - i)});
    auto show = [&] {
        for (auto e : entities) printf("%g,%g,%c ", e.get<Position>().x, e.get<Position>().y, e.get<Label>().text[0]);
        printf("\n");
    };
    world.query<Position, Label>().run([&](flecs::iter &it) {
        while (it.next()) {
            Position *p = &it.field<Position>(0)[0], copy[5];
            Label *labels = &it.field<Label>(1)[0];
            memcpy(copy, p, sizeof copy);
            std::sort(p, p + it.count(), [](const Position &a, const Position &b) { return a.x < b.x; });
            std::sort(labels, labels + 5, [](const Label &a, const Label &b) { return a.text < b.text; });
            show();
            memmove(p + 1, p, 4 * sizeof *p);
            show();
            memset(p + 3, 0, 2 * sizeof *p);
            std::reverse(p, p + 5);
            show();
            memcpy(p, copy, sizeof copy);
            printf("%d\n", memcmp(p, copy, sizeof copy));
            float sum = 0;
            for (Position *at = p + 5; at != p;) sum += (--at)->x;
            for (int i = 0; i < 10; i++) sum += ((float *)p)[i];
            printf("%g %d %d\n", sum, int(entities[4].try_get<Position>() - p), p + 2 == entities[2].try_get<Position>());
        }
    });

    // A reference to one row outlives the others.
    Position *column = entities[0].table().get<Position>();
    Position &second = column[1];
    entities[0].add<Tag>();
    printf("%g\n", second.y);
    show();
}
