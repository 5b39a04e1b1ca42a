// After each draw call stand the entities that it shows, in order. A dash is a call that shows none.
#include <flecs.h>
#include <raylib.h>
#include <raymath.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

struct Position { float x, y; };
Position operator*(const Position &p, float factor) { return {p.x * factor, p.y * factor}; }
struct Health { int hp; };
struct Map { std::vector<int> cells; std::vector<std::vector<int>> rows; };
struct Score { int points; };
struct Eye { Camera2D camera; };
struct Unit {};
struct Item { float x; flecs::entity entity; const Position *at; };

int main() {
    InitWindow(100, 100, "lists");
    flecs::world world;
    auto place = [&](const char *name) { return world.entity(name).set(Position{float(name[0]), 0}); };
    auto a = place("A").add<Unit>();
    place("B").add<Unit>();
    auto hero = place("Hero").set(Health{2});
    place("Hat").child_of(hero);
    auto level = world.entity("Level").set(Map{{1, 2}, {{1, 2}}});
    world.entity("Camera").set(Eye{{.zoom = 1}});
    world.set(Score{7});
    auto units = world.query_builder<const Position>().with<Unit>().build();
    std::vector<Vector2> stars = {{1, 1}, {2, 2}};

    world.system<const Position, const Health>("SeenFromHero").each([&](const Position &p, const Health &health) {
        DrawPixel(-p.x / 2, 0, RED); // -
        for (const Vector2 &star : stars) DrawPixel(star.x - p.x, 0, RED); // - -
        for (float x = 0; x < 64; x += 32) DrawPixel(x - p.x, 0, RED); // - -
        DrawPixel(a.get<Position>().x - p.x, 0, RED); // A
        units.each([&](const Position &unit) {
            DrawPixel(unit.x - p.x, 0, RED); // A B
        });
        DrawPixel(p.x, 100 - p.y, RED); // Hero
        DrawPixel(std::fmax(p.x, -5.f), 0, RED); // Hero
        DrawPixelV(Vector2AddValue({p.x, p.y}, -2), RED); // Hero
        DrawPixelV(Vector2Rotate({p.x, p.y}, -0.5f), RED); // Hero
        DrawPixelV(Vector2{p.x, p.y} / -2.f, RED); // -
        DrawPixel((p * -0.5f).x, 0, RED); // -
        for (int k = 0; k < health.hp; k++) DrawPixel(p.x + 4 * k, p.y, RED); // Hero Hero
        DrawText(TextFormat("%d", health.hp), 0, 0, 10, RED); // Hero
        std::string text = "hp " + std::to_string(health.hp);
        DrawText(text.c_str(), 0, 0, 10, RED); // Hero
    });
    world.system<const Eye>("Camera").each([&](const Eye &eye) {
        units.each([&](const Position &p) {
            DrawPixelV(GetWorldToScreen2D({p.x, p.y}, eye.camera), RED); // A B
        });
        for (auto star : stars) DrawPixelV(GetWorldToScreen2D(star, eye.camera), RED); // - -
    });
    world.system<const Map>("Tiles").each([&](const Map &map) {
        const Position &eye = hero.get<Position>();
        for (size_t x = 0; x < map.cells.size(); x++) {
            DrawPixel(x - eye.x, map.cells[x], RED); // Level Level
            DrawPixel(x - eye.x, 0, RED); // Level Level
            DrawPixel(x, map.rows[0][x], RED); // Level Level
        }
        for (const auto &row : map.rows)
            for (int cell : row) DrawPixel(cell, 0, RED); // Level Level
    });
    world.system<const Position, const Position>("Children").term_at(1).parent().each(
        [](const Position &local, const Position &parent) {
            DrawPixel(parent.x + local.x, 0, RED); // Hat
        });
    world.system<const Position, const Score>("Scored").term_at(1).src<Score>().with<Unit>().each(
        [&](flecs::entity e, const Position &p, const Score &score) {
            DrawPixel(p.x, score.points, RED); // A B
            DrawText(e.name(), 0, 0, 10, RED); // A B
        });
    auto placeOf = [](flecs::entity e) { return Vector2{e.get<Position>().x, 0}; };
    world.system<const Position>("Helpers").with<Unit>().each([&](flecs::entity e, const Position &) {
        DrawPixelV(placeOf(e), RED); // A B
        DrawPixelV(placeOf(hero), RED); // - -
        DrawText(hero.name(), 0, 0, 10, RED); // - -
    });
    world.system<const Position>("Exchanged").with<Unit>().each([&](flecs::entity e, const Position &p) {
        const Position &eye = hero.get<Position>();
        Position mine = p, theirs = eye;
        std::swap(mine, theirs);
        DrawPixel(mine.x, 0, RED); // - -
        DrawPixel(theirs.x, 0, RED); // - -
        Position either = p;
        if (e == a) either = eye;
        DrawPixel(either.x, 0, RED); // - -
        float clamped = p.x;
        if (clamped > 65) clamped = 65;
        DrawPixel(clamped, 0, RED); // A B
        float seen = p.x;
        if (e == a) seen = p.x - eye.x;
        DrawPixel(seen, 0, RED); // A B
    });
    world.system("Hud").run([&](flecs::iter &) {
        DrawText(TextFormat("%d", hero.get<Health>().hp), 0, 0, 10, RED); // Hero
        DrawText(TextFormat("%d %d", hero.get<Health>().hp, world.get<Score>().points), 0, 0, 10, RED); // Hero
        const Map &map = level.get<Map>();
        const Position &eye = hero.get<Position>();
        for (size_t x = 0; x < 2; x++) {
            DrawPixel(x - eye.x, map.cells[x], RED); // - -
            DrawPixel(x + eye.x, 0, RED); // - -
        }
        for (int cell : map.cells) DrawPixel(cell, 0, RED); // - -
        DrawPixelV(Vector2{eye.x, eye.y} * -0.5f, RED); // -
        float below = 0;
        auto nextLine = [&] {
            below += 10;
            DrawPixel(eye.x, below, RED); // -
        };
        nextLine();
        for (float x : {0.f, 32.f}) DrawPixel(x + eye.x, 0, RED); // - -
        std::for_each(stars.begin(), stars.end(), [&](Vector2 star) {
            DrawPixel(star.x + eye.x, 0, RED); // - -
        });
        for (auto star = stars.begin(); star != stars.end(); ++star) DrawPixel(star->x + eye.x, 0, RED); // - -
        for (Vector2 v = {0, 0}; v.x < 2; v += Vector2One()) DrawPixel(v.x + eye.x, 0, RED); // - -
    });
    world.system("Sorted").run([&](flecs::iter &) {
        const Position &eye = hero.get<Position>();
        std::vector<Item> items;
        std::vector<std::function<void()>> jobs;
        units.each([&](flecs::entity e, const Position &p) {
            items.push_back({p.x, e, &p});
            jobs.push_back([p] {
                DrawPixel(p.x, 0, RED); // - -
            });
        });
        std::sort(items.begin(), items.end(), [](const Item &l, const Item &r) { return l.x > r.x; });
        for (const Item &item : items) {
            DrawPixel(item.x, 0, RED); // - -
            DrawPixel(item.x + eye.x, 0, RED); // - -
            DrawPixel(item.at->x - eye.x, 0, RED); // B A
            DrawPixel(item.entity.get<Position>().x, 0, RED); // B A
        }
        for (auto &[x, entity, at] : items) DrawPixel(at->x, 0, RED); // B A
        for (size_t i = 0; i < items.size(); i++) DrawPixel(items[i].at->x, 0, RED); // - -
        for (auto &job : jobs) job();
        hero.children([&](flecs::entity child) {
            DrawPixel(eye.x + child.get<Position>().x, 0, RED); // -
        });
    });

    for (int frame = 0; frame < 2; frame++) {
        BeginDrawing();
        world.progress();
        EndDrawing();
    }
    CloseWindow();
}
