#include "base/input.h"

#include "base/data.h"
#include "base/heap.h"
#include "base/run.h"
#include "base/vec.h"

#include <stdlib.h>
#include <string.h>

static struct {
    VEC(InputEvent) events; // by frame
    int next, line, frames_fed;
} input;

// The module's host feeds it one frame's events at a time, and waits for them while a game is played. A checkpoint so
// holds no event of a later frame, and serves any input that begins alike. A native program keeps the whole list.
#ifdef __EMSCRIPTEN__
enum { IS_FED = true };
// The lines, which are to be freed; or NULL.
__attribute__((import_module("host"), import_name("events"))) char *host_events(int frame);
#else
enum { IS_FED = false };
static char *host_events(int frame) { return (void)frame, NULL; }
#endif

enum { KEYS = 512, MOUSE_BUTTONS = 8, GAMEPADS = 4, GAMEPAD_BUTTONS = 32, AXES = 8, TOUCHES = 8, PIXELS = 16385 };

// For each of raylib's types of event: how many parameters it needs, and a bound on those that are indices or sizes.
static const struct {
    uint16_t needed, bounds[2];
} types[] = {
    {0},                              // none
    {1, {KEYS}},                      // key up
    {1, {KEYS}},                      // key down
    {1, {KEYS}},                      // key pressed
    {1, {KEYS}},                      // key released
    {1, {MOUSE_BUTTONS}},             // mouse button up
    {1, {MOUSE_BUTTONS}},             // mouse button down
    {2},                              // mouse position
    {2},                              // wheel
    {1, {GAMEPADS}},                  // gamepad connected
    {1, {GAMEPADS}},                  // gamepad disconnected
    {2, {GAMEPADS, GAMEPAD_BUTTONS}}, // gamepad button up
    {2, {GAMEPADS, GAMEPAD_BUTTONS}}, // gamepad button down
    {3, {GAMEPADS, AXES}},            // gamepad axis
    {1, {TOUCHES}},                   // touch up
    {1, {TOUCHES}},                   // touch down
    {3, {TOUCHES}},                   // touch position
    {1},                              // gesture
    {0},                              // window closed
    {0},                              // window maximised
    {0},                              // window minimised
    {2, {PIXELS, PIXELS}},            // window resized
    {0},                              // screenshot
    {1},                              // target frame rate
};

static _Noreturn void stop_damaged(const char *fault) {
    stop_with_error(CODE_INVALID_OPTION,
                    "The input is raylib's automation events, with lines such as `e 5 2 32 0 0 0`: a frame, a type and "
                    "its parameters.",
                    "line %d of the input %s", input.line, fault);
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool ends_line(char c) { return c == '\n' || c == '\r'; }

static const char *skip_blanks(const char *at) {
    while (*at == ' ' || *at == '\t') at++;
    return at;
}

// Moves past the whole number at `*at`, if there is one.
static bool take_number(const char **at, int32_t *number) {
    const char *start = skip_blanks(*at), *digit = start + (*start == '-');
    if (start == *at || !is_digit(*digit)) return false;
    int64_t value = 0;
    for (; is_digit(*digit); digit++)
        if ((value = value * 10 + *digit - '0') > INT32_MAX) stop_damaged("has a number that is too large");
    *number = (int32_t)(*start == '-' ? -value : value);
    *at = digit;
    return true;
}

static void add_event(const int32_t *numbers, int count) {
    InputEvent event;
    memcpy(&event, numbers, sizeof event);
    if (count < 2) stop_damaged("is cut short");
    if ((uint32_t)event.frame >= LIMIT_COUNTED_FRAMES) stop_damaged("has a frame that is not from 0 to 999,999");
    if ((uint32_t)event.type >= COUNT_OF(types)) stop_damaged("has a type of event that raylib lacks");
    if (count < 2 + types[event.type].needed) stop_damaged("is cut short");
    for (int i = 0; i < 2; i++)
        if (types[event.type].bounds[i] && (uint32_t)event.parameters[i] >= types[event.type].bounds[i])
            stop_damaged("has a key, button or other parameter that is out of range");
    VEC_PUSH(input.events, event);
}

// line = [ "c" number | "e" number* ] [ ("#" | "//") comment ]. As in raylib, the count after "c" is not relied on.
static const char *read_line(const char *at, const char *end) {
    at = skip_blanks(at);
    char letter = *at == 'c' || *at == 'e' ? *at++ : '\0';
    int32_t numbers[6] = {0};
    int count = 0;
    while (letter && count < COUNT_OF(numbers) && take_number(&at, &numbers[count])) count++;
    at = skip_blanks(at);
    // raylib takes any words after an event's numbers for its description.
    bool has_comment = *at == '#' || *at == '/' || count == COUNT_OF(numbers);
    while (has_comment && at < end && !ends_line(*at)) at++;
    if (at < end && !ends_line(*at)) stop_damaged("is no event, count or comment");
    if (letter == 'e') add_event(numbers, count);
    return at + 1 + (at < end && *at == '\r' && at[1] == '\n');
}

static int compare_frames(const void *a, const void *b) {
    return ((const InputEvent *)a)->frame - ((const InputEvent *)b)->frame;
}

// Reading is free, so that the work limit is met at the same place however the events arrive.
static void append(const char *text, size_t size) {
    int work = work_left;
    work_left = LIMIT_WORK;
    const char *end = text + size;
    if (!strncmp(text, "\xEF\xBB\xBF", 3)) text += 3;
    for (input.line = 1; text < end; input.line++) text = read_line(text, end);
    if (input.events.count > 1) sort_stable(input.events.items, input.events.count, sizeof(InputEvent), compare_frames);
    work_left = work;
}

void input_start(int *frames) {
    memset(&input, 0, sizeof input);
    if (!given.input) return;
    if (given.input_size > LIMIT_INPUT_BYTES)
        stop_at_limit(CODE_SIZE_LIMIT, "Keep only the events up to the moment that matters.",
                      "the input is larger than the limit of %d MB", LIMIT_INPUT_BYTES >> 20);
    append(given.input, given.input_size);
    // An event of type 0 does nothing, so no frame need see it. It marks where playing was paused.
    if (input.events.count) *frames = VEC_LAST(input.events).frame + (VEC_LAST(input.events).type != 0);
    if (IS_FED) given.input = NULL;
}

const InputEvent *input_next(int frames_drawn) {
    if (IS_FED && input.frames_fed <= frames_drawn) {
        input.frames_fed = frames_drawn + 1;
        input.next = input.events.count = 0;
        char *lines = host_events(frames_drawn);
        if (lines) append(lines, strlen(lines));
        free(lines);
    }
    bool is_due = input.next < input.events.count && input.events.items[input.next].frame <= frames_drawn;
    return is_due ? &input.events.items[input.next++] : NULL;
}
