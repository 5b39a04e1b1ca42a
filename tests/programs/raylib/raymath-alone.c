// raymath.h needs no raylib.h, and leaves the names of that one free.
#define RAYMATH_STATIC_INLINE
#include <raymath.h>
#include <stdio.h>

typedef enum { RED, GREEN } Color;
typedef struct Rectangle { int left, right; } Rectangle;
static int Fade(Color color) { return color + 10; }

int main(void) {
    struct Vector2 v = Vector2Rotate((Vector2){.x = 2}, 90 * DEG2RAD);
    Rectangle span = {1, 4};
    printf("%.3f %g %g %d\n", v.y, Clamp(7, span.left, span.right), Wrap(-1, 0, 360), Fade(GREEN));
    puts("END");
}
