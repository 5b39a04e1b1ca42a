// Every function that draws is one of these natives, which pass the call on as it was made.
#include "base/frames.h"
#include "base/screen.h"
#include "base/vec.h"
#include "lang/inspect.h"

#include <string.h>

// About what a call takes in a picture, apart from its numbers and its payload.
enum { CALL_BYTES = 32 };

typedef VEC(float) Numbers;

static void add_number(Numbers *numbers, const LangType *type, LangValue value) {
    VEC_PUSH(*numbers, lang_is_real(type) ? (float)value.f : (float)value.i);
}

static void add_numbers_at(Numbers *numbers, LangType *type, LangPtr object) {
    LangField field;
    if (lang_is_number(type)) add_number(numbers, type, lang_load(type, object));
    for (int i = 0; type->kind == TYPE_CLASS && lang_field(type, i, &field); i++)
        add_numbers_at(numbers, field.type, lang_offset(object, field.offset));
}

// A pointer is a text, or else the next argument says how many items it points at.
static void add_pointed(DrawCall *drawn, Numbers *numbers, const LangCall *call, int index) {
    LangType *item = call->types[index]->target;
    LangPtr first = call->args[index].p;
    if (item->kind == TYPE_CHAR) {
        // raylib takes null for no text.
        if (!first) return;
        drawn->is_text = true;
        drawn->payload = lang_string(first, &drawn->payload_size);
        return;
    }
    int64_t count = call->args[index + 1].i;
    if (item->kind == TYPE_VOID || item->kind == TYPE_UCHAR) {
        drawn->payload = lang_read(first, (uint64_t)count);
        drawn->payload_size = (uint32_t)count;
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        spend(2);
        add_numbers_at(numbers, item, lang_offset(first, i * lang_size(item)));
    }
}

// These limits hold whether or not anybody wants the pictures, so that every run ends alike.
static void count_bytes(const DrawCall *drawn) {
    uint64_t size = CALL_BYTES + drawn->count * sizeof(float) + drawn->payload_size;
    bool is_upload = drawn->kind == DRAW_UPLOAD;
    uint64_t *total = is_upload ? &screen.uploaded_bytes : &screen.picture_bytes;
    int limit = is_upload ? LIMIT_UPLOAD_BYTES : LIMIT_PICTURE_BYTES;
    if ((*total += size) <= (uint64_t)limit) return;
    stop_at_limit(CODE_SIZE_LIMIT,
                  is_upload ? "Load each texture once, before the game's loop."
                            : "Draw less, or look for a missing EndDrawing.",
                  "%s more than the limit of %d MB",
                  is_upload ? "the textures that the game has loaded take" : "what one frame draws takes", limit >> 20);
}

static void require_window(const char *name) {
    if (screen.is_open) return;
    stop_aborted(CODE_WRONG_MODE, "Draw only between InitWindow and CloseWindow.",
                 "%s is called while no window is open", name);
}

static void pass_on(const LangCall *call, DrawKind kind) {
    DrawCall drawn = {kind, lang_native_name(call), call};
    if (kind != DRAW_UPLOAD) require_window(drawn.name);
    Numbers numbers = {0};
    for (int i = 0; i < call->count; i++) {
        LangType *type = call->types[i];
        if (type->kind == TYPE_POINTER)
            add_pointed(&drawn, &numbers, call, i);
        else if (type->kind == TYPE_CLASS)
            add_numbers_at(&numbers, type, call->args[i].p);
        else
            add_number(&numbers, type, call->args[i]);
    }
    drawn.numbers = numbers.items;
    drawn.count = numbers.count;
    count_bytes(&drawn);
    screen.has_calls |= kind != DRAW_UPLOAD;
    screen.listener(SCREEN_CALLED, &drawn);
    VEC_FREE(numbers);
}

void native_draw(LangCall *call) { pass_on(call, DRAW_SHAPE); }
void native_draw_setting(LangCall *call) { pass_on(call, DRAW_SETTING); }
void native_push_matrix(LangCall *call) { pass_on(call, DRAW_PUSH); }
void native_move_matrix(LangCall *call) { pass_on(call, DRAW_MOVE); }
void native_pop_matrix(LangCall *call) { pass_on(call, DRAW_POP); }
void native_upload(LangCall *call) { pass_on(call, DRAW_UPLOAD); }

void native_begin_drawing(LangCall *call) {
    if (screen.is_open) window_frame_require();
    pass_on(call, DRAW_SETTING);
}

void native_end_drawing(LangCall *call) {
    if (screen.is_open) window_frame_require();
    pass_on(call, DRAW_END);
    screen.drawn++;
    screen.has_calls = false;
    screen.picture_bytes = 0;
    simulated_nanoseconds += (uint64_t)(1e9 / screen.rate);
    screen.listener(SCREEN_DRAWN, NULL);
    window_frame_finished();
}
