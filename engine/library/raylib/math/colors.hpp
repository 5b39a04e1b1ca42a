// Colours. A channel that is worked out as a float is cut, not rounded.
#pragma once

unsigned char __channel(float level) { return __whole(level); }

// Works out red, green and blue alike, and keeps the opacity.
template <class F> Color __map_channels(Color color, F change) {
    return {__channel(change(color.r)), __channel(change(color.g)), __channel(change(color.b)), color.a};
}

/// Whether all four channels are the same.
bool ColorIsEqual(Color col1, Color col2) { return ColorToInt(col1) == ColorToInt(col2); }

/// The colour with another opacity, from 0 to 1.
Color Fade(Color color, float alpha) { return {color.r, color.g, color.b, __channel(255 * __clamp(alpha, 0, 1))}; }
Color ColorAlpha(Color color, float alpha) { return Fade(color, alpha); }

/// Between a colour and the number 0xRRGGBBAA.
int ColorToInt(Color color) { return unsigned(color.r) << 24 | color.g << 16 | color.b << 8 | color.a; }
Color GetColor(unsigned hexValue) {
    return {uint8_t(hexValue >> 24), uint8_t(hexValue >> 16), uint8_t(hexValue >> 8), uint8_t(hexValue)};
}

/// Between a colour and four numbers from 0 to 1.
Vector4 ColorNormalize(Color color) { return {color.r / 255.f, color.g / 255.f, color.b / 255.f, color.a / 255.f}; }
Color ColorFromNormalized(Vector4 normalized) {
    Vector4 levels = Vector4Scale(normalized, 255);
    return {__channel(levels.x), __channel(levels.y), __channel(levels.z), __channel(levels.w)};
}

/// Between a colour and its hue in degrees, its saturation and its value, both from 0 to 1.
Vector3 ColorToHSV(Color color) {
    auto [r, g, b, a] = ColorNormalize(color);
    float value = fmaxf(r, fmaxf(g, b)), chroma = value - fminf(r, fminf(g, b));
    if (chroma == 0) return {0, 0, value};
    float hue = 60 * (r == value ? (g - b) / chroma : g == value ? (b - r) / chroma + 2 : (r - g) / chroma + 4);
    return {hue < 0 ? hue + 360 : hue, chroma / value, value};
}
Color ColorFromHSV(float hue, float saturation, float value) {
    auto level = [&](float sixths_ahead) {
        float sixth = fmodf(hue / 60 + sixths_ahead, 6);
        return value - value * saturation * fmaxf(fminf(fminf(sixth, 4 - sixth), 1), 0);
    };
    return ColorFromNormalized({level(5), level(3), level(1), 1});
}

/// Multiplies two colours.
Color ColorTint(Color color, Color tint) {
    auto times = [](int a, int b) { return uint8_t(a * b / 255); };
    return {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b), times(color.a, tint.a)};
}

/// Moves a colour towards black, at -1, or white, at 1.
Color ColorBrightness(Color color, float factor) {
    factor = __clamp(factor, -1, 1);
    return __map_channels(
        color, [&](float level) { return factor < 0 ? level * (1 + factor) : level + (255 - level) * factor; });
}

Color __spread_from_grey(Color color, float gain) {
    return __map_channels(color,
                          [&](float level) { return __clamp(((level / 255 - 0.5f) * gain + 0.5f) * 255, 0, 255); });
}

/// Moves a colour towards grey, at -1, or away from it, up to 1.
Color ColorContrast(Color color, float contrast) {
    float root = 1 + __clamp(contrast, -1, 1);
    return __spread_from_grey(color, root * root);
}

/// The colour that lies a share of the way from one to another.
Color ColorLerp(Color color1, Color color2, float factor) {
    factor = __clamp(factor, 0, 1);
    auto mix = [&](float from, float to) { return __channel(from * (1 - factor) + to * factor); };
    return {mix(color1.r, color2.r), mix(color1.g, color2.g), mix(color1.b, color2.b), mix(color1.a, color2.a)};
}

/// The colour that results from painting `src`, tinted, over `dst`.
Color ColorAlphaBlend(Color dst, Color src, Color tint) {
    // Porter and Duff's "over", in 256ths.
    auto tinted = [](int level, int by) { return uint8_t(level * (by + 1) / 256); };
    Color top = {tinted(src.r, tint.r), tinted(src.g, tint.g), tinted(src.b, tint.b), tinted(src.a, tint.a)};
    if (top.a == 0 || top.a == 255) return top.a ? top : dst;
    int above = 256 * (top.a + 1), below = dst.a * (255 - top.a);
    uint8_t opacity = (above + below) / 256;
    if (!opacity) return {255, 255, 255, 0};
    auto mix = [&](int over, int under) { return uint8_t((over * above + under * below) / opacity / 256); };
    return {mix(top.r, dst.r), mix(top.g, dst.g), mix(top.b, dst.b), opacity};
}
