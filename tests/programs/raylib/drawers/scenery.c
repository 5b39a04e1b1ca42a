// After each draw call stand the entities that it shows, in order. A dash is a call that shows none.
#include <flecs.h>
#include <math.h>
#include <raylib.h>
#include <raymath.h>
#include <rlgl.h>
#include <stdlib.h>

typedef Vector2 Position;
typedef struct { int hp; } Health;
typedef struct { int cells[2][2]; int *heap; int width; } Map;
typedef struct { ecs_entity_t who; } Target;
typedef struct { Vector2 scroll; } View;
typedef struct { Vector2 at; ecs_entity_t entity; } Item;

ECS_COMPONENT_DECLARE(Position);
ECS_COMPONENT_DECLARE(Health);
ECS_COMPONENT_DECLARE(Map);
ECS_COMPONENT_DECLARE(Target);
ECS_COMPONENT_DECLARE(View);

static ecs_entity_t hero, level;
static Vector2 stars[2] = {{1, 1}, {2, 2}}, moon = {9, 9};
static Camera2D camera;

static void Grid(Position centre) {
    for (float x = 0; x < 64; x += 32) DrawPixel(x + centre.x, 0, RED); // - -
}

static void Sky(const Vector2 *clouds, Position centre) {
    for (int i = 0; i < 2; i++) DrawPixel(clouds[i].x + centre.x, 0, RED); // - -
}

static float Scrolled(float x, float eye) {
    float shift = eye * 0.5f;
    return fmodf(x - shift, 100);
}

static void Tile(float x) {
    DrawPixel(x, 0, RED); // - -
}

static void Backdrop(ecs_world_t *world) {
    const Position *at = ecs_get(world, hero, Position);
    for (float x = 0; x < 64; x += 32) DrawPixel(x + at->x, 0, RED); // - -
    for (float x = 0; x < 64; x = x + 32) DrawPixel(x + at->x, 0, RED); // - -
    for (int x = 0; x < 64; x = x + 32) DrawPixel(x + at->x, 0, RED); // - -
    for (float x = at->x - 32; x < at->x + 32; x += 32) DrawPixel(x, 0, RED); // - -
    for (Vector2 v = *at; v.x < at->x + 2; v.x++) DrawPixelV(v, RED); // - -
    for (Vector2 v = *at; v.x < at->x + 2; v = Vector2Add(v, Vector2One())) DrawPixelV(v, RED); // - -
    for (const Vector2 *star = stars; star < stars + 2; star++) DrawPixel(star->x + at->x, 0, RED); // - -
    for (float x = 0; x < 64; x += 32) Tile(x + at->x);
    Grid(*at);
    Vector2 clouds[2] = {{1, 1}, {2, 2}};
    Sky(clouds, *at);
    DrawPixel(floorf(at->x / 32) * 32, 0, RED); // Hero
    DrawPixel(fmodf(-at->x, 32), 0, RED); // -
    DrawPixel(Scrolled(5, at->x), 0, RED); // -
    DrawPixel(Scrolled(at->x, 5), 0, RED); // Hero
    DrawPixel(at->x * -0.5f, 0, RED); // -
    DrawPixelV(Vector2Scale(*at, -0.5f), RED); // -
    DrawPixelV(Vector2Negate(*at), RED); // -
    DrawPixel(moon.x - at->x, 0, RED); // -
    Camera2D eye = {.target = *at, .zoom = 1};
    DrawPixelV(GetWorldToScreen2D(moon, eye), RED); // -
    DrawPixelV(GetWorldToScreen2D(*ecs_get(world, level, Position), eye), RED); // Level
    DrawPixelV(GetScreenToWorld2D(GetMousePosition(), eye), RED); // -
    Vector2 mine = *at;
    mine = moon;
    DrawPixelV(mine, RED); // -
    float left = at->x;
    left = left + 1;
    DrawPixel(left, 0, RED); // Hero
    float kept = at->x;
    if (kept < 0) kept = 0;
    DrawPixel(kept, 0, RED); // Hero
    Vector2 later = moon;
    DrawPixelV(later, RED); // -
    later = *at;
    float lifted = at->y;
    lifted -= 4;
    DrawPixel(0, lifted, RED); // Hero
    for (int i = 0; i < 2; i++) DrawPixel(0, lifted, RED); // Hero Hero
    DrawText(TextFormat("%d", ecs_get(world, hero, Health)->hp), 0, 0, 10, RED); // Hero
    const View *view = ecs_singleton_get(world, View);
    DrawPixel(moon.x - view->scroll.x, 0, RED); // -
    for (float x = 0; x < 64; x += 32) DrawPixel(x + view->scroll.x, 0, RED); // - -
}

// The hero is this system's only row, and the scenery is seen from it.
void SeenFromHero(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    const Health *health = ecs_field(it, Health, 1);
    for (int i = 0; i < it->count; i++) {
        DrawPixel(-p[i].x / 2, 0, RED); // -
        for (int k = 0; k < 2; k++) DrawPixel(stars[k].x - p[i].x, 0, RED); // - -
        for (float x = 0; x < 64; x += 32) DrawPixel(x - p[i].x, 0, RED); // - -
        DrawPixel(ecs_get(it->world, level, Position)->x - p[i].x, 0, RED); // Level
        DrawPixel(p[i].x, 100 - p[i].y, RED); // Hero
        for (int k = 0; k < 2; k++) DrawPixel(p[i].x + 4 * k, p[i].y, RED); // Hero Hero
        DrawRectangle(0, 0, health[i].hp, 4, RED); // Hero
    }
}

