// Drawing into an image. Shapes replace the pixels under them, and only ImageDraw blends.
#pragma once

/// Sets one pixel, if it lies in the image.
void ImageDrawPixel(Image *dst, int posX, int posY, Color color) {
    if (__holds(*dst, posX, posY)) SetPixelColor(__pixel_at(*dst, posX, posY), color, dst->format);
}
void ImageDrawPixelV(Image *dst, Vector2 position, Color color) { ImageDrawPixel(dst, position.x, position.y, color); }

/// Fills an image, or a rectangle in it.
void ImageClearBackground(Image *dst, Color color) { ImageDrawRectangleRec(dst, __bounds_of(*dst), color); }
void ImageDrawRectangle(Image *dst, int posX, int posY, int width, int height, Color color) {
    ImageDrawRectangleRec(dst, {float(posX), float(posY), float(width), float(height)}, color);
}
void ImageDrawRectangleV(Image *dst, Vector2 position, Vector2 size, Color color) {
    ImageDrawRectangle(dst, position.x, position.y, size.x, size.y, color);
}
void ImageDrawRectangleRec(Image *dst, Rectangle rec, Color color) {
    rec = __clipped(rec, *dst);
    if (!__holds(*dst, rec.x, rec.y) || rec.x + fmaxf(rec.width, 0) <= 0 || rec.y + fmaxf(rec.height, 0) <= 0) return;
    // The corner is set even if the rectangle is empty. The rest are copies of it.
    int x = rec.x, y = rec.y, width = rec.width, height = rec.height;
    ImageDrawPixel(dst, x, y, color);
    for (int done = 1; done < width; done *= 2)
        __copy_pixels(*dst, x + done, y, *dst, x, y, std::min(done, width - done), 1);
    for (int row = 1; row < height; row++) __copy_pixels(*dst, x, y + row, *dst, x, y, width, 1);
}

/// Draws a frame inside a rectangle.
void ImageDrawRectangleLines(Image *dst, Rectangle rec, int thick, Color color) {
    for (float y : {rec.y, rec.y + rec.height - thick}) ImageDrawRectangle(dst, rec.x, y, rec.width, thick, color);
    for (float x : {rec.x, rec.x + rec.width - thick})
        ImageDrawRectangle(dst, x, rec.y + thick, thick, rec.height - 2 * thick, color);
}

/// Draws a line, without its last pixel.
void ImageDrawLine(Image *dst, int startPosX, int startPosY, int endPosX, int endPosY, Color color) {
    long across = endPosX - startPosX, down = endPosY - startPosY, steps = std::max(labs(across), labs(down));
    // Each step is in 65536ths of a pixel.
    for (long i = 0; i < steps; i++)
        ImageDrawPixel(dst, startPosX + (65536 * across / steps * i >> 16),
                       startPosY + (65536 * down / steps * i >> 16), color);
}
void ImageDrawLineV(Image *dst, Vector2 start, Vector2 end, Color color) { ImageDrawLineEx(dst, start, end, 1, color); }
void ImageDrawLineEx(Image *dst, Vector2 start, Vector2 end, int thick, Color color) {
    int x1 = start.x + 0.5f, y1 = start.y + 0.5f, x2 = end.x + 0.5f, y2 = end.y + 0.5f;
    bool is_flat = abs(y2 - y1) < abs(x2 - x1);
    for (int aside = -((thick - 1) / 2); aside <= thick / 2; aside++) {
        int right = is_flat ? 0 : aside, down = is_flat ? aside : 0;
        ImageDrawLine(dst, x1 + right, y1 + down, x2 + right, y2 + down, color);
    }
}

// Bresenham's circle: visits the points of one eighth, mirrored into the half that lies to the right.
template <class F> void __around_circle(int radius, F visit) {
    for (int x = 0, y = radius, error = 3 - 2 * radius; x <= y;) {
        visit(x, y), visit(x, -y), visit(y, x), visit(y, -x);
        x++;
        error += error > 0 ? 4 * (x - --y) + 10 : 4 * x + 6;
    }
}

/// Draws a disc, or its outline.
void ImageDrawCircle(Image *dst, int centerX, int centerY, int radius, Color color) {
    __around_circle(radius, [&](int x, int y) { ImageDrawRectangle(dst, centerX - x, centerY + y, 2 * x, 1, color); });
}
void ImageDrawCircleV(Image *dst, Vector2 center, int radius, Color color) {
    ImageDrawCircle(dst, center.x, center.y, radius, color);
}
void ImageDrawCircleLines(Image *dst, int centerX, int centerY, int radius, Color color) {
    __around_circle(radius, [&](int x, int y) {
        ImageDrawPixel(dst, centerX - x, centerY + y, color);
        ImageDrawPixel(dst, centerX + x, centerY + y, color);
    });
}
void ImageDrawCircleLinesV(Image *dst, Vector2 center, int radius, Color color) {
    ImageDrawCircleLines(dst, center.x, center.y, radius, color);
}

// How far a pixel lies inside one side of a triangle, in whole numbers that are counted from the pixel `corner`.
struct __triangle_side {
    int across, down, at_corner;

