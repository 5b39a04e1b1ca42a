// After each draw call stand the entities that it shows, in order. A dash is a call that shows none.
#include <flecs.h>
#include <raylib.h>
#include <raymath.h>
#include <rlgl.h>
#include <stdlib.h>

typedef Vector2 Position;
typedef struct { float radius; Color color; } Look;
typedef struct { float shake; } View;
typedef struct { float radii[2]; } Shape;

ECS_COMPONENT_DECLARE(Position);
ECS_COMPONENT_DECLARE(Look);
ECS_COMPONENT_DECLARE(View);
ECS_COMPONENT_DECLARE(Shape);

static ecs_entity_t hero;
static ecs_query_t *coins;
static Vector2 stars[2] = {{1, 1}, {2, 2}};

static Rectangle Box(Position p) { return (Rectangle){p.x, p.y, 4, 4}; }

static Vector2 SeenFrom(Vector2 point, const Position *eye) { return Vector2Subtract(point, *eye); }

static float LeftOf(const Position *p) { return p->x; }
static float LeftOfAny(const Position *p) { return LeftOf(p); }
static Position Nth(const Position *p, int n) { return p[n]; }
static Position Second(const Position *p) { return Nth(p, 1); }

static void ByNumbers(float x, float y) {
    DrawPixel(x, y, RED); // A B C
}

static void Twice(float x) { ByNumbers(x + 1, 0); }

static void ByValue(Position p) {
    DrawPixelV(p, RED); // A B C
}

static void ByPointer(const Position *p) {
    DrawPixelV(*p, RED); // A B C
}

static void ByEntity(ecs_world_t *world, ecs_entity_t e) {
    DrawPixelV(*ecs_get(world, e, Position), RED); // A B C
}

static void AllRows(const Position *p, int count) {
    for (int k = 0; k < count; k++) DrawPixelV(p[k], RED); // A B C
}

void Rows(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    const Look *look = ecs_field(it, Look, 1);
    const View *view = ecs_singleton_get(it->world, View);
    const Position *eye = ecs_get(it->world, hero, Position);
    DrawText("before", 0, 0, 10, RED); // -
    for (int i = 0; i < it->count; i++) {
        DrawCircleV(p[i], look->radius, look->color); // A B C
        DrawRectangleRec(Box(p[i]), RED); // A B C
        DrawPixel(p[i].x - eye->x + view->shake, 0, RED); // A B C
        DrawPixelV(ecs_field(it, Position, 0)[i], RED); // A B C
        DrawPixelV(p[it->count - 1 - i], RED); // C B A
        DrawPixelV(*(p + i), RED); // A B C

        Vector2 at = p[i];
        at.y += 3;
        int x = (int)at.x;
        const Position *mine = &p[i];
        DrawPixel(x, 0, RED); // A B C
        DrawPixel(abs((int)mine->x), 0, RED); // A B C

        DrawPixel(LeftOfAny(&p[i]), 0, RED); // A B C
        DrawText(ecs_get_name(it->world, it->entities[i]), 0, 0, 10, RED); // A B C
        Twice(p[i].x);
        ByValue(p[i]);
        ByPointer(p + i);
        ByEntity(it->world, it->entities[i]);
    }
    AllRows(p, it->count);
    for (const Position *each = p; each < p + it->count; each++) DrawPixelV(*each, RED); // A B C
    DrawPixel(it->count, 0, RED); // -
}

static void Outline(Position centre, const Shape *shape) {
    Vector2 points[2];
    for (int k = 0; k < 2; k++) points[k] = (Vector2){centre.x + shape->radii[k % 2], centre.y};
    DrawLineStrip(points, 2, RED); // A B C
}

void Shapes(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    const Shape *shape = ecs_field(it, Shape, 1);
    for (int i = 0; i < it->count; i++) Outline(p[i], &shape[i]);
}

void Matrices(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    for (int i = 0; i < it->count; i++) {
        rlPushMatrix();
        DrawPixel(0, 0, RED); // - - -
        rlTranslatef(p[i].x, p[i].y, 0);
        rlPushMatrix();
        rlTranslatef(1, 1, 0);
        DrawPixel(0, 0, RED); // A B C
        rlPopMatrix();
        DrawPixel(0, 0, RED); // A B C
        rlPopMatrix();
        DrawPixel(0, 0, RED); // - - -
    }
    // A camera, which stays for the next systems.
    rlPushMatrix();
    rlTranslatef(-p->x, 0, 0);
}

void Doubts(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    Vector2 last = p[0];
    DrawPixel(0, 0, RED); // -
    for (int i = 1; i < it->count; i++) {
        DrawLineV(p[i - 1], p[i], RED); // - -
        DrawPixelV(last, RED); // - -
        last = p[i];
    }
    DrawPixelV(last, RED); // -
    DrawLineStrip(p, it->count, RED); // -
    DrawPixelV(Second(p), RED); // -

    int i = 0;
    while (i < it->count) {
        Vector2 at = p[i];
        i++;
        DrawPixelV(at, RED); // - - -
    }
}

