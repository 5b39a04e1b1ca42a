// The window, its one monitor and the simulated clock.
#pragma once

[[native(open_window)]] void __open_window(const char *title);
[[native(close_window)]] void __close_window();
[[native(size_window)]] void __size_window(int width, int height);
[[native(set_frame_rate)]] void __set_frame_rate(int fps);
[[native(set_cursor)]] void __set_cursor(int state);
[[native(frames_drawn)]] int __frames_drawn();
[[native(window_should_close)]] bool __window_should_close(bool is_closing);

enum { __MONITOR_WIDTH = 1920, __MONITOR_HEIGHT = 1080, __LARGEST_WINDOW = 16384 };

struct __Window {
    int width, height, x, y, cursor;
    int fps = 60;
    unsigned flags;
    bool is_ready, is_closing, is_resized;
    char *clipboard;
};
__Window __window = {};

void __resize_window(int width, int height) {
    if (width < 0 || height < 0 || width > __LARGEST_WINDOW || height > __LARGEST_WINDOW)
        __fail("invalid-argument", nullptr, "a window cannot be %d by %d pixels", width, height);
    __window.width = width ? width : __MONITOR_WIDTH;
    __window.height = height ? height : __MONITOR_HEIGHT;
    __size_window(__window.width, __window.height);
}

/// Opens the window, and gives the random numbers the seed 0. A size of 0 is the monitor's, 1920 by 1080.
void InitWindow(int width, int height, const char *title) {
    __resize_window(width, height);
    __window.is_ready = true;
    __window.is_closing = false;
    __open_window(title ? title : "");
    SetRandomSeed(0);
    __reset_input();
    __play_due_events();
}

/// Closes the window.
void CloseWindow() {
    __window.is_ready = false;
    __close_window();
}

/// Whether the exit key has been pressed, the window is being closed, or the run has had its frames.
bool WindowShouldClose() { return !__window.is_ready || __window_should_close(__window.is_closing); }

/// Whether the window is open.
bool IsWindowReady() { return __window.is_ready; }

/// Whether the window's size has changed since the last frame.
bool IsWindowResized() { return __window.is_resized; }

/// Sets the window's size.
void SetWindowSize(int width, int height) {
    __window.is_resized |= width != __window.width || height != __window.height;
    __resize_window(width, height);
}

/// The window's size in pixels.
[[opaque]] int GetScreenWidth() { return __window.width; }
[[opaque]] int GetScreenHeight() { return __window.height; }
[[opaque]] int GetRenderWidth() { return __target_texture.id ? __target_texture.width : __window.width; }
[[opaque]] int GetRenderHeight() { return __target_texture.id ? __target_texture.height : __window.height; }

/// Changes the window's `ConfigFlags`. They are remembered, and change neither its size nor what is drawn.
void SetConfigFlags(unsigned flags) { __window.flags |= flags; }
void SetWindowState(unsigned flags) { __window.flags |= flags; }
void ClearWindowState(unsigned flags) { __window.flags &= ~flags; }
void ToggleFullscreen() { __window.flags ^= FLAG_FULLSCREEN_MODE; }
void ToggleBorderlessWindowed() { __window.flags ^= FLAG_BORDERLESS_WINDOWED_MODE; }
void MaximizeWindow() { SetWindowState(IsWindowState(FLAG_WINDOW_RESIZABLE) ? FLAG_WINDOW_MAXIMIZED : 0); }
void MinimizeWindow() { SetWindowState(FLAG_WINDOW_MINIMIZED); }
void RestoreWindow() { ClearWindowState(FLAG_WINDOW_MINIMIZED | FLAG_WINDOW_MAXIMIZED); }

/// Reads the window's `ConfigFlags`.
bool IsWindowState(unsigned flags) { return (__window.flags & flags) == flags; }
bool IsWindowFullscreen() { return IsWindowState(FLAG_FULLSCREEN_MODE); }
bool IsWindowHidden() { return IsWindowState(FLAG_WINDOW_HIDDEN); }
bool IsWindowMinimized() { return IsWindowState(FLAG_WINDOW_MINIMIZED); }
bool IsWindowMaximized() { return IsWindowState(FLAG_WINDOW_MAXIMIZED); }
bool IsWindowFocused() { return !IsWindowState(FLAG_WINDOW_UNFOCUSED); }