    __triangle_side(Vector2 from, Vector2 to, int turn, Vector2 corner)
        : across(turn * int(to.y - from.y)), down(turn * int(from.x - to.x)),
          at_corner((corner.x - from.x) * across + (corner.y - from.y) * down) {}
    int at(int x, int y) const { return at_corner + x * across + y * down; }
};

// `color_of` is given the weights of the three corners, and their sum.
template <class F> void __fill_triangle(Image *image, Vector2 a, Vector2 b, Vector2 c, F color_of) {
    Vector2 least = Vector2Max(Vector2Min(a, Vector2Min(b, c)), {});
    Vector2 most = Vector2Min(Vector2Max(a, Vector2Max(b, c)), {float(image->width), float(image->height)});
    int left = least.x, top = least.y, width = int(most.x) - left, height = int(most.y) - top;
    int turn = Vector2CrossProduct(Vector2Subtract(b, a), Vector2Subtract(c, a)) > 0 ? -1 : 1;
    Vector2 corner = {float(left), float(top)};
    __triangle_side facing_a(b, c, turn, corner), facing_b(c, a, turn, corner), facing_c(a, b, turn, corner);
    int sum = facing_a.at_corner + facing_b.at_corner + facing_c.at_corner;
    for (int y = 0; y <= height; y++)
        for (int x = 0; x <= width; x++) {
            int of_a = facing_a.at(x, y), of_b = facing_b.at(x, y), of_c = facing_c.at(x, y);
            if (of_a >= 0 && of_b >= 0 && of_c >= 0)
                ImageDrawPixel(image, left + x, top + y, color_of(of_a, of_b, of_c, sum));
        }
}

/// Draws a triangle: in one colour, with a colour at each corner, or as an outline.
void ImageDrawTriangle(Image *dst, Vector2 v1, Vector2 v2, Vector2 v3, Color color) {
    __fill_triangle(dst, v1, v2, v3, [&](int, int, int, int) { return color; });
}
void ImageDrawTriangleEx(Image *dst, Vector2 v1, Vector2 v2, Vector2 v3, Color c1, Color c2, Color c3) {
    __fill_triangle(dst, v1, v2, v3, [&](int first, int second, int third, int sum) {
        auto share = [&](int weight) { return __channel(weight * (255.f / sum)); };
        auto mix = [&](int a, int b, int c) {
            return uint8_t((a * share(first) + b * share(second) + c * share(third)) / 255);
        };
        return Color{mix(c1.r, c2.r, c3.r), mix(c1.g, c2.g, c3.g), mix(c1.b, c2.b, c3.b), mix(c1.a, c2.a, c3.a)};
    });
}
void ImageDrawTriangleLines(Image *dst, Vector2 v1, Vector2 v2, Vector2 v3, Color color) {
    Vector2 corners[] = {v1, v2, v3, v1};
    for (int i = 0; i < 3; i++)
        ImageDrawLine(dst, corners[i].x, corners[i].y, corners[i + 1].x, corners[i + 1].y, color);
}

/// Draws triangles that all share the first point, or that each share a side with the one before.
void ImageDrawTriangleFan(Image *dst, const Vector2 *points, int pointCount, Color color) {
    for (int i = 2; i < pointCount; i++) ImageDrawTriangle(dst, points[0], points[i - 1], points[i], color);
}
void ImageDrawTriangleStrip(Image *dst, const Vector2 *points, int pointCount, Color color) {
    for (int i = 2; i < pointCount; i++)
        ImageDrawTriangle(dst, points[i], points[i - 2 + i % 2], points[i - 1 - i % 2], color);
}

/// Blends a part of one image into a rectangle of another, stretched to fit.
void ImageDraw(Image *dst, Image src, Rectangle srcRec, Rectangle dstRec, Color tint) {
    if (__is_empty_image(*dst) || __is_empty_image(src)) return;
    srcRec = __clipped(srcRec, src);
    if (int(srcRec.width) != int(dstRec.width) || int(srcRec.height) != int(dstRec.height)) {
        Image part = ImageFromImage(src, srcRec);
        ImageResize(&part, dstRec.width, dstRec.height);
        ImageDraw(dst, part, __bounds_of(part), dstRec, tint);
        return UnloadImage(part);
    }
    Rectangle place = __clipped({dstRec.x, dstRec.y, srcRec.width, srcRec.height}, *dst);
    int from_x = srcRec.x + (place.x - dstRec.x), from_y = srcRec.y + (place.y - dstRec.y);
    int to_x = place.x, to_y = place.y, width = place.width, height = place.height;
    // An image without opacity is not tinted either, unless the tint is translucent.
    bool blends = tint.a < 255 || __channel_count(src.format) % 2 == 0;
    if (!blends && src.format == dst->format)
        return __copy_pixels(*dst, to_x, to_y, src, from_x, from_y, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            unsigned char *to = __pixel_at(*dst, to_x + x, to_y + y);
            Color color = __color_at(src, from_x + x, from_y + y);
            SetPixelColor(to, blends ? ColorAlphaBlend(GetPixelColor(to, dst->format), color, tint) : color,
                          dst->format);
        }
}
