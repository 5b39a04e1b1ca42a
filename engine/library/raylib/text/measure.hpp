// The default font's widths, and the size of a text in any font.
#pragma once

constexpr unsigned __default_font_texture = 2;

// The widths of the characters from 32 to 255, as measured at the size 10.
const char *__default_widths = "3146576233552417525555555511343676666666635657666666767766627235"
                               "2555554551252555555545555553134411111111111111111111111111111111"
                               "1155571537354174353325612235666666666676666633337666666566666646"
                               "55555595555522335555555555555535";

// The glyphs have no pixels here: the screen draws its own.
Font __make_default_font() {
    const int count = 224, side = 128, height = 10, format = PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA;
    Font font = {height,
                 count,
                 0,
                 {__default_font_texture, side, side, 1, format},
                 __zeros<Rectangle>(count),
                 __zeros<GlyphInfo>(count)};
    void *pixels = __left_out();
    for (int i = 0, x = 1, y = 1; i < count; i++) {
        int width = __default_widths[i] - '0';
        if (x + width + 1 >= side) x = 1, y += height + 1;
        font.glyphs[i] = {' ' + i, 0, 0, 0, {pixels, width, height, 1, format}};
        font.recs[i] = {float(x), float(y), float(width), height};
        x += width + 1;
    }
    return font;
}

/// The font of `DrawText`. It exists while the window is open.
Font GetFontDefault() {
    if (!IsWindowReady()) return {};
    static Font font = __make_default_font();
    return font;
}

/// Whether a font has glyphs.
bool IsFontValid(Font font) { return font.baseSize > 0 && font.glyphCount > 0 && font.recs && font.glyphs; }

int __glyph_index(const Font &font, int codepoint) {
    // Most fonts list the characters in order.
    int guess = codepoint - font.glyphs[0].value, question_mark = 0;
    if (guess >= 0 && guess < font.glyphCount && font.glyphs[guess].value == codepoint) return guess;
    for (int i = 0; i < font.glyphCount; i++) {
        if (font.glyphs[i].value == codepoint) return i;
        if (font.glyphs[i].value == '?') question_mark = i;
    }
    return question_mark;
}

/// Finds a character in a font. The question mark stands in for one that it lacks.
int GetGlyphIndex(Font font, int codepoint) { return IsFontValid(font) ? __glyph_index(font, codepoint) : 0; }
GlyphInfo GetGlyphInfo(Font font, int codepoint) { return font.glyphs[GetGlyphIndex(font, codepoint)]; }
Rectangle GetGlyphAtlasRec(Font font, int codepoint) { return font.recs[GetGlyphIndex(font, codepoint)]; }

int __line_spacing = 2;
[[native(upload)]] void __SetTextLineSpacing(int spacing);

/// Sets the pixels between two lines of text.
void SetTextLineSpacing(int spacing) {
    if (spacing != __line_spacing) __SetTextLineSpacing(__line_spacing = spacing);
}

// The widest line and the line of the most characters need not be the same one. Both count.
struct __text_ruler {
    const Font &font;
    float size, height;
    float width = 0, widest = 0;
    int characters = 0, most_characters = 0;

    void add(int codepoint) {
        if (codepoint == '\n') {
            width = characters = 0;
            height += size + __line_spacing;
            return;
        }
        int index = __glyph_index(font, codepoint);
        const GlyphInfo &glyph = font.glyphs[index];
        width += glyph.advanceX > 0 ? glyph.advanceX : glyph.offsetX + font.recs[index].width;
        if (width > widest) widest = width;
        if (++characters > most_characters) most_characters = characters;
    }
    Vector2 extent(float spacing) const {
        return {widest * (size / font.baseSize) + (most_characters - 1) * spacing, height};
    }
};

/// The width of a text as `DrawText` draws it.
[[opaque]] int MeasureText(const char *text, int fontSize) {
    if (fontSize < 10) fontSize = 10;
    return MeasureTextEx(GetFontDefault(), text, fontSize, fontSize / 10).x;
}

/// The width and height of a text in a font.
Vector2 MeasureTextEx(Font font, const char *text, float fontSize, float spacing) {
    if (!font.texture.id || !text || !*text) return {};
    __text_ruler ruler = {font, fontSize, fontSize};
    for (int size = 1; *text; text += size) ruler.add(*text > 0 ? (size = 1, *text) : GetCodepointNext(text, &size));
    return ruler.extent(spacing);
}
Vector2 MeasureTextCodepoints(Font font, const int *codepoints, int length, float fontSize, float spacing) {
    if (!font.texture.id || !codepoints || !length) return {};
    __text_ruler ruler = {font, fontSize, fontSize};
    for (int i = 0; i < length; i++) ruler.add(codepoints[i]);
    return ruler.extent(spacing);
}
