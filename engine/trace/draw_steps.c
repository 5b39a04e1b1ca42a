// Turns what a game draws into steps, and has the window's frames take the place of the worlds'.
#include "trace/recorder.h"

#include <string.h>

enum { SAID_NUMBERS = 24, SAID_TEXT_BYTES = 48 };

// ---- Sentences

typedef struct {
    const DrawCall *drawn;
    int next;
} Saying;

static void say_next_number(Saying *saying) {
    Text *out = &recorder.sentence;
    lang_render_number(out, lang_basic(TYPE_FLOAT), (LangValue){.f = saying->drawn->numbers[saying->next++]});
}

static void say_value(Saying *saying, LangType *type) {
    if (type->kind != TYPE_CLASS) return say_next_number(saying);
    LangField field;
    say("{");
    for (int i = 0, said = 0; lang_field(type, i, &field); i++) {
        if (field.type->kind != TYPE_CLASS && !lang_is_number(field.type)) continue;
        if (said++) say(", ");
        say_value(saying, field.type);
    }
    say("}");
}

// As the call would be written with its values, such as `DrawCircleV({240, 135}, 6, {253, 249, 0, 255})`.
static void say_call(const DrawCall *drawn) {
    Saying saying = {drawn};
    say(drawn->name);
    say("(");
    for (int i = 0; i < drawn->call->count; i++) {
        LangType *type = drawn->call->types[i];
        bool is_pointer = type->kind == TYPE_POINTER;
        if (i) say(", ");
        if ((is_pointer && !drawn->is_text) || saying.next > SAID_NUMBERS) {
            say("…");
            break;
        }
        if (is_pointer)
            say_quoted(drawn->payload, drawn->payload_size, SAID_TEXT_BYTES);
        else
            say_value(&saying, type);
    }
    say(")");
}

static void say_drawing(const DrawCall *drawn, const Drawer *drawer) {
    if (drawer->system)
        label_entity(&recorder.sentence, drawer->system_world, drawer->system, false);
    else
        say("The program");
    if (drawn->kind == DRAW_END) {
        say(" calls EndDrawing, which ends frame ");
        say_number((uint64_t)screen.drawn + 1);
    } else {
        say(drawn->kind == DRAW_SHAPE ? " draws " : drawer->entity ? " places " : " calls ");
        if (drawer->entity) label_entity(&recorder.sentence, drawer->world, drawer->entity, false);
        if (drawer->entity || drawn->kind == DRAW_SHAPE) say(drawer->entity ? " with " : "with ");
        say_call(drawn);
    }
    say(".");
}

// ---- Steps

static void record_drawing(const DrawCall *drawn, const Drawer *drawer) {
    steps_flush();
    Json *json = step_begin(STEP_DRAW, &(ecs_report){.world = drawer->world, .entity = drawer->entity});
    if (!json) return;
    if (drawer->world) write_world(json, drawer->world);
    json_string(json, "name", drawn->name);
    if (drawer->entity) json_entity(json, "entity", drawer->entity);
    if (drawer->system && drawer->system_world == drawer->world) json_entity(json, "system", drawer->system);
    if (drawn->kind == DRAW_END) json_number(json, "frame", (uint64_t)screen.drawn + 1);
    say_drawing(drawn, drawer);
    step_end();
}

static void on_call(const DrawCall *drawn) {
    if (recorder.stopped) return;
    // This is free, as recording is.
    int work = work_left;
    work_left = LIMIT_WORK;
    Drawer drawer = drawer_of(drawn);
    if (drawn->kind != DRAW_UPLOAD) record_drawing(drawn, &drawer);
    picture_add(drawn, &drawer);
    work_left = work;
}

static void begin_frame(void) {
    recorder.frames_begun = screen.drawn + 1;
    recorder.starts_frame = true;
}

void trace_on_screen(ScreenEvent event, const DrawCall *drawn) {
    if (event == SCREEN_CALLED) return on_call(drawn);
    steps_flush();
    if (event == SCREEN_OPENED) {
        recorder.frames_before_screen = recorder.frames_begun;
        recorder.frames_begun = 0;
        recorder.outline.frames.size = 0;
        lang_keep_sources();
    } else if (event == SCREEN_BEGUN) {
        recorder.first_screen_step = recorder.step_count;
        begin_frame();
    } else {
        frame_step_ended();
        begin_frame();
        picture_hand_over(true);
    }
}

void write_screen(Json *json) {
    if (!screen.title) return;
    json_open(json, "screen", "{");
    json_integer(json, "width", screen.first_width);
    json_integer(json, "height", screen.first_height);
    json_string(json, "title", screen.title);
    json_integer(json, "frames", screen.drawn + screen_is_unfinished());
    if (screen.has_begun) json_integer(json, "firstStep", recorder.first_screen_step);
    json_raw(json, "}");
}
