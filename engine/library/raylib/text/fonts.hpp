// Fonts from TrueType and OpenType files, from images, and from AngelCode's .fnt files.
#pragma once

// Eight floats for each glyph: its character, offsetX, offsetY, advanceX and its rectangle.
[[native(upload)]] void __DefineFont(unsigned textureId, int baseSize, int padding, const void *glyphs, int size);

// Gives a font whose glyphs lie in `atlas` its texture and the glyphs' own images, and tells the screen of it.
Font __finish_font(Font font, Image atlas) {
    std::vector<float> table;
    font.texture = LoadTextureFromImage(atlas);
    for (int i = 0; i < font.glyphCount; i++) {
        GlyphInfo &glyph = font.glyphs[i];
        Rectangle place = font.recs[i];
        UnloadImage(glyph.image);
        // A tall glyph in the last row reaches past the atlas.
        Rectangle inside = __clipped(place, atlas);
        glyph.image = __new_image(place.width, place.height, atlas.format);
        __copy_pixels(glyph.image, 0, 0, atlas, inside.x, inside.y, inside.width, inside.height);
        table.insert(table.end(), {float(glyph.value), float(glyph.offsetX), float(glyph.offsetY),
                                   float(glyph.advanceX), place.x, place.y, place.width, place.height});
    }
    if (font.texture.id)
        __DefineFont(font.texture.id, font.baseSize, font.glyphPadding, table.data(), table.size() * sizeof(float));
    UnloadImage(atlas);
    return font;
}

Font __font_of(int size, const std::vector<GlyphInfo> &glyphs, const std::vector<Rectangle> &places, Image atlas) {
    int count = glyphs.size();
    return __finish_font({size, count, 0, {}, __heap_copy(places.data(), count), __heap_copy(glyphs.data(), count)},
                         atlas);
}

GlyphInfo *__read_glyphs(const char *name, const void *file, int file_size, int size, const int *codepoints, int wanted,
                         int *count) {
    std::vector<int> request = {size};
    for (int i = 0; i < (wanted > 0 ? wanted : 95); i++) request.push_back(codepoints ? codepoints[i] : ' ' + i);
    // The answer has six numbers for each glyph that the font has, and then all their pixels.
    __host_answer answer = __ask_host("glyphs", name, file, file_size, request.data(), request.size());
    GlyphInfo *glyphs = __zeros<GlyphInfo>(*count = answer.numbers[0]);
    const int *row = (int *)answer.bytes;
    const unsigned char *pixels = (unsigned char *)(row + 6 * *count);
    for (int i = 0; i < *count; i++, pixels += row[4] * row[5], row += 6) {
        Image image = {__heap_copy(pixels, row[4] * row[5]), row[4], row[5], 1, PIXELFORMAT_UNCOMPRESSED_GRAYSCALE};
        glyphs[i] = {row[0], row[1], row[2], row[3], image.height ? image : Image{}};
    }
    free(answer.bytes);
    return glyphs;
}

/// Draws the glyphs of a font file at a size in pixels. Without `codepoints` they are those from the space on.
GlyphInfo *LoadFontData(const unsigned char *fileData, int dataSize, int fontSize, const int *codepoints,
                        int codepointCount, int type, int *glyphCount) {
    *glyphCount = 0;
    if (!fileData) return nullptr;
    if (type == FONT_SDF) __unsupported("LoadFontData with FONT_SDF");
    GlyphInfo *glyphs = __read_glyphs("the font", fileData, dataSize, fontSize, codepoints, codepointCount, glyphCount);
    for (int i = 0; type == FONT_BITMAP && i < *glyphCount; i++) {
        unsigned char *pixels = (unsigned char *)glyphs[i].image.data;
        for (int at = glyphs[i].image.width * glyphs[i].image.height; at--;) pixels[at] = pixels[at] < 80 ? 0 : 255;
    }
    return glyphs;
}
GlyphInfo *LoadFontData(const unsigned char *fileData, int dataSize, int fontSize, const int *codepoints,
                        int codepointCount, int type) {
    // In 5.x the caller expects as many glyphs as it asked for.
    int found, wanted = codepointCount > 0 ? codepointCount : 95;
    GlyphInfo *glyphs = LoadFontData(fileData, dataSize, fontSize, codepoints, codepointCount, type, &found);
    if (!glyphs) return nullptr;
    GlyphInfo *all = (GlyphInfo *)memcpy(__zeros<GlyphInfo>(wanted), glyphs, found * sizeof *glyphs);
    free(glyphs);
    return all;
}

