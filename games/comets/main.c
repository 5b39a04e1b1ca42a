// Comets
// Left and Right turn, Up thrusts, Space fires.
// Or hold the mouse where you want to shoot.
#include <flecs.h>
#include <math.h>
#include <raylib.h>
#include <raymath.h>
#include <stdio.h>

#define WIDTH 640
#define HEIGHT 400

typedef Vector2 Position;
typedef Vector2 Velocity;
typedef struct { float angle; int reload, shield; } Ship;
typedef struct { float radius, angle; } Comet;
typedef struct { Color color; } Spark;
typedef struct { int frames; } Lifetime;

ECS_COMPONENT_DECLARE(Position);
ECS_COMPONENT_DECLARE(Velocity);
ECS_COMPONENT_DECLARE(Ship);
ECS_COMPONENT_DECLARE(Comet);
ECS_COMPONENT_DECLARE(Spark);
ECS_COMPONENT_DECLARE(Lifetime);
ECS_TAG_DECLARE(Shot);

static const Color SPACE = {12, 14, 34, 255};
static const Color ICE = {120, 220, 255, 255};
static const Color FLAME = {255, 170, 70, 255};
static const Color ROSE = {255, 100, 160, 255};

static ecs_query_t *shots, *ships;
static int score, wave;

static Vector2 heading(float degrees, float length) {
  float angle = degrees * DEG2RAD;
  return (Vector2){cosf(angle) * length,
                   sinf(angle) * length};
}

static ecs_entity_t launch(ecs_world_t *world,
                           Position p, Velocity v) {
  ecs_entity_t e = ecs_new(world);
  ecs_set_ptr(world, e, Position, &p);
  ecs_set_ptr(world, e, Velocity, &v);
  return e;
}

static void add_comet(ecs_world_t *world, Position p,
                      float radius) {
  Velocity v = heading(GetRandomValue(0, 359),
                       1.8f - radius / 32);
  ecs_entity_t e = launch(world, p, v);
  ecs_set(world, e, Comet, {radius, 0});
}

static void add_spark(ecs_world_t *world, Position p,
                      Velocity v, Color color) {
  ecs_entity_t e = launch(world, p, v);
  int frames = GetRandomValue(12, 28);
  ecs_set(world, e, Spark, {color});
  ecs_set(world, e, Lifetime, {frames});
}

static void burst(ecs_world_t *world, Position p,
                  Color color) {
  for (int angle = 0; angle < 360; angle += 36) {
    float speed = GetRandomValue(8, 30) / 10.0f;
    add_spark(world, p, heading(angle, speed), color);
  }
}

static void NextWave(ecs_iter_t *it) {
  if (ecs_count(it->world, Comet) > 0) return;
  printf("wave %d\n", ++wave);
  for (int i = 0; i < 3 + wave; i++) {
    Position p = {i * WIDTH / (3 + wave), 30};
    add_comet(it->world, p, 36);
  }
}

static void Fly(ecs_iter_t *it) {
  Ship *s = ecs_field(it, Ship, 0);
  Velocity *v = ecs_field(it, Velocity, 1);
  const Position *p = ecs_field(it, Position, 2);
  for (int i = 0; i < it->count; i++) {
    if (IsKeyDown(KEY_LEFT)) s[i].angle -= 4;
    if (IsKeyDown(KEY_RIGHT)) s[i].angle += 4;
    bool aims = IsMouseButtonDown(MOUSE_BUTTON_LEFT);
    if (aims) {
      Vector2 to = Vector2Subtract(GetMousePosition(), p[i]);
      s[i].angle = atan2f(to.y, to.x) * RAD2DEG;
    }
    v[i] = Vector2Scale(v[i], 0.985f);
    if (IsKeyDown(KEY_UP)) {
      v[i] = Vector2Add(v[i], heading(s[i].angle, 0.1f));
      float out = s[i].angle + GetRandomValue(165, 195);
      add_spark(it->world, p[i], heading(out, 2), FLAME);
    }
    if (s[i].shield > 0) s[i].shield--;
    if (s[i].reload > 0) s[i].reload--;
    if ((aims || IsKeyDown(KEY_SPACE)) && !s[i].reload) {
      Velocity aim = heading(s[i].angle, 7);
      ecs_entity_t shot = launch(it->world, p[i], aim);
      ecs_add(it->world, shot, Shot);
      ecs_set(it->world, shot, Lifetime, {42});
      s[i].reload = 11;
    }
  }
}

