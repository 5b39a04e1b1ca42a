// The window, its frames and the player's events. engine/library/raylib keeps all else that raylib remembers.
#include "base/frames.h"
#include "base/heap.h"
#include "base/input.h"
#include "base/screen.h"
#include "lang/lang.h"

#include <string.h>

void native_open_window(LangCall *call) {
    screen.is_open = true;
    if (screen.title) return;
    uint32_t length;
    const char *title = lang_string(call->args[0].p, &length);
    screen.title = heap_string(title, length < LIMIT_VALUE_TEXT ? length : LIMIT_VALUE_TEXT);
    screen.first_width = screen.width;
    screen.first_height = screen.height;
    frames_open_window();
    screen.listener(SCREEN_OPENED, NULL);
}

void native_close_window(LangCall *call) {
    (void)call;
    screen.is_open = screen.in_frame = false;
}

void native_size_window(LangCall *call) {
    screen.width = (int)call->args[0].i;
    screen.height = (int)call->args[1].i;
}

void native_set_frame_rate(LangCall *call) { screen.rate = (int)call->args[0].i; }

void native_set_cursor(LangCall *call) { screen.cursor = (int)call->args[0].i; }

void native_frames_drawn(LangCall *call) { call->result.i = screen.drawn; }

void native_window_should_close(LangCall *call) { call->result.u = !window_goes_on(call->args[0].u); }

void native_next_event(LangCall *call) {
    const InputEvent *event = input_next(screen.drawn);
    if (event) memcpy(lang_write(call->args[0].p, sizeof *event), event, sizeof *event);
    call->result.u = event != NULL;
}
