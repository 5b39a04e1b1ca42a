// Tower
// Space or a click drops the slab. What hangs over is cut off.
#include <flecs.h>
#include <raylib.h>
#include <cmath>
#include <cstdio>

const int WIDTH = 640, HEIGHT = 400;
const float THICKNESS = 0.5f, REACH = 4.5f;

struct Position { float x, y, z; };
struct Size { float x, z; };
struct Hue { float degrees; };
struct Sliding { bool alongX; float speed; };
struct Falling { float speed; };
struct Tower {
  flecs::entity top;
  int floors;
  bool wasPerfect;
};

Hue hueOf(int floor) {
  return {std::fmod(245.0f + 9 * floor, 360.0f)};
}

flecs::entity addSlab(flecs::world world, Position p,
                      Size size, Hue hue) {
  return world.entity().set(p).set(size).set(hue);
}

// The next slab comes in from the back, above this one.
void sendSlab(flecs::world world, Position p, Size size,
              int floor) {
  bool alongX = floor % 2 == 1;
  (alongX ? p.x : p.z) = -REACH;
  p.y += THICKNESS;
  addSlab(world, p, size, hueOf(floor))
    .set<Sliding>({alongX, 0.1f + 0.004f * floor});
}

void startTower(flecs::world world) {
  Position p = {0, 0, 0};
  flecs::entity top;
  for (int floor = -10; floor <= 0; floor++) {
    p.y = floor * THICKNESS;
    top = addSlab(world, p, {3, 3}, hueOf(floor));
  }
  world.set<Tower>({top, 0, false});
  sendSlab(world, p, {3, 3}, 1);
}

bool isPressed() {
  return IsKeyPressed(KEY_SPACE) ||
         IsMouseButtonPressed(MOUSE_BUTTON_LEFT);
}

void drop(flecs::entity e, Position& p, Size& size,
          const Hue& hue, const Sliding& sliding) {
  if (!isPressed()) return;
  flecs::world world = e.world();
  Tower& tower = world.get_mut<Tower>();
  const Position& below = tower.top.get<Position>();
  bool alongX = sliding.alongX;
  float& at = alongX ? p.x : p.z;
  float& length = alongX ? size.x : size.z;
  float miss = at - (alongX ? below.x : below.z);

  e.remove<Sliding>();
  if (std::fabs(miss) >= length) {
    printf("missed, after %d floors\n", tower.floors);
    e.set<Falling>({0});
    return;
  }
  tower.wasPerfect = std::fabs(miss) < 0.15f;
  if (tower.wasPerfect) {
    at -= miss;
  } else {
    at -= miss / 2;
    Position cut = p;
    Size cutSize = size;
    (alongX ? cut.x : cut.z) += std::copysign(length / 2, miss);
    (alongX ? cutSize.x : cutSize.z) = std::fabs(miss);
    length -= std::fabs(miss);
    addSlab(world, cut, cutSize, hue).set<Falling>({0});
  }
  tower.top = e;
  tower.floors++;
  printf("floor %d is %.1f by %.1f\n",
         tower.floors, size.x, size.z);
  sendSlab(world, p, size, tower.floors + 1);
}

// raylib has no lights, so each face gets its own shade.
void drawSlab(const Position& p, const Size& size,
              const Hue& hue) {
  const float skin = 0.02f;
  float h = hue.degrees;
  DrawCube({p.x, p.y, p.z}, size.x, THICKNESS, size.z,
           ColorFromHSV(h, 0.62f, 0.62f));
  DrawCube({p.x + size.x / 2, p.y, p.z}, skin, THICKNESS,
           size.z - skin, ColorFromHSV(h, 0.56f, 0.82f));
  DrawCube({p.x, p.y + THICKNESS / 2, p.z}, size.x - skin,
           skin, size.z - skin, ColorFromHSV(h, 0.4f, 1));
}

int main() {
  InitWindow(WIDTH, HEIGHT, "Tower");
  SetTargetFPS(60);

  flecs::world world;
  startTower(world);
  float eye = 0;

  world.system<Position, Size, const Hue,
               const Sliding>("Drop").each(drop);

  world.system<Position, Sliding>("Slide")
    .each([](Position& p, Sliding& s) {
      float& at = s.alongX ? p.x : p.z;
      at += s.speed;
      if (std::fabs(at) > REACH) s.speed = -s.speed;
    });

  world.system<Position, Falling>("Fall")
    .each([&](flecs::entity e, Position& p, Falling& f) {
      f.speed += 0.008f;
      p.y -= f.speed;
      if (p.y < eye - 12) e.destruct();
    });

  world.system<const Position, const Size,
               const Hue>("DrawSlab")
    .kind(flecs::OnStore)
    .each([&](const Position& p, const Size& size,
              const Hue& hue) {
      if (p.y > eye - 9) drawSlab(p, size, hue);
    });

  while (!WindowShouldClose()) {
    bool isOver = world.count<Sliding>() == 0;
    Tower tower = world.get<Tower>();
    eye += (tower.floors * THICKNESS - eye) * 0.08f;

    BeginDrawing();
    ClearBackground(BLACK);
    DrawRectangleGradientV(0, 0, WIDTH, HEIGHT,
      {22, 40, 70, 255}, {70, 130, 150, 255});
    BeginMode3D({{10, eye + 9, 10}, {0, eye, 0}, {0, 1, 0},
                 9, CAMERA_ORTHOGRAPHIC});
    world.progress(1 / 60.0f);
    EndMode3D();
    DrawText(TextFormat("%d", tower.floors), 20, 14, 50,
             RAYWHITE);
    if (tower.wasPerfect && !isOver)
      DrawText("Perfect!", 20, 66, 20, GOLD);
    DrawText(isOver ? "Space starts again" : "Space drops",
             20, 366, 20, RAYWHITE);
    if (isOver && isPressed()) {
      world.delete_with<Hue>();
      startTower(world);
    }
    EndDrawing();
  }
  CloseWindow();
}