static void Move(ecs_iter_t *it) {
  Position *p = ecs_field(it, Position, 0);
  const Velocity *v = ecs_field(it, Velocity, 1);
  for (int i = 0; i < it->count; i++) {
    p[i].x = fmodf(p[i].x + v[i].x + WIDTH, WIDTH);
    p[i].y = fmodf(p[i].y + v[i].y + HEIGHT, HEIGHT);
  }
}

static void Expire(ecs_iter_t *it) {
  Lifetime *life = ecs_field(it, Lifetime, 0);
  for (int i = 0; i < it->count; i++)
    if (--life[i].frames == 0)
      ecs_delete(it->world, it->entities[i]);
}

// The first entity of a query that is near a point, or 0.
static ecs_entity_t near(ecs_world_t *world,
                         ecs_query_t *query,
                         Position point, float reach) {
  ecs_iter_t it = ecs_query_iter(world, query);
  while (ecs_query_next(&it)) {
    const Position *p = ecs_field(&it, Position, 0);
    for (int i = 0; i < it.count; i++)
      if (CheckCollisionPointCircle(p[i], point, reach)) {
        ecs_entity_t found = it.entities[i];
        ecs_iter_fini(&it);
        return found;
      }
  }
  return 0;
}

static void Shatter(ecs_iter_t *it) {
  const Comet *c = ecs_field(it, Comet, 0);
  const Position *p = ecs_field(it, Position, 1);
  for (int i = 0; i < it->count; i++) {
    float radius = c[i].radius;
    ecs_entity_t shot = near(it->world, shots, p[i], radius);
    if (!shot) continue;
    score += 10;
    burst(it->world, p[i], ICE);
    for (int half = 0; half < 2 && radius > 15; half++)
      add_comet(it->world, p[i], radius * 0.6f);
    ecs_delete(it->world, shot);
    ecs_delete(it->world, it->entities[i]);
  }
}

static void Crash(ecs_iter_t *it) {
  const Comet *c = ecs_field(it, Comet, 0);
  const Position *p = ecs_field(it, Position, 1);
  for (int i = 0; i < it->count; i++) {
    float reach = c[i].radius + 6;
    ecs_entity_t hit = near(it->world, ships, p[i], reach);
    if (!hit) continue;
    Ship *ship = ecs_get_mut(it->world, hit, Ship);
    if (ship->shield > 0) continue;
    ship->shield = 120;
    score /= 2;
    printf("crash: the score falls to %d\n", score);
    burst(it->world, p[i], ROSE);
  }
}

static void Spin(ecs_iter_t *it) {
  Comet *c = ecs_field(it, Comet, 0);
  for (int i = 0; i < it->count; i++)
    c[i].angle += 30 / c[i].radius;
}

static void DrawComets(ecs_iter_t *it) {
  const Comet *c = ecs_field(it, Comet, 0);
  const Position *p = ecs_field(it, Position, 1);
  for (int i = 0; i < it->count; i++) {
    float radius = c[i].radius, angle = c[i].angle;
    Vector2 pit = Vector2Add(p[i], heading(angle, radius / 3));
    DrawCircleSector(p[i], radius, angle, angle + 360, 7, ICE);
    DrawCircleSector(p[i], radius - 2.5f, angle, angle + 360,
                     7, (Color){28, 52, 98, 255});
    DrawCircleV(pit, radius / 4, (Color){52, 96, 156, 255});
  }
}

static void DrawSparks(ecs_iter_t *it) {
  const Spark *s = ecs_field(it, Spark, 0);
  const Position *p = ecs_field(it, Position, 1);
  const Lifetime *life = ecs_field(it, Lifetime, 2);
  for (int i = 0; i < it->count; i++)
    DrawCircleV(p[i], 1 + life[i].frames / 9.0f, s[i].color);
}

static void DrawShots(ecs_iter_t *it) {
  const Position *p = ecs_field(it, Position, 0);
  const Velocity *v = ecs_field(it, Velocity, 1);
  for (int i = 0; i < it->count; i++)
    DrawLineEx(p[i], Vector2Subtract(p[i], v[i]), 3, ROSE);
}

