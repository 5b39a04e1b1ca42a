// Single pixels, and whole images made pixel by pixel. Only the formats with a byte for each channel can be read.
#pragma once

/// The number of bytes that an image of this size and format takes.
int GetPixelDataSize(int width, int height, int format) {
    static const int bits[] = {0, 8, 16, 16, 24, 16, 16, 32, 32, 96, 128, 16, 48, 64, 4, 4, 8, 8, 4, 4, 8, 4, 4, 8, 2};
    if (format < 0 || format > PIXELFORMAT_COMPRESSED_ASTC_8x8_RGBA) return 0;
    bool is_one_block = width < 4 && height < 4 && format >= PIXELFORMAT_COMPRESSED_DXT1_RGB &&
                        format != PIXELFORMAT_COMPRESSED_ASTC_8x8_RGBA;
    if (is_one_block) return format < PIXELFORMAT_COMPRESSED_DXT3_RGBA ? 8 : 16;
    return long(width) * height * bits[format] / 8;
}

constexpr int __rgba = PIXELFORMAT_UNCOMPRESSED_R8G8B8A8;

int __channel_count(int format) {
    if (format == __rgba) return 4;
    if (format == PIXELFORMAT_UNCOMPRESSED_R8G8B8) return 3;
    if (format != PIXELFORMAT_UNCOMPRESSED_GRAYSCALE && format != PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA)
        __fail("unsupported", "Use a format with one byte for each channel.",
               "the pixel format %d is not supported here", format);
    return format;
}

int __format_with(int channels) {
    return channels == 4 ? __rgba : channels == 3 ? PIXELFORMAT_UNCOMPRESSED_R8G8B8 : channels;
}

/// Reads or writes the pixel at an address.
Color GetPixelColor(void *srcPtr, int format) {
    if (format == __rgba) return *(Color *)srcPtr;
    const unsigned char *at = (unsigned char *)srcPtr;
    int channels = __channel_count(format);
    return channels == 3 ? Color{at[0], at[1], at[2], 255}
                         : Color{at[0], at[0], at[0], channels == 2 ? at[1] : uint8_t(255)};
}
void SetPixelColor(void *dstPtr, Color color, int format) {
    if (format == __rgba) return void(*(Color *)dstPtr = color);
    unsigned char *at = (unsigned char *)dstPtr;
    int channels = __channel_count(format);
    if (channels == 3) return void(memcpy(at, &color, 3));
    // The luma of Rec. 601.
    at[0] = Vector4DotProduct(ColorNormalize(color), {0.299f, 0.587f, 0.114f, 0}) * 255;
    if (channels == 2) at[1] = color.a;
}

bool __is_empty_image(const Image &image) { return !image.data || !image.width || !image.height; }
bool __holds(const Image &image, int x, int y) {
    return x >= 0 && y >= 0 && x < image.width && y < image.height && image.data;
}
Rectangle __bounds_of(const Image &image) { return {0, 0, float(image.width), float(image.height)}; }

unsigned char *__pixel_at(const Image &image, int x, int y) {
    return (unsigned char *)image.data + (y * image.width + x) * __channel_count(image.format);
}
Color __color_at(const Image &image, int x, int y) { return GetPixelColor(__pixel_at(image, x, y), image.format); }

/// The colour of a pixel. Outside the image it is all zeros.
Color GetImageColor(Image image, int x, int y) { return __holds(image, x, y) ? __color_at(image, x, y) : Color{}; }

void __check_image_size(int width, int height) {
    if (width < 0 || height < 0)
        __fail("invalid-argument", nullptr, "an image is given the size %d by %d", width, height);
    if (long(width) * height > 8 << 20)
        __fail("size-limit", nullptr, "an image of %d by %d pixels passes the limit of 8 million pixels", width,
               height);
}

// All zeros.
Image __new_image(int width, int height, int format) {
    __check_image_size(width, height);
    return {calloc(width * height, __channel_count(format)), width, height, 1, format};
}

template <class F> Image __painted(int width, int height, int format, F color_at) {
    Image image = __new_image(width, height, format);
    unsigned char *at = (unsigned char *)image.data;
    int step = __channel_count(format);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, at += step) SetPixelColor(at, color_at(x, y), format);
    return image;
}

void __replace_image(Image *image, Image with) {
    free(image->data);
    *image = with;
}

template <class F> void __recolor(Image *image, int format, F change) {
    if (__is_empty_image(*image)) return;
    __replace_image(image, __painted(image->width, image->height, format,
                                     [&](int x, int y) { return change(__color_at(*image, x, y)); }));
}

// A copy with four bytes for each pixel.
Image __as_colors(Image image) {
    int channels = __channel_count(image.format), size = image.width * image.height * channels;
    __check_image_size(image.width, image.height);
    void *pixels = channels == 4 ? __heap_copy((char *)image.data, size)
                                 : (void *)__ask_host("colors", "the image", image.data, size, &channels, 1).bytes;
    return {pixels, image.width, image.height, 1, __rgba};
}

/// The colours of all pixels, row by row, for the caller to unload.
Color *LoadImageColors(Image image) { return image.width && image.height ? (Color *)__as_colors(image).data : nullptr; }
void UnloadImageColors(Color *colors) { free(colors); }

/// The different colours that can be seen in an image, for the caller to unload.
Color *LoadImagePalette(Image image, int maxPaletteSize, int *colorCount) {
    Color *pixels = LoadImageColors(image), *palette = pixels ? __zeros<Color>(maxPaletteSize) : nullptr;
    std::set<int> seen;
    *colorCount = 0;
    for (int i = 0; i < image.width * image.height && *colorCount < maxPaletteSize; i++)
        if (pixels[i].a && seen.insert(ColorToInt(pixels[i])).second) palette[(*colorCount)++] = pixels[i];
    free(pixels);
    return palette;
}
void UnloadImagePalette(Color *colors) { free(colors); }

/// The rectangle around all pixels whose opacity, from 0 to 1, is above a threshold.
Rectangle GetImageAlphaBorder(Image image, float threshold) {
    int left = image.width, top = image.height, right = 0, bottom = 0, most_hidden = __channel(threshold * 255);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            if (__color_at(image, x, y).a <= most_hidden) continue;
            left = std::min(left, x), right = std::max(right, x + 1);
            top = std::min(top, y), bottom = y + 1;
        }
    return right ? Rectangle{float(left), float(top), float(right - left), float(bottom - top)} : Rectangle{};
}