// Puts glyphs in rows, and gives the size of the image that they need, in powers of two.
Vector2 __arrange_glyphs(const GlyphInfo *glyphs, Rectangle *places, int count, int size, int padding) {
    int row_height = size + 2 * padding, length = 0, width = 1;
    for (int i = 0; i < count; i++) length += glyphs[i].image.width + 2 * padding;
    float area = 1.2f * length * row_height;
    while (float(width) * width < area) width *= 2;
    int height = area < width * width / 2 ? width / 2 : width;
    for (int i = 0, x = padding, y = padding; i < count; i++) {
        const Image &image = glyphs[i].image;
        if (x + image.width + 2 * padding >= width) {
            x = padding;
            y += row_height;
            if (y + size + padding > height) height *= 2;
        }
        places[i] = {float(x), float(y), float(image.width), float(image.height)};
        x += image.width + 2 * padding;
    }
    return {float(width), float(height)};
}

/// Gathers glyphs in one white image, whose opacity they give.
Image GenImageFontAtlas(const GlyphInfo *glyphs, Rectangle **glyphRecs, int glyphCount, int fontSize, int padding,
                        int packMethod) {
    if (!glyphs) return {};
    if (packMethod) __unsupported("GenImageFontAtlas with a packMethod other than 0");
    int count = glyphCount > 0 ? glyphCount : 95;
    Rectangle *places = *glyphRecs = __zeros<Rectangle>(count);
    Vector2 size = __arrange_glyphs(glyphs, places, count, fontSize, padding);
    Image atlas = __new_image(size.x, size.y, PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA);
    ImageClearBackground(&atlas, {255, 255, 255, 0});
    for (int i = 0; i < count; i++) {
        const Image &glyph = glyphs[i].image;
        int left = places[i].x, top = places[i].y, width = std::min(glyph.width, atlas.width - left);
        for (int y = 0; width > 0 && y < glyph.height && top + y < atlas.height; y++) {
            unsigned char *from = __pixel_at(glyph, 0, y), *to = __pixel_at(atlas, left, top + y);
            for (int x = 0; x < width; x++) to[2 * x + 1] = from[x];
        }
    }
    ImageDrawRectangle(&atlas, atlas.width - 3, atlas.height - 3, 3, 3, {255, 255, 255, 255});
    return atlas;
}

Font __outline_font(const char *name, const char *type, const void *file, int file_size, int size,
                    const int *codepoints, int count) {
    if (type && !strcasecmp(type, ".bdf")) __unsupported("A .bdf font");
    if (!file || !type || (strcasecmp(type, ".ttf") && strcasecmp(type, ".otf"))) return GetFontDefault();
    Font font = {size, 0, 4};
    font.glyphs = __read_glyphs(name, file, file_size, size, codepoints, count, &font.glyphCount);
    if (!font.glyphCount) return GetFontDefault();
    Image atlas = GenImageFontAtlas(font.glyphs, &font.recs, font.glyphCount, size, font.glyphPadding, 0);
    return __finish_font(font, atlas);
}

