// Shapes, sprites, a render texture and solids. scene.png is the second frame, from raylib 6.0's software renderer.
#include "raylib.h"
#include "rlgl.h"

#define V(x, y) ((Vector2){x, y})
#define W(x, y, z) ((Vector3){x, y, z})
#define R(x, y, width, height) ((Rectangle){x, y, width, height})

static void shapes(void) {
    Vector2 points[] = {{5, 75}, {20, 55}, {35, 80}, {50, 55}, {65, 80}, {80, 60}, {95, 75}};
    DrawCircleGradient(V(25, 25), 20, YELLOW, BLUE);
    DrawRing(V(70, 25), 10, 20, 30, 300, 0, Fade(MAROON, 0.5f));
    DrawEllipse(115, 25, 18, 10, BLACK);
    DrawRectanglePro(R(160, 25, 36, 16), V(18, 8), 30, DARKGREEN);
    DrawRectangleRoundedLinesEx(R(195, 10, 36, 30), 0.5f, 0, 4, PURPLE);
    DrawRectangleGradientH(245, 8, 30, 34, RED, BLANK);
    DrawPolyLinesEx(V(298, 25), 5, 20, 10, 5, ORANGE);
    DrawSplineCatmullRom(points, 7, 4, RED);
    DrawSplineBezierCubic(points, 7, 2, BLUE);
    DrawLineBezier(V(105, 55), V(150, 80), 3, BROWN);
    DrawTriangle(V(175, 52), V(158, 82), V(192, 82), VIOLET);
    DrawRectangleRec(R(230, 55, -25, 25), RED);
    DrawRectangleLines(240, 55, 30, 25, BLACK);
    DrawLine(280, 55, 315, 80, BLACK);
}

static void sprites(Texture texture, Texture drawn) {
    DrawTextureRec(texture, R(-4, 0, -40, 30), V(5, 95), WHITE);
    DrawTexturePro(texture, R(0, 0, 16, -16), R(75, 112, 32, 32), V(16, 16), 20, Fade(GOLD, 0.8f));
    DrawTextureNPatch(texture, (NPatchInfo){R(0, 0, 16, 16), 4, 4, 4, 4}, R(105, 95, 56, 32), V(0, 0), 0, WHITE);
    DrawTextureEx(drawn, V(170, 95), 0, 2, WHITE);
    BeginMode2D((Camera2D){V(245, 112), V(8, 8), -15, 2});
    DrawTexture(texture, 0, 0, WHITE);
    EndMode2D();
    rlPushMatrix();
    rlTranslatef(295, 112, 0);
    rlRotatef(45, 0, 0, 1);
    DrawRectangle(-12, -12, 24, 24, LIME);
    rlPopMatrix();
}

static void solids(Texture texture) {
    Camera3D camera = {W(1, 7, 14), W(0, 3.5f, 0), W(0, 1, 0), 45, CAMERA_PERSPECTIVE};
    BeginMode3D(camera);
    DrawCube(W(-5, 0, 1), 2, 2, 2, RED);
    DrawSphere(W(-3.5f, 0, 0), 1.2f, GREEN);
    DrawCylinder(W(0, -1, 1), 0.4f, 1.2f, 2, 5, SKYBLUE);
    DrawCapsule(W(2, -1, 1), W(3, 0.5f, 1), 0.6f, 6, 3, PINK);
    DrawPlane(W(0, -1.1f, 1), V(14, 3), BEIGE);
    DrawBillboard(camera, texture, W(5.5f, 0, 1), 2, WHITE);
    EndMode3D();
}

int main(void) {
    InitWindow(320, 240, "scene");
    Color colors[16 * 16];
    for (int at = 0; at < 16 * 16; at++) colors[at] = (Color){at % 16 * 16, at / 16 * 16, 99, at < 3 ? 0 : 255};
    Texture texture = LoadTextureFromImage((Image){colors, 16, 16, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});
    RenderTexture canvas = LoadRenderTexture(20, 16);
    for (int frame = 1; frame <= 2; frame++) {
        BeginTextureMode(canvas);
        if (frame == 1) ClearBackground(DARKBLUE);
        DrawRectangle(7 * frame - 5, 3 * frame, 6, 4, YELLOW);
        EndTextureMode();
        BeginDrawing();
        ClearBackground(RAYWHITE);
        shapes();
        sprites(texture, canvas.texture);
        solids(texture);
        EndDrawing();
    }
    CloseWindow();
}
