// The keyboard, the mouse, gamepads and touch, as the program reads them. Only events.h changes them.
#pragma once

// Which of so many buttons are down, and which were in the frame before.
template <int count> struct __Buttons {
    bool now[count], before[count];

    bool exists(int button) const { return button >= 0 && button < count; }
    bool is_down(int button) const { return exists(button) && now[button]; }
    bool is_up(int button) const { return exists(button) && !now[button]; }
    bool is_pressed(int button) const { return is_down(button) && !before[button]; }
    bool is_released(int button) const { return is_up(button) && before[button]; }
    void set(int button, bool down) {
        if (exists(button)) now[button] = down;
    }
    void age() { memcpy(before, now, sizeof now); }
};

// What has been typed in one frame.
struct __Typed {
    int items[16], count, taken;

    void add(int item) {
        if (item && count < 16) items[count++] = item;
    }
    int take() { return taken < count ? items[taken++] : 0; }
};

struct __Gamepad {
    __Buttons<32> buttons;
    float axes[8];
    bool is_connected;
};

struct __Input {
    __Buttons<512> keys;
    __Typed pressed, characters;
    int exit_key;

    __Buttons<8> clicks;
    Vector2 mouse, mouse_before, mouse_offset, mouse_scale, wheel;
    bool has_mouse;

    __Gamepad gamepads[4];
    int gamepad_button;

    __Buttons<8> touches;
    Vector2 touched[8];
    unsigned gesture, wanted_gestures;
};
__Input __player = {};

void __reset_input() {
    __player = {};
    __player.exit_key = KEY_ESCAPE;
    __player.mouse_scale = {1, 1};
    __player.wanted_gestures = ~0u;
}

/// Whether a key is held or not, or has gone down or up since the last frame.
[[opaque]] bool IsKeyDown(int key) { return key > 0 && __player.keys.is_down(key); }
[[opaque]] bool IsKeyUp(int key) { return key > 0 && __player.keys.is_up(key); }
[[opaque]] bool IsKeyPressed(int key) { return key > 0 && __player.keys.is_pressed(key); }
[[opaque]] bool IsKeyReleased(int key) { return key > 0 && __player.keys.is_released(key); }

/// Gives false, since recorded input has no repeats of a held key.
bool IsKeyPressedRepeat(int key) { return false; }

/// The next key that has gone down since the last frame, or 0.
[[opaque]] int GetKeyPressed() { return __player.pressed.take(); }

/// The next character that those keys type on a US keyboard, or 0.
[[opaque]] int GetCharPressed() { return __player.characters.take(); }

/// What a key types without Shift, or null if it is no such key.
const char *GetKeyName(int key) {
    static char name[2];
    name[0] = (char)__character_of(key, false);
    return name[0] > ' ' ? name : nullptr;
}

/// Sets the key that closes the window, at first Esc. `KEY_NULL` is none.
void SetExitKey(int key) { __player.exit_key = key; }

/// Whether a mouse button, or the touch of that number, is held or not, or has gone down or up since the last frame.
[[opaque]] bool IsMouseButtonDown(int button) {
    return __player.clicks.is_down(button) || __player.touches.is_down(button);
}
[[opaque]] bool IsMouseButtonUp(int button) { return __player.clicks.is_up(button) || __player.touches.is_up(button); }
[[opaque]] bool IsMouseButtonPressed(int button) {
    return __player.clicks.is_pressed(button) || __player.touches.is_pressed(button);
}
[[opaque]] bool IsMouseButtonReleased(int button) {
    return __player.clicks.is_released(button) || __player.touches.is_released(button);
}

/// Where the mouse is.
Vector2 GetMousePosition() {
    return {(__player.mouse.x + __player.mouse_offset.x) * __player.mouse_scale.x,
            (__player.mouse.y + __player.mouse_offset.y) * __player.mouse_scale.y};
}
[[opaque]] int GetMouseX() { return (int)GetMousePosition().x; }
[[opaque]] int GetMouseY() { return (int)GetMousePosition().y; }

/// How far the mouse has moved since the last frame.
Vector2 GetMouseDelta() {
    return {(__player.mouse.x - __player.mouse_before.x) * __player.mouse_scale.x,
            (__player.mouse.y - __player.mouse_before.y) * __player.mouse_scale.y};
}

/// Whether the mouse has been moved to a point inside the window.
bool IsCursorOnScreen() {
    Vector2 at = __player.mouse;
    return __player.has_mouse && at.x >= 0 && at.y >= 0 && at.x < GetScreenWidth() && at.y < GetScreenHeight();
}

/// Puts the mouse somewhere, until the input next moves it.
void SetMousePosition(int x, int y) { __player.mouse = __player.mouse_before = {(float)x, (float)y}; }

