// Copies of images, and changes to their size and orientation. An empty image stays as it is.
#pragma once

// With all its smaller levels.
int __stored_size(const Image &image) {
    int size = 0;
    for (int level = 0; level < image.mipmaps; level++)
        size += GetPixelDataSize(std::max(image.width >> level, 1), std::max(image.height >> level, 1), image.format);
    return size;
}

/// A copy of an image, or of a part of it.
Image ImageCopy(Image image) {
    if (image.data) image.data = __heap_copy((char *)image.data, __stored_size(image));
    return image;
}
Image ImageFromImage(Image image, Rectangle rec) {
    Image part = __new_image(rec.width, rec.height, image.format ? image.format : __rgba);
    __copy_pixels(part, 0, 0, image, rec.x, rec.y, part.width, part.height);
    return part;
}

// The two have one format.
void __copy_pixels(const Image &to, int to_x, int to_y, const Image &from, int from_x, int from_y, int width,
                   int height) {
    for (int y = 0; y < height && width > 0; y++)
        memcpy(__pixel_at(to, to_x, to_y + y), __pixel_at(from, from_x, from_y + y),
               width * __channel_count(to.format));
}

// The part of a rectangle that lies in the image. Its size is negative if none does.
Rectangle __clipped(Rectangle part, const Image &image) {
    auto clip = [](float &start, float &length, int room) {
        if (start < 0) length += start, start = 0;
        if (start + length > room) length = room - start;
    };
    clip(part.x, part.width, image.width);
    clip(part.y, part.height, image.height);
    return part;
}

/// Keeps a part of an image.
void ImageCrop(Image *image, Rectangle crop) {
    if (__is_empty_image(*image) || crop.x > image->width || crop.y > image->height) return;
    __replace_image(image, ImageFromImage(*image, __clipped(crop, *image)));
}

/// Cuts off the borders whose opacity, from 0 to 1, is no more than a threshold.
void ImageAlphaCrop(Image *image, float threshold) {
    Rectangle visible = GetImageAlphaBorder(*image, threshold);
    if (visible.width) ImageCrop(image, visible);
}

/// Gives an image another size without stretching it. It lies at the offset, and the rest is filled.
void ImageResizeCanvas(Image *image, int newWidth, int newHeight, int offsetX, int offsetY, Color fill) {
    if (__is_empty_image(*image) || (newWidth == image->width && newHeight == image->height)) return;
    Image canvas = __new_image(newWidth, newHeight, image->format);
    ImageClearBackground(&canvas, fill);
    Rectangle place = __clipped({float(offsetX), float(offsetY), float(image->width), float(image->height)}, canvas);
    __copy_pixels(canvas, place.x, place.y, *image, place.x - offsetX, place.y - offsetY, place.width, place.height);
    __replace_image(image, canvas);
}

/// Adds to an image until its width and height are powers of two.
void ImageToPOT(Image *image, Color fill) {
    int width = 1, height = 1;
    while (width < image->width) width *= 2;
    while (height < image->height) height *= 2;
    ImageResizeCanvas(image, width, height, 0, 0, fill);
}

/// Stretches an image smoothly.
void ImageResize(Image *image, int newWidth, int newHeight) {
    if (__is_empty_image(*image)) return;
    __check_image_size(newWidth, newHeight);
    int shape[] = {image->width, image->height, __channel_count(image->format), newWidth, newHeight};
    void *pixels = __ask_host("resize", "the image", image->data, shape[0] * shape[1] * shape[2], shape, 5).bytes;
    __replace_image(image, {pixels, newWidth, newHeight, 1, image->format});
}

/// Stretches an image by repeating and dropping pixels.
void ImageResizeNN(Image *image, int newWidth, int newHeight) {
    if (__is_empty_image(*image)) return;
    // The steps are in 65536ths of a pixel.
    long across = 65536L * image->width / newWidth + 1, down = 65536L * image->height / newHeight + 1;
    __replace_image(image, __painted(newWidth, newHeight, image->format, [&](int x, int y) {
                        return GetImageColor(*image, x * across >> 16, y * down >> 16);
                    }));
}

