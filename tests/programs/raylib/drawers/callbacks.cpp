// After each draw call stand the entities that it shows, in order. A dash is a call that shows none.
#include <flecs.h>
#include <raylib.h>

#include <array>
#include <vector>

struct Position : Vector2 {};
struct Trail { std::vector<Vector2> points; };
struct Unit {};
struct Coin {};

struct Painter {
    Color color = RED;
    void paint(const Position &p) const {
        DrawPixelV(p, color); // A B
    }
};

struct Shape {
    virtual void paint(float x) const = 0;
};
struct Dot : Shape {
    void paint(float x) const override {
        DrawPixel(x, 0, RED); // A B
    }
};

template <class T> void paintAny(T p) {
    DrawPixelV(p, RED); // A B
}

void paintFamily(flecs::entity e) {
    Vector2 at = e.get<Position>();
    e.children(paintFamily);
    DrawPixelV(at, RED); // Hat Hero
}

void copyPlace(Vector2 &to, flecs::entity from) { to = from.get<Position>(); }

int main() {
    InitWindow(100, 100, "callbacks");
    flecs::world world;
    auto place = [&](const char *name) { return world.entity(name).set(Position{{float(name[0]), 0}}); };
    place("A").add<Unit>().set(Trail{{{1, 1}, {2, 2}}});
    place("B").add<Unit>().set(Trail{{{3, 3}}});
    place("X").add<Coin>();
    place("Y").add<Coin>();
    auto hero = place("Hero");
    place("Hat").child_of(hero);
    auto coins = world.query_builder<const Position>().with<Coin>().build();
    std::vector<Vector2> sparks = {{5, 5}};
    Painter painter;
    Dot dot;
    const Shape &shape = dot;

    world.system<const Position, const Trail>("Each").each([&](const Position &p, const Trail &trail) {
        DrawPixelV(p, RED); // A B
        DrawText("always here", 0, 0, 10, RED); // A B
        DrawPixel(p.x - hero.get<Position>().x, 0, RED); // A B
        DrawPixelV(hero.get<Position>(), RED); // Hero Hero
        for (const Vector2 &point : trail.points) DrawPixelV(point, RED); // A A B
        for (const Vector2 &spark : sparks) DrawPixelV(spark, RED); // - -
        DrawPixelV(sparks[0], RED); // - -
        std::array<Vector2, 2> ends;
        for (int k = 0; k < 2; k++) ends[k] = {p.x + k, p.y};
        DrawLineV(ends[0], ends[1], RED); // A B
        coins.each([&](const Position &coin) {
            DrawPixelV(coin, RED); // X Y X Y
            DrawPixelV(p, RED); // A A B B
            DrawLineV(p, coin, RED); // - - - -
        });
    });
    world.system<const Position>("Copies").with<Unit>().each([&](flecs::entity e, Position p) {
        DrawPixel(p.x - hero.get<Position>().x, 0, RED); // A B
        DrawPixelV(e.get<Position>(), RED); // A B
    });
    world.system<const Position>("Run").with<Unit>().run([&](flecs::iter &it) {
        while (it.next()) {
            auto p = it.field<const Position>(0);
            for (auto i : it) {
                const auto &[x, y] = static_cast<const Vector2 &>(p[i]);
                auto paintAt = [](int left) {
                    DrawPixel(left, 0, RED); // A B
                };
                DrawPixelV(p[i], RED); // A B
                DrawPixel(x, y, RED); // A B
                DrawPixelV(it.entity(i).get<Position>(), RED); // A B
                painter.paint(p[i]);
                shape.paint(p[i].x);
                paintAny(p[i]);
                paintAt(p[i].x);
            }
        }
        DrawText("after", 0, 0, 10, RED); // -
    });

    for (int frame = 0; frame < 2; frame++) {
        BeginDrawing();
        world.progress();
        coins.each([](const Position &p) {
            DrawPixelV(p, RED); // X Y
        });
        std::vector<flecs::entity> sorted = {world.lookup("Y"), world.lookup("X")};
        for (auto e : sorted) DrawPixelV(e.get<Position>(), RED); // Y X
        for (size_t i = 0; i < sorted.size(); i++) {
            const Position *p = sorted[i].try_get<Position>();
            DrawPixel(p->x, p->y, RED); // Y X
        }
        for (auto e : {hero, world.lookup("A")}) {
            Vector2 at = {0, 0};
            if (e == hero) at = e.get<Position>();
            DrawPixelV(at, RED); // - -
        }
        for (auto e : sorted) {
            const Position &p = e.get<Position>();
            DrawText(e.name().c_str(), p.x, p.y, 10, RED); // Y X
        }
        for (const Vector2 &spark : sparks) DrawPixel(spark.x + hero.get<Position>().x, 0, RED); // -

        // These start as the hero's, and do not stay so.
        Vector2 aim = hero.get<Position>(), copied = hero.get<Position>();
        coins.each([&](const Position &p) { aim = p; });
        copyPlace(copied, sorted[0]);
        DrawPixelV(aim, RED); // -
        DrawPixelV(copied, RED); // -

        hero.get([](const Position &p) {
            DrawPixelV(p, RED); // Hero
        });
        paintFamily(hero);
        EndDrawing();
    }
    CloseWindow();
}