/// Shifts and then scales the positions that the mouse reports.
void SetMouseOffset(int offsetX, int offsetY) { __player.mouse_offset = {(float)offsetX, (float)offsetY}; }
void SetMouseScale(float scaleX, float scaleY) { __player.mouse_scale = {scaleX, scaleY}; }

/// How far the wheel has turned since the last frame, both ways or the way that it turned most.
Vector2 GetMouseWheelMoveV() { return __player.wheel; }
[[opaque]] float GetMouseWheelMove() {
    return fabsf(__player.wheel.x) > fabsf(__player.wheel.y) ? __player.wheel.x : __player.wheel.y;
}

/// Whether the input has had an event of that gamepad, and has not disconnected it.
bool IsGamepadAvailable(int gamepad) { return gamepad >= 0 && gamepad < 4 && __player.gamepads[gamepad].is_connected; }

/// Describes a gamepad.
const char *GetGamepadName(int gamepad) { return IsGamepadAvailable(gamepad) ? "Recorded gamepad" : ""; }
int GetGamepadAxisCount(int gamepad) { return IsGamepadAvailable(gamepad) ? GAMEPAD_AXIS_RIGHT_TRIGGER + 1 : 0; }

/// Whether a gamepad's button is held or not, or has gone down or up since the last frame.
[[opaque]] bool IsGamepadButtonDown(int gamepad, int button) {
    return IsGamepadAvailable(gamepad) && __player.gamepads[gamepad].buttons.is_down(button);
}
[[opaque]] bool IsGamepadButtonUp(int gamepad, int button) {
    return IsGamepadAvailable(gamepad) && __player.gamepads[gamepad].buttons.is_up(button);
}
[[opaque]] bool IsGamepadButtonPressed(int gamepad, int button) {
    return IsGamepadAvailable(gamepad) && __player.gamepads[gamepad].buttons.is_pressed(button);
}
[[opaque]] bool IsGamepadButtonReleased(int gamepad, int button) {
    return IsGamepadAvailable(gamepad) && __player.gamepads[gamepad].buttons.is_released(button);
}

/// The last button of any gamepad that the input has had down in this frame, or 0.
[[opaque]] int GetGamepadButtonPressed() { return __player.gamepad_button; }

/// Where a stick or a trigger stands, from -1 to 1. A trigger rests at -1.
[[opaque]] float GetGamepadAxisMovement(int gamepad, int axis) {
    bool exists = IsGamepadAvailable(gamepad) && axis >= 0 && axis < 8;
    return exists ? __player.gamepads[gamepad].axes[axis] : __resting_axis(axis);
}

float __resting_axis(int axis) {
    return axis == GAMEPAD_AXIS_LEFT_TRIGGER || axis == GAMEPAD_AXIS_RIGHT_TRIGGER ? -1 : 0;
}

/// Has no effect here, since there is no device.
int SetGamepadMappings(const char *mappings) { return 1; }
void SetGamepadVibration(int gamepad, float leftMotor, float rightMotor, float duration) {}
void SetMouseCursor(int cursor) {}

/// Where a touch is. As on a desktop, the first follows the mouse.
Vector2 GetTouchPosition(int index) {
    return __player.touches.exists(index) ? __player.touched[index] : Vector2{-1, -1};
}
[[opaque]] int GetTouchX() { return (int)__player.touched[0].x; }
[[opaque]] int GetTouchY() { return (int)__player.touched[0].y; }

/// Which touches there are.
[[opaque]] int GetTouchPointCount() { return (int)std::count(__player.touches.now, __player.touches.now + 8, true); }
int GetTouchPointId(int index) { return __player.touches.exists(index) ? index : -1; }

/// The gesture that the input names for this frame, of those that are enabled. None is made from the mouse.
void SetGesturesEnabled(unsigned flags) { __player.wanted_gestures = flags; }
[[opaque]] int GetGestureDetected() { return __player.gesture & __player.wanted_gestures; }
[[opaque]] bool IsGestureDetected(unsigned gesture) { return GetGestureDetected() == gesture; }

float __gesture_measure(const char *name) {
    if (__player.gesture)
        __fail("unsupported", "Recorded input names a gesture, and does not measure it.",
               "%s is not supported here during a gesture", name);
    return 0;
}

/// Gives zero between gestures, and stops the run during one.
float GetGestureHoldDuration() { return __gesture_measure("GetGestureHoldDuration"); }
float GetGestureDragAngle() { return __gesture_measure("GetGestureDragAngle"); }
float GetGesturePinchAngle() { return __gesture_measure("GetGesturePinchAngle"); }
Vector2 GetGestureDragVector() { return {__gesture_measure("GetGestureDragVector"), 0}; }
Vector2 GetGesturePinchVector() { return {__gesture_measure("GetGesturePinchVector"), 0}; }
