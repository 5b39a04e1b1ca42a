#include "lang/lex/missing.h"

#include "base/heap.h"
#include "base/text.h"
#include "base/vec.h"

#include <ctype.h>
#include <string.h>

static VEC(MissingHeader) missing;

// Popular libraries whose names do not start as their headers do.
static const struct {
    const char *headers, *names;
} libraries[] = {
    {"*raymath.h", "Vector2* Vector3* Vector4* Matrix* Quaternion* Clamp Lerp Normalize Remap Wrap"},
    {"*raygui.h", "Gui*"},
    {"*rlgl.h", "rl* RL_*"},
    {"*glad.h *glew.h *gl.h *gl3w.h *opengl.h", "gl* GL*"},
    {"*imgui.h", "Im* IM_*"},
    {"SFML/*", "sf"},
    {"box2d/*", "b2*"},
    {"*SDL_image.h", "IMG_*"},
    {"*SDL_ttf.h", "TTF_*"},
    {"*SDL_mixer.h", "Mix_* MIX_*"},
    {"*stb_image.h", "stbi* STBI*"},
    {"*vulkan.h", "vk* Vk* VK_*"},
    {"*sokol_gfx.h", "sg_* SG_*"},
    {"*sokol_app.h", "sapp* SAPP*"},
    {"cglm/*", "glm* GLM* vec2 vec3 vec4 mat3 mat4 versor"},
};

void forget_missing_headers(void) { memset(&missing, 0, sizeof missing); }

void note_missing_header(const char *name, int unit) { VEC_PUSH(missing, (MissingHeader){name, here, unit}); }

// How well the name's start spells the header's file or folder, as SDL_Init does SDL2/SDL.h: about twice the letters.
static int shared_start(const char *header, const char *name) {
    int best = 0;
    for (const char *step = header; *step; step += strcspn(step, "/"), step += *step == '/') {
        int length = 0;
        while (name[length] && tolower((unsigned char)step[length]) == tolower((unsigned char)name[length])) length++;
        if (length && step[length - 1] == '_') length--;
        if (length < 2 || isalpha((unsigned char)step[length])) continue;
        int score = 2 * length - (step[length] != '.');
        if (score > best) best = score;
    }
    return best;
}

// A header that is known by its names is unlikely to declare any other.
static int likelihood(const MissingHeader *header, const char *name) {
    enum { SAME_FILE = 1, NOT_KNOWN = 2, LETTER = 4, LETTERS_OF_KNOWN = 7 };
    int letters = shared_start(header->name, name);
    bool is_known = is_listed("SDL* GLFW/* glm/* *glfw3.h", header->name);
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        if (!is_listed(libraries[i].headers, header->name)) continue;
        is_known = true;
        if (letters < LETTERS_OF_KNOWN && is_listed(libraries[i].names, name)) letters = LETTERS_OF_KNOWN;
    }
    return letters * LETTER + (!is_known && !letters) * NOT_KNOWN + (header->where.file == here.file) * SAME_FILE;
}

const MissingHeader *likely_header(const char *name, int unit) {
    const MissingHeader *best = NULL;
    int most = -1;
    for (int i = 0; i < missing.count; i++) {
        const MissingHeader *header = &missing.items[i];
        bool comes_later = header->where.file == here.file && header->where.line > here.line;
        spend(1);
        if ((unit >= 0 && header->unit != unit) || comes_later) continue;
        int score = likelihood(header, name);
        if (score > most) most = score, best = header;
    }
    return best;
}
