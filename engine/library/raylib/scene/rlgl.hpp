// The part of rlgl.h that draws: matrices, vertices and modes. The calls are recorded, and the screen follows them.
#pragma once

#define RLGL_VERSION "6.0"
#define RL_CULL_DISTANCE_NEAR 0.05
#define RL_CULL_DISTANCE_FAR 4000.0
#define RL_MAX_SHADER_LOCATIONS 32

/// A matrix, for `rlMatrixMode`.
#define RL_MODELVIEW 0x1700
#define RL_PROJECTION 0x1701
#define RL_TEXTURE 0x1702

/// What vertices make up, for `rlBegin`.
#define RL_LINES 0x0001
#define RL_TRIANGLES 0x0004
#define RL_QUADS 0x0007

/// A factor, for `rlSetBlendFactors`.
#define RL_ZERO 0
#define RL_ONE 1
#define RL_SRC_COLOR 0x0300
#define RL_ONE_MINUS_SRC_COLOR 0x0301
#define RL_SRC_ALPHA 0x0302
#define RL_ONE_MINUS_SRC_ALPHA 0x0303
#define RL_DST_ALPHA 0x0304
#define RL_ONE_MINUS_DST_ALPHA 0x0305
#define RL_DST_COLOR 0x0306
#define RL_ONE_MINUS_DST_COLOR 0x0307
#define RL_SRC_ALPHA_SATURATE 0x0308
#define RL_CONSTANT_COLOR 0x8001
#define RL_ONE_MINUS_CONSTANT_COLOR 0x8002
#define RL_CONSTANT_ALPHA 0x8003
#define RL_ONE_MINUS_CONSTANT_ALPHA 0x8004

/// An equation, for `rlSetBlendFactors`.
#define RL_FUNC_ADD 0x8006
#define RL_MIN 0x8007
#define RL_MAX 0x8008
#define RL_FUNC_SUBTRACT 0x800A
#define RL_FUNC_REVERSE_SUBTRACT 0x800B

// clang-format off

/// As `BlendMode`.
enum rlBlendMode {
    RL_BLEND_ALPHA, RL_BLEND_ADDITIVE, RL_BLEND_MULTIPLIED, RL_BLEND_ADD_COLORS, RL_BLEND_SUBTRACT_COLORS,
    RL_BLEND_ALPHA_PREMULTIPLY, RL_BLEND_CUSTOM, RL_BLEND_CUSTOM_SEPARATE,
};

/// The side of a triangle that is not drawn.
enum rlCullMode { RL_CULL_FACE_FRONT, RL_CULL_FACE_BACK };

// clang-format on

/// Changes the matrix that places all that is drawn. An angle is in degrees.
[[native(draw_setting)]] void rlMatrixMode(int mode);
[[native(push_matrix)]] void rlPushMatrix();
[[native(pop_matrix)]] void rlPopMatrix();
[[native(draw_setting)]] void rlLoadIdentity();
[[native(move_matrix)]] void rlTranslatef(float x, float y, float z);
[[native(draw_setting)]] void rlRotatef(float angle, float x, float y, float z);
[[native(draw_setting)]] void rlScalef(float x, float y, float z);
[[native(draw_setting)]] void rlFrustum(double left, double right, double bottom, double top, double znear,
                                        double zfar);
[[native(draw_setting)]] void rlOrtho(double left, double right, double bottom, double top, double znear, double zfar);
void rlMultMatrixf(const float *matf) { __rlMultMatrixf(matf, 16); }
[[native(draw_setting)]] void __rlMultMatrixf(const float *matf, int count);

/// The nearest and the furthest that a 3D camera sees.
double rlGetCullDistanceNear() { return __clip_planes.nearest; }
double rlGetCullDistanceFar() { return __clip_planes.furthest; }
void rlSetClipPlanes(double nearPlane, double farPlane) {
    __clip_planes = {nearPlane, farPlane};
    __rlSetClipPlanes(nearPlane, farPlane);
}
[[native(draw_setting)]] void __rlSetClipPlanes(double nearPlane, double farPlane);

/// Draws lines, triangles or quads through the vertices that are given between these two.
[[native(draw_setting)]] void rlBegin(int mode);
[[native(draw_setting)]] void rlEnd();

/// Gives a vertex.
[[native(draw)]] void rlVertex2i(int x, int y);
[[native(draw)]] void rlVertex2f(float x, float y);
[[native(draw)]] void rlVertex3f(float x, float y, float z);

/// Sets what the next vertices have.
[[native(draw_setting)]] void rlColor4ub(unsigned char r, unsigned char g, unsigned char b, unsigned char a);
[[native(draw_setting)]] void rlColor3f(float x, float y, float z);
[[native(draw_setting)]] void rlColor4f(float x, float y, float z, float w);
[[native(draw_setting)]] void rlTexCoord2f(float x, float y);
[[native(draw_setting)]] void rlNormal3f(float x, float y, float z);
[[native(draw_setting)]] void rlSetTexture(unsigned id);

/// Changes how later shapes are drawn.
[[native(draw_setting)]] void rlEnableBackfaceCulling();
[[native(draw_setting)]] void rlDisableBackfaceCulling();
[[native(draw_setting)]] void rlEnableColorBlend();
[[native(draw_setting)]] void rlDisableColorBlend();
[[native(draw_setting)]] void rlEnableDepthMask();
[[native(draw_setting)]] void rlDisableDepthMask();
[[native(draw_setting)]] void rlEnableDepthTest();
[[native(draw_setting)]] void rlDisableDepthTest();
[[native(draw_setting)]] void rlEnableWireMode();
[[native(draw_setting)]] void rlDisableWireMode();
[[native(draw_setting)]] void rlSetCullFace(int mode);
[[native(draw_setting)]] void rlSetBlendMode(int mode);
[[native(draw_setting)]] void rlSetBlendFactors(int glSrcFactor, int glDstFactor, int glEquation);
[[native(draw_setting)]] void rlSetBlendFactorsSeparate(int glSrcRGB, int glDstRGB, int glSrcAlpha, int glDstAlpha,
                                                        int glEqRGB, int glEqAlpha);

float __line_width = 1;
[[native(draw_setting)]] void __rlSetLineWidth(float width);

/// The width of lines, in pixels.
float rlGetLineWidth() { return __line_width; }
void rlSetLineWidth(float width) { __rlSetLineWidth(__line_width = width); }

/// The screen draws each call as it comes and never smooths a line, so this does nothing.
void rlDrawRenderBatchActive() {}
bool rlCheckRenderBatchLimit(int vCount) { return false; }
void rlEnableSmoothLines() {}
void rlDisableSmoothLines() {}
void rlCheckErrors() {}

/// What is used when nothing else has been set.
unsigned rlGetTextureIdDefault() { return 1; }
unsigned rlGetShaderIdDefault() { return __default_shader; }
int *rlGetShaderLocsDefault() { return __plain_shader().locs; }
