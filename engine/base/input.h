// What the player does, as raylib's automation events: lines of `e FRAME TYPE P0 P1 P2 P3`.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The layout of raylib's AutomationEvent.
typedef struct {
    int32_t frame, type, parameters[4];
} InputEvent;

// Each of these two stops the run at a line that is damaged. `text` is terminated, and may be NULL.
void input_start(const char *text, size_t size);
void input_append(const char *text, size_t size);
// Takes the next event that is due once so many frames have been drawn, or gives NULL.
const InputEvent *input_next(int frames_drawn);
// How many frames a game must run to have seen every event.
int input_frames(void);