int __level_count(int width, int height) {
    return width > 1 || height > 1 ? 1 + __level_count(width / 2, height / 2) : 1;
}

/// Appends ever smaller copies to an image's data, down to one pixel.
void ImageMipmaps(Image *image) {
    if (__is_empty_image(*image) || image->mipmaps > 1) return;
    Image level = *image;
    image->mipmaps = __level_count(image->width, image->height);
    char *at = (char *)(image->data = malloc(__stored_size(*image)));
    for (int i = 0; i < image->mipmaps; i++, at += __stored_size(level)) {
        if (i) ImageResize(&level, std::max(level.width / 2, 1), std::max(level.height / 2, 1));
        memcpy(at, level.data, __stored_size(level));
    }
    UnloadImage(level);
}

// `source` gives the old pixel for each new one.
template <class F> void __rearrange(Image *image, int width, int height, F source) {
    if (__is_empty_image(*image)) return;
    Image result = __new_image(width, height, image->format);
    unsigned char *to = (unsigned char *)result.data;
    int channels = __channel_count(image->format);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, to += channels) memcpy(to, source(x, y), channels);
    __replace_image(image, result);
}

/// Mirrors an image, or gives it a quarter turn.
void ImageFlipVertical(Image *image) {
    if (__is_empty_image(*image)) return;
    Image result = __new_image(image->width, image->height, image->format);
    for (int y = 0; y < result.height; y++)
        __copy_pixels(result, 0, y, *image, 0, result.height - 1 - y, result.width, 1);
    __replace_image(image, result);
}
void ImageFlipHorizontal(Image *image) {
    __rearrange(image, image->width, image->height,
                [&](int x, int y) { return __pixel_at(*image, image->width - 1 - x, y); });
}
void ImageRotateCW(Image *image) {
    __rearrange(image, image->height, image->width,
                [&](int x, int y) { return __pixel_at(*image, y, image->height - 1 - x); });
}
void ImageRotateCCW(Image *image) {
    __rearrange(image, image->height, image->width,
                [&](int x, int y) { return __pixel_at(*image, image->width - 1 - y, x); });
}

// Mixes the four pixels around a point. Outside the image it gives zeros.
void __sample(const Image &image, Vector2 at, unsigned char *mixed) {
    memset(mixed, 0, 4);
    if (!CheckCollisionPointRec(at, __bounds_of(image))) return;
    int left = at.x, top = at.y, right = std::min(left + 1, image.width - 1),
        bottom = std::min(top + 1, image.height - 1);
    float x = at.x - left, y = at.y - top;
    const unsigned char *a = __pixel_at(image, left, top), *b = __pixel_at(image, right, top);
    const unsigned char *c = __pixel_at(image, left, bottom), *d = __pixel_at(image, right, bottom);
    for (int i = __channel_count(image.format); i--;)
        mixed[i] = a[i] * (1 - x) * (1 - y) + b[i] * x * (1 - y) + c[i] * (1 - x) * y + d[i] * x * y;
}

/// Turns an image clockwise, and makes it large enough to hold the result.
void ImageRotate(Image *image, int degrees) {
    Vector2 turn = Vector2Rotate({1, 0}, degrees * 0x1.921fb6p1f / 180);
    int width = fabsf(image->width * turn.x) + fabsf(image->height * turn.y);
    int height = fabsf(image->height * turn.x) + fabsf(image->width * turn.y);
    unsigned char mixed[4];
    __rearrange(image, width, height, [&](int x, int y) {
        Vector2 out = {x - width / 2.f, y - height / 2.f};
        __sample(
            *image,
            {Vector2DotProduct(turn, out) + image->width / 2.f, Vector2CrossProduct(turn, out) + image->height / 2.f},
            mixed);
        return &mixed[0];
    });
}
