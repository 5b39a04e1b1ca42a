// Frames, and the calls that change how later ones draw.
#pragma once

[[native(end_drawing)]] void __EndDrawing();
[[native(draw_setting)]] void __BeginTextureMode(RenderTexture2D target);
[[native(draw_setting)]] void __EndTextureMode();

/// Begins a frame's drawing.
[[native(begin_drawing)]] void BeginDrawing();

/// Ends the frame: shows what has been drawn, moves the clock on and takes the next input.
void EndDrawing() {
    __EndDrawing();
    PollInputEvents();
    __play_due_events();
}

/// Fills the window, or the render texture, with one colour.
[[native(draw_setting)]] void ClearBackground(Color color);

/// Draws what comes between these two as a camera sees it.
[[native(draw_setting)]] void BeginMode2D(Camera2D camera);
[[native(draw_setting)]] void EndMode2D();
[[native(draw_setting)]] void BeginMode3D(Camera3D camera);
[[native(draw_setting)]] void EndMode3D();

Texture __target_texture = {};

/// Draws what comes between these two into a texture.
void BeginTextureMode(RenderTexture2D target) {
    __target_texture = target.texture;
    __BeginTextureMode(target);
}
void EndTextureMode() {
    __target_texture = {};
    __EndTextureMode();
}

/// Mixes what comes between these two with what is under it, by a `BlendMode`.
[[native(draw_setting)]] void BeginBlendMode(int mode);
[[native(draw_setting)]] void EndBlendMode();

/// Keeps what comes between these two inside a rectangle.
[[native(draw_setting)]] void BeginScissorMode(int x, int y, int width, int height);
[[native(draw_setting)]] void EndScissorMode();

/// Is recorded, but the screen shows what comes between these two without the effect.
[[native(draw_setting)]] void BeginShaderMode(Shader shader);
[[native(draw_setting)]] void EndShaderMode();
[[native(draw_setting)]] void BeginVrStereoMode(VrStereoConfig config);
[[native(draw_setting)]] void EndVrStereoMode();

Texture __shapes_texture = {1, 1, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8};
Rectangle __shapes_source = {0, 0, 1, 1};

/// Is remembered, but shapes are drawn in plain colour all the same.
void SetShapesTexture(Texture2D texture, Rectangle source) { __shapes_texture = texture, __shapes_source = source; }
Texture2D GetShapesTexture() { return __shapes_texture; }
Rectangle GetShapesTextureRectangle() { return __shapes_source; }