void Tiles(ecs_iter_t *it) {
    const Map *map = ecs_field(it, Map, 0);
    const Position *eye = ecs_get(it->world, hero, Position);
    for (int i = 0; i < it->count; i++)
        for (int x = 0; x < map[i].width; x++) {
            DrawPixel(x - eye->x, 0, map[i].cells[0][x] ? RED : BLUE); // Level Level
            DrawPixel(x, map[i].heap[x], RED); // Level Level
            int cell = map[i].cells[1][x];
            DrawRectangle(x, 0, cell, 1, RED); // Level Level
            if (cell) DrawPixel(x - eye->x, 0, RED); // - -
            if (cell) DrawPixel(x + eye->x, 0, RED); // - -
        }
}

void Children(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0), *parent = ecs_field(it, Position, 1);
    for (int i = 0; i < it->count; i++) {
        DrawPixelV(Vector2Add(*parent, p[i]), RED); // Hat Sword
        DrawPixel(parent->x + p[i].x, 0, RED); // Hat Sword
        const Position *above = ecs_get(it->world, ecs_get_parent(it->world, it->entities[i]), Position);
        DrawPixel(above->x + p[i].x, 0, RED); // Hat Sword
    }
}

void Aims(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    const Target *target = ecs_field(it, Target, 1);
    for (int i = 0; i < it->count; i++) {
        const Position *other = ecs_get(it->world, target[i].who, Position);
        DrawPixelV(*other, RED); // Hero Hero
        DrawLineV(p[i], *other, RED); // A B
        DrawPixel(p[i].x + camera.offset.x, 0, RED); // A B
        DrawPixelV(GetWorldToScreen2D(p[i], camera), RED); // A B
    }
}

static int ByDepth(const void *a, const void *b) { return ((const Item *)b)->at.x - ((const Item *)a)->at.x; }

void Sorted(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    Item items[2];
    int order[2] = {1, 0};
    const Position *nearest[2] = {&p[1], &p[0]};
    for (int i = 0; i < it->count; i++) items[i] = (Item){p[i], it->entities[i]};
    qsort(items, 2, sizeof *items, ByDepth);
    for (int i = 0; i < 2; i++) {
        DrawPixelV(items[i].at, RED); // - -
        DrawPixelV(*ecs_get(it->world, items[i].entity, Position), RED); // B A
        DrawPixelV(p[order[i]], RED); // B A
        DrawPixelV(*nearest[i], RED); // B A
    }
    Vector2 copies[2];
    int i;
    for (i = 0; i < 2; i++) copies[i] = p[i];
    for (i = 0; i < 2; i++) DrawPixelV(copies[1 - i], RED); // - -
    Vector2 previous = {0}, sum = {0};
    for (i = 0; i < 2; i++) {
        DrawPixelV(previous, RED); // - -
        previous = p[i];
        sum.x += p[i].x;
    }
    i = 0;
    DrawPixelV(sum, RED); // -
    Vector2 at;
    for (i = 0; i < 2; i++) {
        at = p[i];
        DrawPixelV(at, RED); // A B
    }
    Vector2 best = {0};
    for (i = 0; i < 2; i++) {
        if (p[i].x < 66) best = p[i];
        DrawPixelV(best, RED); // - -
    }
    for (int k = 0; k < 2; k++) {
        Rectangle box = {0, 0, 4, 4};
        box.x = p[k].x;
        if (k) box.width = -box.width;
        DrawRectangleRec(box, RED); // A B
    }
}

static ecs_entity_t Place(ecs_world_t *world, const char *name, ecs_entity_t parent) {
    ecs_entity_t e = ecs_entity(world, {.name = name, .parent = parent});
    ecs_set(world, e, Position, {name[0], 0});
    return e;
}

int main(void) {
    InitWindow(100, 100, "scenery");
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT_DEFINE(world, Position);
    ECS_COMPONENT_DEFINE(world, Health);
    ECS_COMPONENT_DEFINE(world, Map);
    ECS_COMPONENT_DEFINE(world, Target);
    ECS_COMPONENT_DEFINE(world, View);
    static int heap[2];
    hero = Place(world, "Hero", 0);
    level = Place(world, "Level", 0);
    Place(world, "Hat", hero);
    Place(world, "Sword", hero);
    ecs_set(world, Place(world, "A", 0), Target, {hero});
    ecs_set(world, Place(world, "B", 0), Target, {hero});
    ecs_set(world, hero, Health, {3});
    ecs_set(world, level, Map, {{{0, 1}, {1, 1}}, heap, 2});
    ecs_singleton_set(world, View, {{1, 1}});
    ECS_SYSTEM(world, SeenFromHero, EcsOnStore, [in] Position, [in] Health);
    ECS_SYSTEM(world, Tiles, EcsOnStore, [in] Map);
    ECS_SYSTEM(world, Children, EcsOnStore, [in] Position, [in] Position(up));
    ECS_SYSTEM(world, Aims, EcsOnStore, [in] Position, [in] Target);
    ECS_SYSTEM(world, Sorted, EcsOnStore, [in] Position, [in] Target);

    // What changes from frame to frame is no counter of things.
    float bob = 0;
    int frame = 0;
    while (!WindowShouldClose()) {
        BeginDrawing();
        Backdrop(world);
        ecs_progress(world, 0);
        const Position *at = ecs_get(world, hero, Position);
        DrawPixel(at->x, at->y + sinf(bob), RED); // Hero
        DrawPixel(at->x, at->y + frame % 2, RED); // Hero
        EndDrawing();
        bob += 0.1f;
        if (++frame == 2) break;
    }
    ecs_fini(world);
    CloseWindow();
}