/// Where the window is on the monitor.
void SetWindowPosition(int x, int y) { __window.x = x, __window.y = y; }
Vector2 GetWindowPosition() { return {(float)__window.x, (float)__window.y}; }

/// Has no effect here, since it concerns the desktop around the window.
void SetWindowIcon(Image image) {}
void SetWindowIcons(Image *images, int count) {}
void SetWindowTitle(const char *title) {}
void SetWindowMonitor(int monitor) {}
void SetWindowMinSize(int width, int height) {}
void SetWindowMaxSize(int width, int height) {}
void SetWindowOpacity(float opacity) {}
void SetWindowFocused() {}
void EnableEventWaiting() {}
void DisableEventWaiting() {}
void SwapScreenBuffer() {}
void TakeScreenshot(const char *fileName) {}
void OpenURL(const char *url) {}

/// Gives null, since there is no native window.
void *GetWindowHandle() { return nullptr; }

/// Describes the one monitor, which shows 1920 by 1080 pixels 60 times a second.
int GetMonitorCount() { return 1; }
int GetCurrentMonitor() { return 0; }
Vector2 GetMonitorPosition(int monitor) { return {0, 0}; }
int GetMonitorWidth(int monitor) { return monitor ? 0 : __MONITOR_WIDTH; }
int GetMonitorHeight(int monitor) { return monitor ? 0 : __MONITOR_HEIGHT; }
int GetMonitorPhysicalWidth(int monitor) { return monitor ? 0 : 508; }
int GetMonitorPhysicalHeight(int monitor) { return monitor ? 0 : 286; }
int GetMonitorRefreshRate(int monitor) { return monitor ? 0 : 60; }
const char *GetMonitorName(int monitor) { return monitor ? "" : "Simulated monitor"; }
Vector2 GetWindowScaleDPI() { return {1, 1}; }

/// A clipboard of the program's own, which starts empty.
void SetClipboardText(const char *text) {
    char *copy = strdup(text);
    free(__window.clipboard);
    __window.clipboard = copy;
}
const char *GetClipboardText() { return __window.clipboard ? __window.clipboard : ""; }
Image GetClipboardImage() { return {}; }

/// No file is ever dropped on the window.
bool IsFileDropped() { return false; }
FilePathList LoadDroppedFiles() { return {}; }
void UnloadDroppedFiles(FilePathList files) {}

enum { __CURSOR_SHOWN, __CURSOR_HIDDEN, __CURSOR_LOCKED };

/// Shows or hides the mouse pointer. One that is disabled is also kept inside the window.
void ShowCursor() { __set_cursor(__window.cursor = __CURSOR_SHOWN); }
void HideCursor() { __set_cursor(__window.cursor = __CURSOR_HIDDEN); }
void EnableCursor() { ShowCursor(); }
void DisableCursor() { __set_cursor(__window.cursor = __CURSOR_LOCKED); }
bool IsCursorHidden() { return __window.cursor != __CURSOR_SHOWN; }

/// Sets how many frames make a second of the simulated clock: 60 unless this is called.
void SetTargetFPS(int fps) { __set_frame_rate(__window.fps = fps > 0 ? fps : 60); }

/// The length of a frame in seconds, and its inverse. Both are 0 in the first frame.
[[opaque]] float GetFrameTime() { return __frames_drawn() ? 1.0f / __window.fps : 0; }
[[opaque]] int GetFPS() { return __frames_drawn() ? __window.fps : 0; }

/// The frames that have been drawn, in seconds.
[[opaque]] double GetTime() { return (double)__frames_drawn() / __window.fps; }

/// Returns at once, since only frames move the clock.
void WaitTime(double seconds) {}
