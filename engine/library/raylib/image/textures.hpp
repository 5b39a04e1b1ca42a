// Textures. Their pixels go to the screen as recorded calls, with four bytes each. An id is never used again.
#pragma once

[[native(upload)]] void __UploadTexture(unsigned id, int width, int height, const void *pixels, int size);
[[native(upload)]] void __CreateRenderTexture(unsigned id, unsigned textureId, int width, int height);
[[native(upload)]] void __DeleteTexture(unsigned id);
[[native(draw_setting)]] void __UpdateTexture(unsigned id, int x, int y, int width, int height, const void *pixels,
                                              int size);

// The ids before this one are the white pixel's and the default font's.
unsigned __next_texture = 3;
unsigned __next_framebuffer = 1;

// What LoadImageFromTexture needs. A file is smaller than its pixels, and is decoded again if they are wanted.
struct __texture_source {
    std::string file;
    Image image = {};

    Image &pixels() {
        if (!image.data) image = LoadImage(file.c_str());
        return image;
    }
};
std::map<unsigned, __texture_source> &__texture_sources() {
    static auto sources = new std::map<unsigned, __texture_source>;
    return *sources;
}

bool __can_make_texture() {
    if (!IsWindowReady())
        __warn("likely-mistake", "Call InitWindow first.",
               "a texture is made while no window is open, and will be empty");
    return IsWindowReady();
}

Texture __upload_image(Image image) {
    Texture texture = {0, image.width, image.height, image.mipmaps, image.format};
    if (!image.width || !image.height || !__can_make_texture()) return texture;
    Image colors = !image.data              ? __new_image(image.width, image.height, __rgba)
                   : image.format == __rgba ? image
                                            : __as_colors(image);
    __UploadTexture(texture.id = __next_texture++, image.width, image.height, colors.data,
                    4 * image.width * image.height);
    if (colors.data != image.data) UnloadImage(colors);
    return texture;
}

/// Makes a texture. Its id is 0 if the file is missing or the image empty.
Texture2D LoadTexture(const char *fileName) {
    Image image = LoadImage(fileName);
    Texture texture = __upload_image(image);
    if (texture.id) __texture_sources()[texture.id].file = __file::whole_name(fileName);
    UnloadImage(image);
    return texture;
}
Texture2D LoadTextureFromImage(Image image) {
    Texture texture = __upload_image(image);
    image.mipmaps = 1;
    if (texture.id)
        __texture_sources()[texture.id].image =
            image.data ? ImageCopy(image) : __new_image(image.width, image.height, image.format);
    return texture;
}

/// Makes a texture to draw into, between `BeginTextureMode` and `EndTextureMode`.
RenderTexture2D LoadRenderTexture(int width, int height) {
    if (!__can_make_texture()) return {};
    if (width < 0 || height < 0 || width > 8192 || height > 8192)
        __fail("size-limit", nullptr, "a render texture of %d by %d pixels is outside the limit of 0 to 8192 a side",
               width, height);
    const int depth_format = 19;
    unsigned id = __next_framebuffer++;
    RenderTexture target = {id, {__next_texture++, width, height, 1, __rgba}, {id, width, height, 1, depth_format}};
    __CreateRenderTexture(id, target.texture.id, width, height);
    return target;
}

/// Whether it was made.
bool IsTextureValid(Texture2D texture) {
    return texture.id && texture.width > 0 && texture.height > 0 && texture.format > 0 && texture.mipmaps > 0;
}
bool IsRenderTextureValid(RenderTexture2D target) {
    return target.id && IsTextureValid(target.texture) && IsTextureValid(target.depth);
}

/// Frees a texture.
void UnloadTexture(Texture2D texture) {
    if (!texture.id) return;
    __DeleteTexture(texture.id);
    UnloadImage(__texture_sources()[texture.id].image);
    __texture_sources().erase(texture.id);
}
void UnloadRenderTexture(RenderTexture2D target) {
    if (target.id) UnloadTexture(target.texture);
}

/// Replaces a texture's pixels, or those in a rectangle, with others of its format.
void UpdateTexture(Texture2D texture, const void *pixels) {
    UpdateTextureRec(texture, {0, 0, float(texture.width), float(texture.height)}, pixels);
}
void UpdateTextureRec(Texture2D texture, Rectangle rec, const void *pixels) {
    int x = rec.x, y = rec.y;
    Image part = {(void *)pixels, int(rec.width), int(rec.height), 1, texture.format};
    bool fits = x >= 0 && y >= 0 && x + part.width <= texture.width && y + part.height <= texture.height;
    if (!texture.id || !fits || part.width <= 0 || part.height <= 0) return;
    Image colors = texture.format == __rgba ? part : __as_colors(part);
    __UpdateTexture(texture.id, x, y, part.width, part.height, colors.data, 4 * part.width * part.height);
    if (colors.data != pixels) UnloadImage(colors);
    if (__texture_sources().count(texture.id))
        __copy_pixels(__texture_sources()[texture.id].pixels(), x, y, part, 0, 0, part.width, part.height);
}

/// A copy of the pixels of a texture that was made from a file or an image.
Image LoadImageFromTexture(Texture2D texture) {
    if (!texture.id) return {};
    if (!__texture_sources().count(texture.id))
        __unsupported("LoadImageFromTexture of a render texture or of the default font");
    return ImageCopy(__texture_sources()[texture.id].pixels());
}

/// Counts the smaller levels of a texture. The screen draws from the largest.
void GenTextureMipmaps(Texture2D *texture) {
    if (texture->id) texture->mipmaps = __level_count(texture->width, texture->height);
}

/// Sets how a texture is read between its pixels, or beyond its edges.
[[native(upload)]] void SetTextureFilter(Texture2D texture, int filter);
[[native(upload)]] void SetTextureWrap(Texture2D texture, int wrap);

/// Makes a texture for a shader from the six faces of a cube. It is not drawn.
TextureCubemap LoadTextureCubemap(Image image, int layout) {
    // How many faces lie across and down, for each layout.
    const int across[] = {0, 1, 6, 3, 4}, down[] = {0, 6, 1, 4, 3};
    for (int i = 1; i <= 4 && !layout; i++)
        if (image.width / across[i] == image.height / down[i]) layout = i;
    if (layout < 1 || layout > 4 || __is_empty_image(image) || !__can_make_texture()) return {};
    int side = layout == CUBEMAP_LAYOUT_LINE_VERTICAL ? image.height / 6 : image.width / across[layout];
    return {__next_texture++, side, side, image.mipmaps, image.format};
}
