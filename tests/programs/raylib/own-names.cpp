// With raylib.h alone, raymath's names are the program's to use, and raylib's macros start at the #include.
#include <algorithm>
#include <cstdio>

enum Team { RED, BLUE };
const int red = RED;

#include "../vendor/raylib/src/raylib.h"

struct Texture;
const float EPSILON = 0.25f;
template <class T> T Lerp(T t, T from, T to) { return from + t * (to - from); }
float Clamp(float low, float high, float value) { return value < low ? low : value > high ? high : value; }
Vector2 Vector2Add(const Vector2 &a, const Vector2 &b) { return {a.x + b.x + 100, a.y + b.y}; }
Vector2 operator*(Vector2 v, double by) { return {float(v.x * by + 1000), v.y}; }
bool operator==(Vector2 a, Vector2 b) { return a.x == b.x; }

#undef BLUE
#include "raylib.h"

int main() {
    Vector2 v = Vector2Add({1, 2}, {3, 4}) * 2.f;
    printf("%d %d %d %g %g %g %d\n", red, RED.r, BLUE, Lerp(EPSILON, 0.f, 8.f), Clamp(0, 1, 5), v.x, v == Vector2{1208, 0});
    Vector2 points[] = {{1, 1}, {2, 2}};
    printf("%g\n", std::find(points, points + 2, Vector2{2, 9})->y);
#if RAYLIB_VERSION_MAJOR >= 5 && defined(RAYLIB_H) && !defined(RAYMATH_H)
    printf("%s %zu %zu %zu\n", RAYLIB_VERSION, sizeof(Model), sizeof(Font), sizeof(ModelAnimation));
#endif
    puts("END");
}
