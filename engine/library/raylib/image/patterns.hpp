// Images that are worked out.
#pragma once

/// An image of one colour.
Image GenImageColor(int width, int height, Color color) {
    Image image = __new_image(width, height, __rgba);
    ImageClearBackground(&image, color);
    return image;
}

/// A gradient in a direction in degrees, where 0 is from the top down.
Image GenImageGradientLinear(int width, int height, int direction, Color start, Color end) {
    float angle = (90 - direction) / 180.f * 3.14159f, across = cosf(angle), down = sinf(angle);
    // Distances along the gradient, from the middle: of the first pixel, and of the furthest corner.
    float first = 0.5f - across * width / 2 - down * height / 2;
    float reach = fabsf(std::signbit(across) == std::signbit(down) ? first : first + width * across);
    return __painted(width, height, __rgba, [&](int x, int y) {
        return ColorLerp(start, end, (first + (x * across + y * down)) / reach / 2 + 0.5f);
    });
}

/// A gradient outwards from the middle. `density` is the share that keeps the inner colour.
Image GenImageGradientRadial(int width, int height, float density, Color inner, Color outer) {
    float radius = std::min(width, height) / 2.f;
    return __painted(width, height, __rgba, [&](int x, int y) {
        double right = x - width / 2.0, down = y - height / 2.0;
        float distance = sqrt(right * right + down * down);
        return ColorLerp(inner, outer, fmaxf((distance - radius * density) / (radius * (1 - density)), 0));
    });
}
Image GenImageGradientSquare(int width, int height, float density, Color inner, Color outer) {
    auto outwards = [](int at, float middle) { return fabsf(at - middle) / middle; };
    return __painted(width, height, __rgba, [&](int x, int y) {
        float distance = fmaxf(outwards(x, width / 2.f), outwards(y, height / 2.f));
        return ColorLerp(inner, outer, fmaxf((distance - density) / (1 - density), 0));
    });
}

/// A chessboard whose squares are `checksX` by `checksY` pixels.
Image GenImageChecked(int width, int height, int checksX, int checksY, Color col1, Color col2) {
    return __painted(width, height, __rgba,
                     [&](int x, int y) { return (x / checksX + y / checksY) % 2 ? col2 : col1; });
}

Color __grey(unsigned char level) { return {level, level, level, 255}; }

/// Black, with a share of white pixels chosen by `GetRandomValue`.
Image GenImageWhiteNoise(int width, int height, float factor) {
    int percent = factor * 100;
    return __painted(width, height, __rgba,
                     [&](int, int) { return __grey(GetRandomValue(0, 99) < percent ? 255 : 0); });
}

/// Worley noise: each pixel is as bright as it is far from the nearest of some random points, one in each tile.
Image GenImageCellular(int width, int height, int tileSize) {
    int columns = width / tileSize, rows = height / tileSize;
    std::vector<Vector2> points;
    for (int tile = 0; tile < columns * rows; tile++) {
        float y = tile / columns * tileSize + GetRandomValue(0, tileSize - 1);
        points.push_back({float(tile % columns * tileSize + GetRandomValue(0, tileSize - 1)), y});
    }
    return __painted(width, height, __rgba, [&](int x, int y) {
        float nearest = 1e9;
        for (int row = std::max(y / tileSize - 1, 0); row <= y / tileSize + 1 && row < rows; row++)
            for (int column = std::max(x / tileSize - 1, 0); column <= x / tileSize + 1 && column < columns; column++)
                nearest = fminf(nearest, Vector2DistanceSqr({float(x), float(y)}, points[row * columns + column]));
        return __grey(fminf(sqrtf(nearest) * 256 / tileSize, 255));
    });
}

/// A grey image whose pixels are the bytes of a text.
Image GenImageText(int width, int height, const char *text) {
    Image image = __new_image(width, height, PIXELFORMAT_UNCOMPRESSED_GRAYSCALE);
    if (text) strncpy((char *)image.data, text, width * height);
    return image;
}
