// How Airlift looks. None of its rules are here.
#pragma once
#include <raylib.h>

constexpr int WIDTH = 640, HEIGHT = 400;

constexpr Color PAPER = {40, 160, 220, 255};
constexpr Color CORAL = {226, 72, 82, 255};
constexpr Color CREAM = {255, 244, 222, 255};
constexpr Color NIGHT = {38, 34, 74, 255};
constexpr Color MINT = {96, 232, 166, 255};

struct House {
  const char* name;
  float x, y, width;
};
constexpr House HOUSES[] = {
  {"Bakery", 64, 290, 84},
  {"School", 204, 250, 84},
  {"Library", 376, 310, 84},
  {"Mill", 516, 270, 76},
};

void paintHouse(const House& h) {
  DrawRectangle(h.x, h.y, h.width, HEIGHT, NIGHT);
  DrawRectangle(h.x - 3, h.y, h.width + 6, 5,
                {92, 78, 140, 255});
  DrawText(h.name, h.x + 10, h.y + 11, 10, CREAM);
  for (int y = h.y + 30; y < HEIGHT; y += 22)
    for (int x = 10; x < h.width - 16; x += 18) {
      bool lit = (x * 7 + y * 3) % 5 < 2;
      DrawRectangle(h.x + x, y, 10, 12,
                    lit ? Color{255, 206, 112, 255}
                        : Color{58, 52, 102, 255});
    }
}

// What never moves is painted once, into a texture.
RenderTexture paintTown() {
  RenderTexture town = LoadRenderTexture(WIDTH, HEIGHT);
  const Color pink = {214, 112, 140, 255};
  BeginTextureMode(town);
  DrawRectangleGradientV(0, 0, WIDTH, 220,
                         {52, 56, 128, 255}, pink);
  DrawRectangleGradientV(0, 220, WIDTH, 180,
                         pink, {255, 200, 130, 255});
  for (int i = 1; i < 24; i++)
    DrawRectangle(i * 173 % WIDTH, i * 61 % 110, 2, 2,
                  {200, 190, 235, 255});
  DrawCircle(334, 340, 58, {255, 232, 170, 255});
  for (int x = 0; x < WIDTH; x += 32)
    DrawRectangle(x, 330 + x * 13 % 47, 32, 80,
                  {142, 88, 134, 255});
  for (const House& house : HOUSES) paintHouse(house);
  EndTextureMode();
  return town;
}

void drawTown(RenderTexture town) {
  ClearBackground(NIGHT);
  // A render texture is upside down.
  DrawTextureRec(town.texture, {0, 0, WIDTH, -HEIGHT},
                 {0, 0}, WHITE);
}

void drawFlag(float x, float y, bool served) {
  DrawRectangle(x - 1, y - 30, 2, 30, CREAM);
  DrawTriangle({x, y - 30}, {x, y - 18}, {x + 16, y - 24},
               served ? MINT : CORAL);
}

void drawBalloon(float x, float y) {
  DrawLine(x - 14, y - 24, x - 7, y - 6, CREAM);
  DrawLine(x + 14, y - 24, x + 7, y - 6, CREAM);
  DrawEllipse(x, y - 52, 32, 36, CORAL);
  DrawEllipse(x, y - 52, 20, 36, CREAM);
  DrawEllipse(x, y - 52, 8, 36, CORAL);
  DrawRectangle(x - 9, y - 6, 18, 12, {170, 112, 70, 255});
}

void drawScore(int served) {
  DrawText(TextFormat("%d of 4", served), 14, 12, 20,
           served == 4 ? MINT : CREAM);
  DrawText(served == 4 ? "All delivered!"
                       : "Arrows steer, Space drops",
           490, 16, 10, CREAM);
}