/// Makes a font from a .ttf or .otf file, at a size in pixels. Without `codepoints` it has those from the space on.
Font LoadFontEx(const char *fileName, int fontSize, const int *codepoints, int codepointCount) {
    __file_bytes file(fileName);
    return file.data ? __outline_font(fileName, GetFileExtension(fileName), file.data, file.size, fontSize, codepoints,
                                      codepointCount)
                     : Font{};
}
Font LoadFontFromMemory(const char *fileType, const unsigned char *fileData, int dataSize, int fontSize,
                        const int *codepoints, int codepointCount) {
    return __outline_font("the font", fileType, fileData, dataSize, fontSize, codepoints, codepointCount);
}

/// Makes a font from an image in which the colour `key` lies around each glyph.
Font LoadFontFromImage(Image image, Color key, int firstChar) {
    auto is_glyph = [&](int x, int y) {
        return x < image.width && y < image.height && !ColorIsEqual(GetImageColor(image, x, y), key);
    };
    // The first glyph's corner gives the gaps between all of them.
    int corner = 0, area = image.width * image.height;
    while (corner < area && !is_glyph(corner % image.width, corner / image.width)) corner++;
    if (corner == area || corner < image.width || corner % image.width == 0) return GetFontDefault();
    int gap_x = corner % image.width, gap_y = corner / image.width, height = 0;
    while (is_glyph(gap_x, gap_y + height)) height++;

    std::vector<GlyphInfo> glyphs;
    std::vector<Rectangle> places;
    for (int y = gap_y; y < image.height; y += height + gap_y)
        for (int x = gap_x; is_glyph(x, y); x += gap_x) {
            int left = x;
            while (is_glyph(x, y)) x++;
            glyphs.push_back({firstChar++});
            places.push_back({float(left), float(y), float(x - left), float(height)});
        }
    Image atlas = __as_colors(image);
    ImageColorReplace(&atlas, key, {});
    return __font_of(height, glyphs, places, atlas);
}

// One line of a .fnt file: a word, and then pairs such as `id=65`.
struct __font_line {
    const char *text;

    bool is(const char *word) const { return !strncmp(text, word, strlen(word)) && text[strlen(word)] == ' '; }
    const char *after(const char *key) const {
        const char *at = strstr(text, key);
        return at ? at + strlen(key) : "";
    }
    int number(const char *key) const { return atoi(after(key)); }
    float real(const char *key) const { return number(key); }
};

Font __bitmap_font(const char *name) {
    char *text = LoadFileText(name);
    if (!text) return {};
    std::vector<GlyphInfo> glyphs;
    std::vector<Rectangle> places;
    std::string page;
    int size = 0, count;
    char **lines = LoadTextLines(text, &count);
    for (int i = 0; i < count; i++) {
        __font_line line = {lines[i]};
        if (line.is("common")) size = line.number(" lineHeight=");
        if (line.is("page") && !page.empty()) __unsupported("A .fnt font of several pages");
        if (line.is("page")) page = line.after(" file=\"");
        if (!line.is("char")) continue;
        glyphs.push_back(
            {line.number(" id="), line.number(" xoffset="), line.number(" yoffset="), line.number(" xadvance=")});
        places.push_back({line.real(" x="), line.real(" y="), line.real(" width="), line.real(" height=")});
    }
    UnloadTextLines(lines, count);
    free(text);
    if (!size || page.empty())
        __fail("invalid-argument", "Export it from the font tool as text.",
               "%s is damaged, or is no .fnt font in text form", name);

    Image atlas = LoadImage((__folder_of(name) + page.substr(0, page.find('"'))).c_str());
    if (!atlas.data) return GetFontDefault();
    auto as_opacity = [](Color grey) { return Color{255, 255, 255, grey.r}; };
    if (atlas.format == PIXELFORMAT_UNCOMPRESSED_GRAYSCALE)
        __recolor(&atlas, PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA, as_opacity);
    return __font_of(size, glyphs, places, atlas);
}