void Nested(ecs_iter_t *it) {
    const Position *p = ecs_field(it, Position, 0);
    for (int i = 0; i < 2; i++) {
        ecs_iter_t inner = ecs_query_iter(it->world, coins);
        while (ecs_query_next(&inner)) {
            const Position *coin = ecs_field(&inner, Position, 0);
            for (int j = 0; j < inner.count; j++) {
                DrawPixelV(coin[j], RED); // X Y X Y
                DrawPixelV(p[i], RED); // A A B B
            }
        }
    }
}

static ecs_entity_t Place(ecs_world_t *world, const char *name, ecs_id_t with) {
    ecs_entity_t e = ecs_entity(world, {.name = name});
    ecs_set(world, e, Position, {name[0], 0});
    ecs_set(world, e, Shape, {{1, 2}});
    if (with) ecs_add_id(world, e, with);
    return e;
}

int main(void) {
    InitWindow(100, 100, "rows");
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT_DEFINE(world, Position);
    ECS_COMPONENT_DEFINE(world, Look);
    ECS_COMPONENT_DEFINE(world, View);
    ECS_COMPONENT_DEFINE(world, Shape);
    ECS_TAG(world, Coin);
    ecs_add_pair(world, ecs_id(Look), EcsOnInstantiate, EcsInherit);
    ecs_singleton_set(world, View, {1});
    ecs_entity_t kind = ecs_entity(world, {.name = "Kind", .add = ecs_ids(EcsPrefab)});
    ecs_set(world, kind, Look, {2, BLUE});
    Place(world, "A", ecs_isa(kind));
    Place(world, "B", ecs_isa(kind));
    Place(world, "C", ecs_isa(kind));
    Place(world, "X", Coin);
    Place(world, "Y", Coin);
    hero = Place(world, "Hero", 0);
    coins = ecs_query(world, {.expr = "Position, Coin"});
    ECS_SYSTEM(world, Rows, EcsOnStore, [in] Position, [in] Look);
    ECS_SYSTEM(world, Shapes, EcsOnStore, [in] Position, [in] Shape, [in] Look);
    ECS_SYSTEM(world, Matrices, EcsOnStore, [in] Position, [in] Look);
    ECS_SYSTEM(world, Doubts, EcsOnStore, [in] Position, [in] Look);
    ECS_SYSTEM(world, Nested, EcsOnStore, [in] Position, [in] Look);

    for (int frame = 0; frame < 2; frame++) {
        BeginDrawing();
        ecs_progress(world, 0);
        rlPopMatrix();
        const Position *at = ecs_get(world, hero, Position);
        Vector2 copy = *ecs_get(world, hero, Position);
        DrawPixelV(*at, RED); // Hero
        DrawPixel(copy.x, 0, RED); // Hero
        Camera2D camera = {.zoom = 1};
        camera.target = *at;
        DrawPixel(camera.target.x, 0, RED); // Hero
        DrawPixel(camera.zoom, 0, RED); // -
        DrawPixel(ecs_singleton_get(world, View)->shake, 0, RED); // View
        for (int i = 0; i < 2; i++) DrawPixel(stars[i].x - at->x, 0, RED); // - -
        for (int i = 0; i < 2; i++) DrawPixel(i * 32 - at->x, 0, RED); // - -
        float scroll = at->x * 0.5f;
        DrawRectangle(-scroll, 0, 100, 100, RED); // -
        DrawRectangle(50 - at->x, 0, 100, 100, RED); // -
        DrawPixelV(SeenFrom(Vector2One(), at), RED); // -
        DrawPixelV(SeenFrom(*ecs_get(world, ecs_lookup(world, "X"), Position), at), RED); // X
        DrawLine(50 - scroll, 0, scroll, 0, RED); // Hero
        DrawPixel(ecs_get(world, ecs_lookup(world, "X"), Position)->x - at->x, 0, RED); // X
        for (int i = 0; i < 2; i++) DrawPixelV(*at, Fade(RED, i)); // Hero Hero
        for (int i = 0; i < 2; i++) DrawPixelV(stars[i], Fade(RED, at->x)); // - -

        ecs_iter_t it = ecs_each(world, Position);
        while (ecs_each_next(&it)) {
            const Position *p = ecs_field(&it, Position, 0);
            for (int i = 0; i < it.count; i++) DrawPixel(p[i].x - at->x, 0, RED); // Hero A B C X Y
        }
        EndDrawing();
    }
    ecs_fini(world);
    CloseWindow();
}
