// raymath's operators, meshes and models, and audio without a device.
#include <raylib.h>
#include <raymath.h>

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

void show(Vector3 v) { printf("%.9g %.9g %.9g\n", v.x, v.y, v.z); }

namespace game {
struct Cell {};
Cell operator+(Cell, Cell) { return {}; }
Vector2 middle(Vector2 a, Vector2 b) { return (a + b) / 2; }
} // namespace game

void operators() {
    Vector3 v = Vector3UnitY * 3 + Vector3Ones / 7 - Vector3{1, 2, 3} * Vector3{0.1f, 0.2f, 0.3f};
    v *= MatrixRotateX(0.5f) * MatrixTranslate(1, 2, 3) + MatrixUnit * 0.5f;
    v /= 3;
    show(v);
    std::vector<Vector2> points = {{1, 2}, {3, 4.0000001f}, Vector2UnitX};
    Vector2 sum = std::accumulate(points.begin(), points.end(), Vector2Zeros), middle = game::middle(sum, {1, 1});
    printf("%g %g %d %d\n", middle.x, middle.y, int(std::find(points.begin(), points.end(), Vector2{3, 4}) - points.begin()), sum != middle);
    Quaternion q = (QuaternionUnitX + 1.5f) * MatrixScale(1, 2, 3);
    printf("%g %g %g %zu\n", q.y, q.w, MatrixToFloat(MatrixTranslate(7, 8, 9))[13], sizeof(sqrt(2.f)));
    Vector2 star[] = {{0, 0}, {4, 1}, {8, 0}, {5, 4}, {4, 8}, {3, 4}};
    for (int i = 0; i < 81; i++) putchar(CheckCollisionPointPoly({float(i % 9), float(i / 9)}, star, 6) ? '#' : '.');
    puts("");
}

void describe(Mesh mesh) {
    float sum = 0;
    for (int i = 0; i < 3 * mesh.triangleCount; i++) {
        int vertex = mesh.indices[i];
        sum += (i % 7 + 1) * (vertex + mesh.vertices[3 * vertex + i % 3] + mesh.normals[3 * vertex + i % 3] + mesh.texcoords[2 * vertex + i % 2]);
    }
    RayCollision hit = GetRayCollisionMesh({{0.3f, 9, 0.2f}, {0, -1, 0}}, mesh, MatrixTranslate(0, 1, 0));
    printf("%d %d %.9g %d %.9g\n", mesh.vertexCount, mesh.triangleCount, sum, hit.hit, hit.distance);
    Model model = LoadModelFromMesh(mesh);
    model.transform = MatrixScale(2, 2, 2);
    show(GetModelBoundingBox(model).min);
    printf("%d %d %d\n", model.meshCount, model.materialCount, model.materials[0].maps[MATERIAL_MAP_DIFFUSE].color.g);
    UnloadModel(model);
}

void audio() {
    InitAudioDevice();
    short samples[] = {0, 16384, -32768, 100, 200, 300};
    Wave wave = WaveCopy({3, 8000, 16, 2, samples});
    WaveCrop(&wave, 1, 3);
    Sound sound = LoadSoundFromWave(wave);
    PlaySound(sound);
    SetMasterVolume(0.5f);
    printf("%d %d %d %u %g %g\n", IsAudioDeviceReady(), IsSoundValid(sound), IsSoundPlaying(sound), wave.frameCount, LoadWaveSamples(wave)[0], GetMasterVolume());
    UnloadWave(wave);
}

int main() {
    InitWindow(320, 200, "scene");
    operators();
    describe(GenMeshCube(1, 2, 3));
    describe(GenMeshPlane(4, 6, 3, 2));
    Image maze = GenImageChecked(5, 4, 2, 1, WHITE, BLACK);
    ImageDrawPixel(&maze, 2, 2, RED);
    for (Mesh mesh : {GenMeshPoly(5, 1), GenMeshSphere(1, 4, 7), GenMeshHemiSphere(1, 2, 7), GenMeshCylinder(1, 2, 5), GenMeshCone(1, 2, 6),
                      GenMeshTorus(0.5f, 1, 3, 4), GenMeshKnot(1, 1, 4, 5), GenMeshHeightmap(maze, {1, 1, 1}), GenMeshCubicmap(maze, {1, 1, 1})}) {
        printf("%d %d\n", mesh.vertexCount, mesh.triangleCount);
        UnloadModel(LoadModelFromMesh(mesh));
    }
    audio();
    Camera camera = {{4, 5, 6}, {0, 1, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE};
    show(GetScreenToWorldRay(GetWorldToScreen({1, 1, 1}, camera), camera).direction);
    CloseWindow();
    puts("END");
}
