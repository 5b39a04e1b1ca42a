// Loads each kind of file that the host decodes. main.out is what raylib 6.0 prints, built with JPEG and FLAC.
#include "raylib.h"

#include <stdio.h>

static unsigned hash(const void *bytes, int size) {
    unsigned sum = 1;
    for (int i = 0; i < size; i++) sum = sum * 31 + ((const unsigned char *)bytes)[i];
    return sum;
}

static void show(const char *name, Image image, int frames) {
    int size = frames * GetPixelDataSize(image.width, image.height, image.format);
    printf("%s %dx%d %d %d %08x\n", name, image.width, image.height, image.format, frames, hash(image.data, size));
}

static void images(void) {
    const char *names[] = {"palette.png", "grey.png",     "keyed.png", "grey-alpha.png", "interlaced.png",
                           "palette.bmp", "top-down.bmp", "flat.jpg",  "frames.gif"};
    for (int i = 0, frames; i < 9; i++) {
        Image image = LoadImageAnim(TextFormat("assets/%s", names[i]), &frames);
        show(names[i], image, frames);
        ImageFormat(&image, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8);
        show("as colours", image, 1);
    }
    Image image = LoadImage("assets/interlaced.png");
    ImageKernelConvolution(&image, (float[]){0, -1, 0.25f, -1, 3, -1, 0, 0.5f, 0}, 9);
    show("sharpened", image, 1);
    ImageBlurGaussian(&image, 2);
    show("blurred", image, 1);
    ImageResize(&image, 5, 9);
    show("resized", image, 1);
    ExportImage(image, "saved.png");
    Texture texture = LoadTexture("saved.png");
    printf("%d %dx%d\n", IsTextureValid(texture), texture.width, texture.height);
    show("saved", LoadImage("saved.png"), 1);
}

static void font(Font font) {
    Vector2 size = MeasureTextEx(font, "A jA!", 25, 1);
    printf("%d %dx%d %.9g %.9g:", font.baseSize, font.texture.width, font.texture.height, size.x, size.y);
    for (int i = 0; i < font.glyphCount; i++) {
        GlyphInfo glyph = font.glyphs[i];
        printf(" '%c' %d %d %d %gx%g", glyph.value, glyph.offsetX, glyph.offsetY, glyph.advanceX, font.recs[i].width,
               font.recs[i].height);
    }
    Image letter = GetGlyphInfo(font, 'A').image;
    printf(" %d %d\n", GetImageColor(letter, 0, 0).a, GetImageColor(letter, letter.width / 2, letter.height / 2).a);
    UnloadFont(font);
}

static void model(const char *name) {
    Model model = LoadModel(name);
    printf("%d materials, %d bones:", model.materialCount, model.skeleton.boneCount);
    for (int i = 0; i < model.meshCount; i++)
        printf(" %d/%d/%d", model.meshMaterial[i], model.meshes[i].vertexCount, model.meshes[i].triangleCount);
    int count = 0;
    ModelAnimation *animations = LoadModelAnimations(name, &count);
    for (int i = 0; i < count; i++) printf(" %s %d", animations[i].name, animations[i].keyframeCount);
    puts("");
    UnloadModelAnimations(animations, count);
    UnloadModel(model);
}

static void music(const char *name) {
    Music music = LoadMusicStream(name);
    AudioStream stream = music.stream;
    printf("%s %d %u %u %u %u %d\n", name, IsMusicValid(music), music.frameCount, stream.sampleRate, stream.sampleSize,
           stream.channels, music.ctxType);
}

static void rarer_kinds(void) {
    music("assets/sound.qoa");
    music("assets/header.flac");
    music("assets/song.mod");
    Wave wave = LoadWave("assets/silence.mp3");
    printf("%d %u %u %u\n", IsWaveValid(wave), wave.frameCount, wave.sampleRate, wave.sampleSize);
    UnloadSound(LoadSoundFromWave(wave));
    UnloadWave(wave);
    show("chunks.qoi", LoadImage("assets/chunks.qoi"), 1);
    Image text = ImageText("Two\nlines", 25, RED);
    printf("%dx%d %d\n", text.width, text.height, text.format);
}

int main(void) {
    InitWindow(64, 64, "media");
    images();
    font(LoadFont("assets/shapes.otf"));
    font(LoadFontEx("assets/shapes.otf", 50, (int[]){'j', 'A', 'z'}, 3));
    font(LoadFont("assets/letters.fnt"));
    model("assets/house.obj");
    model("assets/walker.gltf");
    Wave wave = LoadWave("assets/sound.wav");
    printf("%u %u %08x %g\n", wave.frameCount, wave.channels, hash(wave.data, 4 * wave.frameCount),
           GetMusicTimeLength(LoadMusicStream("assets/sound.wav")));
    Music music = LoadMusicStream("assets/silence.mp3");
    printf("%u %u %u %d\n", music.frameCount, music.stream.sampleRate, music.stream.channels, music.ctxType);
    int size;
    unsigned char *text = DecompressData((const unsigned char *)"\x2b\x4a\xac\x2c\x82\x21\x00", 7, &size);
    printf("%.*s\n", size, text);
    rarer_kinds();
}
