// Code for raylib 5.0 and 5.5. The output is model-written from their headers.
#define RAYMATH_DISABLE_CPP_OPERATORS
#include "raylib.h"
#include "raymath.h"

#include <cstdio>

Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x + 100, a.y + b.y}; }

int main() {
    int count;
    const char **parts = TextSplit("a b c", ' ', &count);
    char *first = TextReplace(TextJoin(parts, count, "-"), "-", "+"), *second = TextReplace(first, "b", "B");
    printf("%s %s\n", first, second);
    MemFree(first);
    MemFree(second);
    puts(TextReplace("again", "a", "A"));
    unsigned char *bytes = DecodeDataBase64((const unsigned char *)"aGk=", &count);
    Model model = {};
    ModelAnimation animation = {};
    printf("%.*s %d %d %g\n", count, bytes, model.boneCount, animation.frameCount, (Vector2{1, 1} + Vector2One()).x);
    printf("%d %d\n", IsImageReady(GenImageColor(1, 1, RED)), IsSoundReady(Sound{}));
    puts("END");
}
