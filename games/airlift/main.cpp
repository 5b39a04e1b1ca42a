// Airlift
// Arrows steer, Space drops. One parcel for each roof!
#include <flecs.h>
#include <raylib.h>
#include <cstdio>
#include "art.hpp"

struct Position { float x, y; };
struct Velocity { float x, y; };
struct Balloon { int dropped; };
struct Roof { float x, y, width; bool served; };
struct Parcel {};
struct Falling {};

bool isOn(const Position& p, const Roof& roof) {
  return p.x >= roof.x && p.x <= roof.x + roof.width
      && p.y >= roof.y && p.y <= roof.y + 10;
}

// -1 for left, 1 for right. The mouse works too.
int steering(const Position& p) {
  if (!IsMouseButtonDown(MOUSE_BUTTON_LEFT))
    return IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT);
  float gap = GetMouseX() - p.x;
  return (gap > 34) - (gap < -34);
}

int main() {
  InitWindow(WIDTH, HEIGHT, "Airlift");
  SetTargetFPS(60);
  RenderTexture town = paintTown();

  flecs::world world;
  world.entity("Hero").set<Balloon>({0})
    .set<Position>({40, 120}).set<Velocity>({0, 0});
  for (const House& h : HOUSES)
    world.entity(h.name).set<Roof>({h.x, h.y, h.width});
  auto roofs = world.query<const Roof>();
  auto parcels = world.query_builder<const Position>()
    .with<Parcel>().without<Falling>().build();

  world.system<Velocity, const Position>("Steer")
    .with<Balloon>()
    .each([](Velocity& v, const Position& p) {
      float wanted = 2 * steering(p);
      if (wanted < 0 ? p.x < 60 : p.x > 580) wanted = 0;
      if (v.x < wanted) v.x += 0.0625f;
      if (v.x > wanted) v.x -= 0.0625f;
    });

  world.system<Balloon, const Position,
               const Velocity>("Drop")
    .each([&](Balloon& b, const Position& p,
              const Velocity& v) {
      if (!IsKeyPressed(KEY_SPACE) &&
          !IsMouseButtonReleased(MOUSE_BUTTON_LEFT)) return;
      world.entity(TextFormat("Parcel%d", ++b.dropped))
        .add<Parcel>().add<Falling>()
        .set<Position>({p.x, p.y + 20})
        .set<Velocity>({v.x / 2, 0});
    });

  world.system<Velocity>("Gravity")
    .with<Falling>()
    .each([](Velocity& v) { v.y += 0.125f; });

  world.system<Position, const Velocity>("Move")
    .each([](Position& p, const Velocity& v) {
      p.x += v.x;
      p.y += v.y;
    });

  world.system<Position, Velocity>("Land")
    .with<Falling>()
    .each([&](flecs::entity e, Position& p, Velocity& v) {
      if (p.y > HEIGHT + 20) return e.destruct();
      roofs.each([&](flecs::entity house, const Roof& r) {
        if (!isOn(p, r)) return;
        printf("%s lands on the %s\n",
               e.name().c_str(), house.name().c_str());
        p.y = r.y;
        v.y = 0;
        e.remove<Falling>();
      });
    });

  int served = 0;
  world.system<Roof>("Score").each([&](Roof& r) {
    r.served = false;
    parcels.each([&](const Position& p) {
      if (isOn(p, r)) r.served = true;
    });
    served += r.served;
  });

  world.system<const Roof>("DrawFlag")
    .each([](const Roof& r) {
      drawFlag(r.x + 6, r.y, r.served);
    });

  world.system<const Position>("DrawParcel")
    .with<Parcel>()
    .each([](const Position& p) {
      DrawRectangle(p.x - 10, p.y - 18, 20, 18, PAPER);
      DrawRectangle(p.x - 2, p.y - 18, 4, 18, CREAM);
    });

  world.system<const Position>("DrawBalloon")
    .with<Balloon>()
    .each([](const Position& p) { drawBalloon(p.x, p.y); });

  while (!WindowShouldClose()) {
    BeginDrawing();
    drawTown(town);
    served = 0;
    world.progress();
    drawScore(served);
    EndDrawing();
  }
  printf("%d of 4 roofs have a parcel\n", served);
  CloseWindow();
}
