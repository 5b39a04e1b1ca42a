// What the player does, as raylib's automation events: lines of `e FRAME TYPE P0 P1 P2 P3`.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The layout of raylib's AutomationEvent.
typedef struct {
    int32_t frame, type, parameters[4];
} InputEvent;

// Reads `given.input`, and stops the run at a line that is damaged. Sets `frames`, unless an earlier attempt at this
// run has, to how many a game must run to have seen every event.
void input_start(int *frames);
// Takes the next event that is due once so many frames have been drawn, or gives NULL. Ask after every frame.
const InputEvent *input_next(int frames_drawn);