/// Makes a font from a .ttf or .otf file at the size 32, from a .fnt file, or from an image with magenta around each
/// glyph.
Font LoadFont(const char *fileName) {
    if (IsFileExtension(fileName, ".ttf;.otf;.bdf")) return LoadFontEx(fileName, 32, nullptr, 0);
    if (IsFileExtension(fileName, ".fnt")) return __bitmap_font(fileName);
    Image image = LoadImage(fileName);
    Font font = LoadFontFromImage(image, {255, 0, 255, 255}, ' ');
    UnloadImage(image);
    return font;
}

/// Frees a font, or an array of glyphs. The default font stays.
void UnloadFont(Font font) {
    if (font.texture.id == GetFontDefault().texture.id) return;
    UnloadFontData(font.glyphs, font.glyphCount);
    UnloadTexture(font.texture);
    free(font.recs);
}
void UnloadFontData(GlyphInfo *glyphs, int glyphCount) {
    for (int i = 0; glyphs && i < glyphCount; i++) UnloadImage(glyphs[i].image);
    free(glyphs);
}

// The default font with the pixels that the screen draws. Its own `image` fields stay left out, as they are not
// raylib's.
Font __inked_default_font() {
    Font font = GetFontDefault();
    font.glyphs = __heap_copy(font.glyphs, font.glyphCount);
    unsigned char *pixels = __ask_host("default glyphs", "the default font", "", 0).bytes;
    for (int i = 0; i < font.glyphCount; i++) {
        Image &image = font.glyphs[i].image;
        image.data = pixels;
        pixels += GetPixelDataSize(image.width, image.height, image.format);
    }
    return font;
}

/// Makes an image of a text.
Image ImageText(const char *text, int fontSize, Color color) {
    fontSize = std::max(fontSize, 10);
    return ImageTextEx(GetFontDefault(), text, fontSize, fontSize / 10, color);
}
Image ImageTextEx(Font font, const char *text, float fontSize, float spacing, Color tint) {
    if (!text) return {};
    if (!IsFontValid(font)) __unsupported("Text in an image, with no window open or with a font that is not loaded,");
    bool is_default = font.texture.id == __default_font_texture;
    if (is_default) {
        static Font inked = __inked_default_font();
        font = inked;
    }
    // It is drawn at the font's own size, and then stretched.
    Vector2 drawn = MeasureTextEx(font, text, font.baseSize, spacing);
    Image image = GenImageColor(drawn.x, drawn.y, {});
    float wanted_height = MeasureTextEx(font, text, fontSize, spacing).y;
    for (int x = 0, y = 0, size; *text; text += size) {
        int codepoint = GetCodepointNext(text, &size);
        GlyphInfo glyph = GetGlyphInfo(font, codepoint);
        if (codepoint == '\n') {
            x = 0;
            y += font.baseSize * 3 / 2;
            continue;
        }
        Rectangle all = __bounds_of(glyph.image),
                  place = {float(x + glyph.offsetX), float(y + glyph.offsetY), all.width, all.height};
        if (codepoint != ' ' && codepoint != '\t') ImageDraw(&image, glyph.image, all, place, tint);
        x += glyph.advanceX ? glyph.advanceX + int(spacing) : int(all.width + spacing);
    }
    if (wanted_height == drawn.y) return image;
    float scale = wanted_height / drawn.y;
    (is_default ? ImageResizeNN : ImageResize)(&image, drawn.x * scale, drawn.y * scale);
    return image;
}

/// Draws a text into an image.
void ImageDrawText(Image *dst, const char *text, int posX, int posY, int fontSize, Color color) {
    ImageDrawTextEx(dst, GetFontDefault(), text, {float(posX), float(posY)}, fontSize, 1, color);
}
void ImageDrawTextEx(Image *dst, Font font, const char *text, Vector2 position, float fontSize, float spacing,
                     Color tint) {
    Image image = ImageTextEx(font, text, fontSize, spacing, tint);
    Rectangle all = __bounds_of(image);
    ImageDraw(dst, image, all, {position.x, position.y, all.width, all.height}, {255, 255, 255, 255});
    UnloadImage(image);
}
