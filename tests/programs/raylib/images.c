// Makes, changes and draws into images. Each line has an image's size and format, and a hash of its pixels.
#include "raylib.h"

#include <stdio.h>

#ifndef ROUNDS
#define ROUNDS 1
#endif

static unsigned seed = 7;
static int any(int below) { return ((seed = seed * 1664525 + 1013904223) >> 8) % below; }

static void show(const char *name, Image image) {
    unsigned hash = ComputeCRC32(image.data, GetPixelDataSize(image.width, image.height, image.format));
    printf("%s %dx%d %d %08x\n", name, image.width, image.height, image.format, hash);
    UnloadImage(image);
}

static Image noise(int width, int height, int format) {
    int size = GetPixelDataSize(width, height, format);
    unsigned char *bytes = MemAlloc(size);
    for (int i = 0; i < size; i++) bytes[i] = any(4) ? any(256) : 255 * any(2);
    return (Image){bytes, width, height, 1, format};
}

#define MADE(function, ...) show(#function, function(__VA_ARGS__));
#define CHANGED(function, ...) { Image image = ImageCopy(base); function(&image, ##__VA_ARGS__); show(#function, image); }

static void patterns(void) {
    Color a = {any(256), any(256), any(256), any(256)}, b = {any(256), any(256), any(256), any(256)};
    int width = 5 + any(9), height = 5 + any(9), angle = any(720) - 360;
    MADE(GenImageColor, width, height, a) MADE(GenImageGradientLinear, width, height, angle, a, b)
    MADE(GenImageGradientRadial, width, height, 0.3f, a, b) MADE(GenImageGradientSquare, width, height, 0.2f, a, b)
    MADE(GenImageChecked, width, height, 2, 3, a, b) MADE(GenImageWhiteNoise, width, height, 0.4f)
    MADE(GenImageCellular, width, height, 4) MADE(GenImageText, width, height, "some text")
}

static void changes(int format) {
    Image base = noise(9, 7, format), other = noise(5, 4, any(2) ? format : PIXELFORMAT_UNCOMPRESSED_R8G8B8A8), mask = noise(9, 7, 1);
    Color a = {any(256), any(256), any(256), any(2) ? any(256) : 255};
    int x = any(12) - 3, y = any(10) - 3, width = any(8), height = any(8), small = any(5), amount = any(300) - 150;
    Vector2 points[4];
    for (int i = 0; i < 4; i++) points[i] = (Vector2){any(60) / 4.f - 3, any(50) / 4.f - 3};
    Rectangle part = {any(4), any(3), 1 + any(5), 1 + any(4)}, wild = {x, y, width, height};

    MADE(ImageFromImage, base, part) MADE(ImageFromChannel, base, small)
    CHANGED(ImageCrop, part) CHANGED(ImageAlphaCrop, 0.99f) CHANGED(ImageToPOT, a) CHANGED(ImageResizeNN, 1 + width, 8 + height)
    CHANGED(ImageResizeCanvas, 11, 12, x % 5, y % 5, a) CHANGED(ImageRotate, amount) CHANGED(ImageRotateCW) CHANGED(ImageRotateCCW)
    CHANGED(ImageFlipVertical) CHANGED(ImageFlipHorizontal) CHANGED(ImageFormat, PIXELFORMAT_UNCOMPRESSED_R8G8B8)
    CHANGED(ImageFormat, PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA) CHANGED(ImageColorGrayscale) CHANGED(ImageColorTint, a)
    CHANGED(ImageColorInvert) CHANGED(ImageColorContrast, amount) CHANGED(ImageColorBrightness, amount)
    CHANGED(ImageColorReplace, GetImageColor(base, 1, 1), a) CHANGED(ImageAlphaPremultiply) CHANGED(ImageAlphaClear, a, 0.4f)
    CHANGED(ImageClearBackground, a) CHANGED(ImageDrawPixel, x, y, a) CHANGED(ImageDrawLine, x, y, width, height, a)
    CHANGED(ImageDrawLineV, points[0], points[1], a) CHANGED(ImageDrawLineEx, points[0], points[1], small, a)
    CHANGED(ImageDrawCircle, x, y, small, a) CHANGED(ImageDrawCircleLines, x, y, small, a) CHANGED(ImageDrawRectangleRec, wild, a)
    CHANGED(ImageDrawRectangleLines, wild, 1 + small / 3, a) CHANGED(ImageDrawTriangle, points[0], points[1], points[2], a)
    CHANGED(ImageDrawTriangleEx, points[0], points[1], points[2], a, RED, BLUE) CHANGED(ImageDrawTriangleLines, points[0], points[1], points[2], a)
    CHANGED(ImageDrawTriangleFan, points, 4, a) CHANGED(ImageDrawTriangleStrip, points, 4, a)
    CHANGED(ImageDraw, other, (Rectangle){1, 0, 4, 3}, (Rectangle){x, y, 4, 3}, a)
    // The rest would need the host to widen any other format.
    if (format != PIXELFORMAT_UNCOMPRESSED_R8G8B8A8) return;
    CHANGED(ImageAlphaMask, mask) CHANGED(ImageFormat, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8)
    int count;
    Color *palette = LoadImagePalette(base, 20, &count);
    Texture texture = LoadTextureFromImage(base);
    printf("%d %08x %d %dx%d %d\n", count, ColorToInt(palette[count - 1]), IsTextureValid(texture), texture.width, texture.height, texture.format);
}

int main(void) {
    InitWindow(64, 64, "images");
    for (int round = 0; round < ROUNDS; round++) {
        patterns();
        changes(PIXELFORMAT_UNCOMPRESSED_R8G8B8A8);
        changes(PIXELFORMAT_UNCOMPRESSED_R8G8B8);
        changes(round % 2 ? PIXELFORMAT_UNCOMPRESSED_GRAYSCALE : PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA);
    }
    for (int format = 0; format < 26; format++) printf("%d %d, ", GetPixelDataSize(2, 3, format), GetPixelDataSize(10, 7, format));
    puts("\nEND");
}
