// A ship that the keys move under a following camera, a rock with no name, and a line of text.
#include <flecs.h>
#include <raylib.h>

struct Position { float x, y; };
struct Ship {};
struct Rock { float size; };

int main() {
    InitWindow(200, 100, "Lander");
    Image image = GenImageColor(16, 16, RED);
    ImageDrawRectangle(&image, 6, 6, 4, 4, BLANK);
    Texture2D sprite = LoadTextureFromImage(image);

    flecs::world world;
    auto ship = world.entity("Lander").set<Position>({0, 0}).add<Ship>();
    world.entity().set<Position>({40, 0}).set<Rock>({20});

    world.system<Position>("Steer").with<Ship>().each([](Position &p) {
        if (IsKeyDown(KEY_RIGHT)) p.x += 2;
    });
    world.system<const Position, const Rock>("DrawRocks").each([](const Position &p, const Rock &rock) {
        DrawRectangle(p.x, p.y, rock.size, rock.size, BLUE);
    });
    world.system<const Position>("DrawShips").with<Ship>().each([&](const Position &p) {
        DrawTexture(sprite, p.x, p.y, WHITE);
    });

    while (!WindowShouldClose()) {
        Position at = ship.get<Position>();
        BeginDrawing();
        ClearBackground(BLACK);
        BeginMode2D({{92, 42}, {at.x, at.y}, 0, 1});
        world.progress();
        EndMode2D();
        DrawText("Fuel", 4, 4, 10, WHITE);
#ifdef WITH_MODEL
        static Model cube = LoadModelFromMesh(GenMeshCube(1, 1, 1));
        DrawModel(cube, {0, 0, 0}, 1, WHITE);
#endif
        EndDrawing();
    }
    CloseWindow();
}
