// A game that says what it sees of the player, and paints its corner with a hash of all that it has seen.
#include "raylib.h"
#include <flecs.h>
#include <cstdio>
#include <cstdlib>

#ifndef FPS
#define FPS 60
#endif

struct Position { float x, y; };

int main() {
    InitWindow(200, 100, "Walker");
    SetTargetFPS(FPS);
    flecs::world world;
    world.entity("Walker").set<Position>({20, 40});

    world.system<Position>("Walk").each([](Position &p) {
        if (IsKeyDown(KEY_RIGHT)) p.x += 1;
    });
    world.system<const Position>("Draw").each([](const Position &p) {
        DrawRectangle(p.x, p.y, 20, 20, RED);
    });

    unsigned hash = 0;
    for (int frame = 1; !WindowShouldClose(); frame++) {
        for (int key; (key = GetKeyPressed());) printf("%d: press %d\n", frame, key), hash += key;
        if (IsKeyReleased(KEY_RIGHT)) printf("%d: release right\n", frame);
        if (IsMouseButtonPressed(MOUSE_BUTTON_LEFT)) printf("%d: click %d %d\n", frame, GetMouseX(), GetMouseY());
        if (GetMouseWheelMove()) printf("%d: wheel %g\n", frame, GetMouseWheelMove());
        if (IsKeyPressed(KEY_X)) abort();
        if (IsKeyPressed(KEY_Q)) break;

        hash = (hash * 31 + IsKeyDown(KEY_RIGHT) + GetMouseX() + GetRandomValue(0, 999)) % 0xFFFFF1;
#ifdef PRINTS_HASH
        printf("%d: hash %u\n", frame, hash);
#endif
        BeginDrawing();
        ClearBackground(RAYWHITE);
        DrawRectangle(0, 0, 4, 4, Color{(unsigned char)(hash >> 16), (unsigned char)(hash >> 8), (unsigned char)hash, 255});
        world.progress();
        EndDrawing();
    }
    CloseWindow();
}