static void DrawShip(ecs_iter_t *it) {
  const Ship *s = ecs_field(it, Ship, 0);
  const Position *p = ecs_field(it, Position, 1);
  for (int i = 0; i < it->count; i++) {
    float a = s[i].angle;
    Vector2 nose = Vector2Add(p[i], heading(a, 16));
    Vector2 left = Vector2Add(p[i], heading(a - 135, 14));
    Vector2 right = Vector2Add(p[i], heading(a + 135, 14));
    DrawTriangle(nose, left, p[i], RAYWHITE);
    DrawTriangle(nose, p[i], right, ROSE);
    if (s[i].shield > 0)
      DrawRing(p[i], 20, 22, 0, 3 * s[i].shield, 24, FLAME);
  }
}

// The sky never changes, so it is painted once.
static RenderTexture paint_sky(void) {
  RenderTexture sky = LoadRenderTexture(WIDTH, HEIGHT);
  BeginTextureMode(sky);
  DrawRectangleGradientV(0, 0, WIDTH, HEIGHT, SPACE,
                         (Color){48, 22, 72, 255});
  for (int i = 0; i < 90; i++) {
    int x = GetRandomValue(0, WIDTH);
    int y = GetRandomValue(0, HEIGHT);
    int size = i % 6 ? 1 : 2;
    DrawRectangle(x, y, size, size,
                  (Color){170, 170, 220, 255});
  }
  DrawCircle(560, 470, 150, (Color){92, 48, 120, 255});
  DrawCircle(574, 482, 154, (Color){58, 30, 88, 255});
  EndTextureMode();
  return sky;
}

int main(void) {
  InitWindow(WIDTH, HEIGHT, "Comets");
  SetTargetFPS(60);
  SetRandomSeed(7);
  RenderTexture sky = paint_sky();

  ecs_world_t *world = ecs_init();
  ECS_COMPONENT_DEFINE(world, Position);
  ECS_COMPONENT_DEFINE(world, Velocity);
  ECS_COMPONENT_DEFINE(world, Ship);
  ECS_COMPONENT_DEFINE(world, Comet);
  ECS_COMPONENT_DEFINE(world, Spark);
  ECS_COMPONENT_DEFINE(world, Lifetime);
  ECS_TAG_DEFINE(world, Shot);
  shots = ecs_query(world, {.expr = "[in] Position, Shot"});
  ships = ecs_query(world, {.expr = "[in] Position, Ship"});

  ECS_SYSTEM(world, NextWave, EcsOnLoad, 0);
  ECS_SYSTEM(world, Fly, EcsOnUpdate,
             Ship, Velocity, [in] Position);
  ECS_SYSTEM(world, Move, EcsOnUpdate,
             Position, [in] Velocity);
  ECS_SYSTEM(world, Spin, EcsOnUpdate, Comet);
  ECS_SYSTEM(world, Expire, EcsOnUpdate, Lifetime);
  ECS_SYSTEM(world, Shatter, EcsOnValidate,
             [in] Comet, [in] Position);
  ECS_SYSTEM(world, Crash, EcsOnValidate,
             [in] Comet, [in] Position);
  ECS_SYSTEM(world, DrawSparks, EcsOnStore,
             [in] Spark, [in] Position, [in] Lifetime);
  ECS_SYSTEM(world, DrawComets, EcsOnStore,
             [in] Comet, [in] Position);
  ECS_SYSTEM(world, DrawShots, EcsOnStore,
             [in] Position, [in] Velocity, Shot);
  ECS_SYSTEM(world, DrawShip, EcsOnStore,
             [in] Ship, [in] Position);

  ecs_entity_t hero = ecs_entity(world, {.name = "Hero"});
  ecs_set(world, hero, Position, {WIDTH / 2, HEIGHT / 2});
  ecs_set(world, hero, Velocity, {0, 0});
  ecs_set(world, hero, Ship, {.angle = -90, .shield = 120});

  while (!WindowShouldClose()) {
    BeginDrawing();
    ClearBackground(SPACE);
    // A render texture is upside down.
    DrawTextureRec(sky.texture,
                   (Rectangle){0, 0, WIDTH, -HEIGHT},
                   (Vector2){0, 0}, WHITE);
    ecs_progress(world, 1 / 60.0f);
    DrawText(TextFormat("%d", score), 14, 12, 30, RAYWHITE);
    DrawText("Arrows fly, Space fires", 14, 378, 10, ICE);
    EndDrawing();
  }
  printf("score %d\n", score);
  ecs_query_fini(shots);
  ecs_query_fini(ships);
  ecs_fini(world);
  CloseWindow();
}
