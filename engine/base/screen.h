// A game's window, and the calls that draw in it. Nothing here knows what a call means: the page paints them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    DRAW_SHAPE,   // it may show an entity
    DRAW_SETTING, // it changes how later calls draw, or clears the window
    DRAW_PUSH,    // it saves the matrix that places shapes
    DRAW_MOVE,    // it moves that matrix, perhaps to an entity
    DRAW_POP,     // it restores that matrix
    DRAW_UPLOAD,  // it makes something that lasts beyond its frame, and is no step
    DRAW_END,     // it ends the frame
} DrawKind;

typedef struct {
    DrawKind kind;
    const char *name;
    const struct LangCall *call;
    const float *numbers;
    int count;
    const char *payload; // its text or its bytes, or NULL
    uint32_t payload_size;
    bool is_text;
} DrawCall;

typedef enum {
    SCREEN_OPENED,
    SCREEN_BEGUN, // the first frame has; each later one begins as the one before it ends
    SCREEN_CALLED,
    SCREEN_DRAWN, // a frame has ended, and is counted
} ScreenEvent;

typedef struct {
    void (*listener)(ScreenEvent event, const DrawCall *call);
    const char *title; // NULL until a window is opened. From then on, frames are the window's and not the worlds'.
    int first_width, first_height, width, height;
    int rate; // frames a second
    int drawn;
    enum { CURSOR_SHOWN, CURSOR_HIDDEN, CURSOR_LOCKED } cursor;
    bool is_open, has_begun;
    bool in_frame;  // false before the first, and once the program has been told to close the window
    bool has_calls; // since the last frame ended
    uint64_t picture_bytes, uploaded_bytes;
} Screen;
extern Screen screen;

// Once the run has ended: whether that was in the middle of a frame, which then counts as one.
bool screen_is_unfinished(void);
