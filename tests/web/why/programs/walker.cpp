#include <flecs.h>
#include <raylib.h>

struct Position : Vector2 {};
struct Walks { float speed; };

int main() {
    InitWindow(320, 200, "walker");
    flecs::world world;
    world.entity("Hero").set(Position{{10, 50}}).set(Walks{60});
    world.entity("Rock").set(Position{{100, 100}});

    world.system<Position, const Walks>("Walk").each([](Position &p, const Walks &walks) {
        if (IsKeyDown(KEY_D)) p.x += walks.speed * GetFrameTime();
    });
    world.system<const Position>("Paint").each([](const Position &p) {
        DrawCircleV(p, 5, RED);
        DrawPixel(p.x - 2, GetRandomValue(0, 9), WHITE);
        Vector2 corners[] = {p, {0, 0}};
        DrawLineStrip(corners, 2, WHITE);
    });

    // The world runs twice for each frame that is drawn.
    while (!WindowShouldClose()) {
        world.progress();
        BeginDrawing();
        world.progress();
        EndDrawing();
    }
    CloseWindow();
}
