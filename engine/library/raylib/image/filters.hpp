// Changes to the colours of a whole image. An empty image stays as it is.
#pragma once

/// Stores an image's pixels in another format.
void ImageFormat(Image *image, int newFormat) {
    if (__is_empty_image(*image) || !newFormat || newFormat == image->format) return;
    bool had_levels = image->mipmaps > 1;
    if (newFormat == __rgba)
        __replace_image(image, __as_colors(*image));
    else
        __recolor(image, newFormat, [](Color color) { return color; });
    if (had_levels) ImageMipmaps(image);
}

/// Changes each pixel's colour. Contrast is from -100 to 100, and brightness from -255 to 255.
void ImageColorGrayscale(Image *image) { ImageFormat(image, PIXELFORMAT_UNCOMPRESSED_GRAYSCALE); }
void ImageColorTint(Image *image, Color color) {
    __recolor(image, image->format, [&](Color old) { return ColorTint(old, color); });
}
void ImageColorInvert(Image *image) {
    __recolor(image, image->format,
              [](Color old) { return __map_channels(old, [](int level) { return 255 - level; }); });
}
void ImageColorContrast(Image *image, float contrast) {
    float root = (100 + __clamp(contrast, -100, 100)) / 100;
    __recolor(image, image->format, [&](Color old) { return __spread_from_grey(old, root * root); });
}
void ImageColorBrightness(Image *image, int brightness) {
    int added = __clamp(brightness, -255, 255);
    auto change = [&](int level) { return level + added < 0 ? 1 : std::min(level + added, 255); };
    __recolor(image, image->format, [&](Color old) { return __map_channels(old, change); });
}
void ImageColorReplace(Image *image, Color color, Color replace) {
    int format = image->format == PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA ? __rgba : image->format;
    __recolor(image, format, [&](Color old) { return ColorIsEqual(old, color) ? replace : old; });
}

/// Multiplies each pixel's colour by its opacity.
void ImageAlphaPremultiply(Image *image) {
    __recolor(image, image->format,
              [](Color old) { return __map_channels(old, [&](float level) { return level * (old.a / 255.f); }); });
}

/// Gives a colour to the pixels whose opacity, from 0 to 1, is no more than a threshold.
void ImageAlphaClear(Image *image, Color color, float threshold) {
    if (__is_empty_image(*image) || __channel_count(image->format) % 2) return;
    int channels = __channel_count(image->format);
    unsigned char *at = (unsigned char *)image->data;
    for (int i = 0; i < image->width * image->height; i++, at += channels) {
        if (at[channels - 1] > __channel(threshold * 255)) continue;
        memcpy(at, &color, channels - 1);
        at[channels - 1] = color.a;
    }
}

/// Takes each pixel's opacity from the brightness of a mask of the same size.
void ImageAlphaMask(Image *image, Image alphaMask) {
    if (__is_empty_image(*image) || image->width != alphaMask.width || image->height != alphaMask.height) return;
    Image mask = ImageCopy(alphaMask);
    ImageColorGrayscale(&mask);
    bool is_grey = image->format == PIXELFORMAT_UNCOMPRESSED_GRAYSCALE;
    Image result =
        is_grey ? __new_image(mask.width, mask.height, PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA) : __as_colors(*image);
    unsigned char *to = (unsigned char *)result.data;
    for (int i = 0; i < mask.width * mask.height; i++) {
        if (is_grey) to[2 * i] = ((unsigned char *)image->data)[i];
        to[is_grey ? 2 * i + 1 : 4 * i + 3] = ((unsigned char *)mask.data)[i];
    }
    UnloadImage(mask);
    __replace_image(image, result);
}

/// One channel of an image, as a grey image.
Image ImageFromChannel(Image image, int selectedChannel) {
    if (__is_empty_image(image)) return {};
    int channels = __channel_count(image.format);
    int channel = selectedChannel < channels ? std::max(selectedChannel, 0) : channels % 2 ? 0 : channels - 1;
    Image result = __new_image(image.width, image.height, PIXELFORMAT_UNCOMPRESSED_GRAYSCALE);
    for (int i = 0; i < image.width * image.height; i++)
        ((char *)result.data)[i] = ((char *)image.data)[i * channels + channel];
    return result;
}

// Leaves the image with four channels.
void __filter_colors(Image *image, const char *job, const int *numbers, int count) {
    ImageFormat(image, __rgba);
    void *pixels = __ask_host(job, "the image", image->data, 4 * image->width * image->height, numbers, count).bytes;
    __replace_image(image, {pixels, image->width, image->height, 1, __rgba});
}

/// Blurs an image, by about `blurSize` pixels.
void ImageBlurGaussian(Image *image, int blurSize) {
    if (__is_empty_image(*image)) return;
    int format = image->format, shape[] = {image->width, image->height, blurSize};
    ImageAlphaPremultiply(image);
    __filter_colors(image, "blur", shape, 3);
    __recolor(image, format, [](Color old) {
        return old.a ? __map_channels(old, [&](float level) { return fminf(level / (old.a / 255.f), 255); }) : Color{};
    });
}

/// Makes each pixel a weighted sum of its neighbours. The weights are a square of `kernelSize` numbers.
void ImageKernelConvolution(Image *image, const float *kernel, int kernelSize) {
    int side = sqrtf(kernelSize), format = image->format;
    if (__is_empty_image(*image) || !kernel || !side || side * side != kernelSize) return;
    std::vector<int> request(1 + kernelSize, image->width);
    memcpy(&request[1], kernel, kernelSize * sizeof *kernel);
    __filter_colors(image, "convolve", request.data(), request.size());
    ImageFormat(image, format);
}
