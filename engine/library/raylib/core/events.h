// Automation events: those of the run's input, and those that a program loads and plays by itself.
#pragma once

[[native(next_event)]] bool __next_event(AutomationEvent *event);

// clang-format off
enum class __Event {
    key_up = 1, key_down, button_up = 5, button_down, mouse, wheel,
    gamepad_connected, gamepad_disconnected, gamepad_up, gamepad_down, gamepad_axis,
    touch_up, touch_down, touch, gesture, close, maximise, minimise, resize, frame_rate = 23,
};
// clang-format on

// What a key types on a US keyboard, or 0.
int __character_of(int key, bool shifted) {
    if (key >= KEY_A && key <= KEY_Z) return shifted ? key : tolower(key);
    if (key >= KEY_KP_0 && key <= KEY_KP_ADD) return "0123456789./*-+"[key - KEY_KP_0];
    const char *plain = " '`,-./;=[\\]0123456789", *found = key > 0 && key < 128 ? strchr(plain, key) : nullptr;
    if (!found) return 0;
    return shifted ? " \"~<_>?:+{|})!@#$%^&*("[found - plain] : key;
}

// raylib records a key that is held as going down in every frame.
void __press_key(int key) {
    if (!__player.keys.is_up(key)) return;
    __player.keys.set(key, true);
    if (__player.keys.before[key]) return;
    __player.pressed.add(key);
    __window.is_closing |= key && key == __player.exit_key;
}

// Shift may come after its letter among one frame's events, so characters are worked out after them all.
void __type_characters() {
    if (IsKeyDown(KEY_LEFT_CONTROL) || IsKeyDown(KEY_RIGHT_CONTROL)) return;
    bool shifted = IsKeyDown(KEY_LEFT_SHIFT) || IsKeyDown(KEY_RIGHT_SHIFT);
    for (int i = 0; i < __player.pressed.count; i++)
        __player.characters.add(__character_of(__player.pressed.items[i], shifted));
}

// raylib records no connection, so any event of a gamepad stands for one.
void __play_gamepad_event(__Event type, __Gamepad &gamepad, int which, int amount) {
    for (int axis = 0; axis < 8 && !gamepad.is_connected; axis++) gamepad.axes[axis] = __resting_axis(axis);
    gamepad.is_connected = type != __Event::gamepad_disconnected;
    if (type == __Event::gamepad_axis) gamepad.axes[which] = amount / 32768.0f;
    if (type == __Event::gamepad_up || type == __Event::gamepad_down)
        gamepad.buttons.set(which, type == __Event::gamepad_down);
    if (type == __Event::gamepad_down) __player.gamepad_button = which;
}

/// Acts on an event as if the player had just done it.
void PlayAutomationEvent(AutomationEvent event) {
    __Event type = (__Event)event.type;
    int first = event.params[0], second = event.params[1], third = event.params[2];
    if (type >= __Event::gamepad_connected && type <= __Event::gamepad_axis)
        return __play_gamepad_event(type, __player.gamepads[first], second, third);
    switch (type) {
    case __Event::key_up: return __player.keys.set(first, false);
    case __Event::key_down: return __press_key(first);
    case __Event::button_up:
    case __Event::button_down: return __player.clicks.set(first, type == __Event::button_down);
    case __Event::mouse:
        __player.mouse = __player.touched[0] = {(float)first, (float)second};
        __player.has_mouse = true;
        return;
    case __Event::wheel: __player.wheel = {(float)first, (float)second}; return;
    case __Event::touch_up:
    case __Event::touch_down: return __player.touches.set(first, type == __Event::touch_down);
    case __Event::touch: __player.touched[first] = {(float)second, (float)third}; return;
    case __Event::gesture: __player.gesture = first; return;
    case __Event::close: __window.is_closing = true; return;
    case __Event::maximise: return MaximizeWindow();
    case __Event::minimise: return MinimizeWindow();
    case __Event::resize: return SetWindowSize(first, second);
    case __Event::frame_rate: return SetTargetFPS(first);
    }
}

void __play_due_events() {
    for (AutomationEvent event; __next_event(&event);) PlayAutomationEvent(event);
    __type_characters();
}

/// Makes what is pressed now count as held. `EndDrawing` does so, and then plays the next frame's events.
void PollInputEvents() {
    __player.keys.age();
    __player.clicks.age();
    __player.touches.age();
    for (__Gamepad &gamepad : __player.gamepads) gamepad.buttons.age();
    __player.pressed = __player.characters = {};
    __player.mouse_before = __player.mouse;
    __player.wheel = {0, 0};
    __player.gamepad_button = __player.gesture = 0;
    __window.is_closing = __window.is_resized = false;
}

/// Reads a data file of events. Null gives an empty list.
AutomationEventList LoadAutomationEventList(const char *fileName) {
    AutomationEventList list = {16384, 0, (AutomationEvent *)calloc(16384, sizeof(AutomationEvent))};
    char *text = fileName ? LoadFileText(fileName) : nullptr;
    for (char *line = text, *next; line && list.count < list.capacity; line = next) {
        if ((next = strchr(line, '\n'))) *next++ = '\0';
        AutomationEvent &event = list.events[list.count];
        int *to = event.params;
        list.count += sscanf(line, "e %u %u %d %d %d %d", &event.frame, &event.type, to, to + 1, to + 2, to + 3) > 0;
    }
    UnloadFileText(text);
    return list;
}

/// Frees such a list.
void UnloadAutomationEventList(AutomationEventList list) { free(list.events); }

/// Has no effect, since a program cannot record events here.
void SetAutomationEventList(AutomationEventList *list) {}
void SetAutomationEventBaseFrame(int frame) {}
void StopAutomationEventRecording() {}

void __refuse_recording(const char *name) {
    __fail("unsupported", "The debugger records the input itself while a game is played.", "%s is not supported here",
           name);
}

/// Stops the run.
void StartAutomationEventRecording() { __refuse_recording("StartAutomationEventRecording"); }
bool ExportAutomationEventList(AutomationEventList list, const char *fileName) {
    return __refuse_recording("ExportAutomationEventList"), false;
}
