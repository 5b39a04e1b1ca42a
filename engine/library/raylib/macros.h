// What including raylib.h or raymath.h adds to one translation unit, in the way of std/included.h. Names such as `RED`,
// `PI` and `Clamp` are common in programs, so they exist only from the #include on.
#pragma once

// clang-format off
#define __defined_by_raylib_h                                                                                          \
    RAYLIB_H RAYLIB_VERSION RAYLIB_VERSION_MAJOR RAYLIB_VERSION_MINOR RAYLIB_VERSION_PATCH RLAPI CLITERAL              \
    PI DEG2RAD RAD2DEG RL_MALLOC RL_CALLOC RL_REALLOC RL_FREE                                                          \
    RL_COLOR_TYPE RL_RECTANGLE_TYPE RL_VECTOR2_TYPE RL_VECTOR3_TYPE RL_VECTOR4_TYPE RL_QUATERNION_TYPE RL_MATRIX_TYPE  \
    BLANK BLACK DARKGRAY GRAY LIGHTGRAY RAYWHITE WHITE MAROON RED PINK ORANGE GOLD YELLOW DARKGREEN LIME GREEN         \
    DARKBLUE BLUE SKYBLUE DARKPURPLE VIOLET PURPLE MAGENTA DARKBROWN BROWN BEIGE                                       \
    MOUSE_LEFT_BUTTON MOUSE_RIGHT_BUTTON MOUSE_MIDDLE_BUTTON MATERIAL_MAP_DIFFUSE MATERIAL_MAP_SPECULAR                \
    SHADER_LOC_MAP_DIFFUSE SHADER_LOC_MAP_SPECULAR GetMouseRay
#define __defined_by_raymath_h                                                                                         \
    RAYMATH_H RMAPI PI DEG2RAD RAD2DEG EPSILON MatrixToFloat Vector3ToFloat                                            \
    RL_VECTOR2_TYPE RL_VECTOR3_TYPE RL_VECTOR4_TYPE RL_QUATERNION_TYPE RL_MATRIX_TYPE
#define __defined_by_rlgl_h RLGL_H RLAPI RL_MALLOC RL_CALLOC RL_REALLOC RL_FREE RL_MATRIX_TYPE
#define __defined_by_rcamera_h RCAMERA_H RLAPI
// clang-format on

#define __RAYLIB_H
#define __RAYMATH_H
#define __RLGL_H
#define __RCAMERA_H
#define __RLAPI
#define __RMAPI inline
#define __RL_COLOR_TYPE
#define __RL_RECTANGLE_TYPE
#define __RL_VECTOR2_TYPE
#define __RL_VECTOR3_TYPE
#define __RL_VECTOR4_TYPE
#define __RL_QUATERNION_TYPE
#define __RL_MATRIX_TYPE

/// The version of raylib.
#define __RAYLIB_VERSION "6.0"
#define __RAYLIB_VERSION_MAJOR 6
#define __RAYLIB_VERSION_MINOR 0
#define __RAYLIB_VERSION_PATCH 0

/// Half a turn in radians, as a float.
#define __PI 0x1.921fb6p1f

/// Multiplies an angle into the other unit.
#define __DEG2RAD (PI / 180.0f)
#define __RAD2DEG (180.0f / PI)

/// The relative difference within which raymath calls two floats equal.
#define __EPSILON 1e-6f

#define __RL_MALLOC(size) malloc(size)
#define __RL_CALLOC(count, size) calloc(count, size)
#define __RL_REALLOC(block, size) realloc(block, size)
#define __RL_FREE(block) free(block)

#define __MatrixToFloat(matrix) (MatrixToFloatV(matrix).v)
#define __Vector3ToFloat(vector) (Vector3ToFloatV(vector).v)

/// Starts a struct's literal in either language, as in `CLITERAL(Color){0, 0, 0, 255}`.
#ifdef __cplusplus
#define __CLITERAL(type) type
#else
#define __CLITERAL(type) (type)
#endif

// clang-format off
/// A colour of raylib's palette.
#define __BLANK __CLITERAL(Color){0, 0, 0, 0}
#define __BLACK __CLITERAL(Color){0, 0, 0, 255}
#define __DARKGRAY __CLITERAL(Color){80, 80, 80, 255}
#define __GRAY __CLITERAL(Color){130, 130, 130, 255}
#define __LIGHTGRAY __CLITERAL(Color){200, 200, 200, 255}
#define __RAYWHITE __CLITERAL(Color){245, 245, 245, 255}
#define __WHITE __CLITERAL(Color){255, 255, 255, 255}
#define __MAROON __CLITERAL(Color){190, 33, 55, 255}
#define __RED __CLITERAL(Color){230, 41, 55, 255}
#define __PINK __CLITERAL(Color){255, 109, 194, 255}
#define __ORANGE __CLITERAL(Color){255, 161, 0, 255}
#define __GOLD __CLITERAL(Color){255, 203, 0, 255}
#define __YELLOW __CLITERAL(Color){253, 249, 0, 255}
#define __DARKGREEN __CLITERAL(Color){0, 117, 44, 255}
#define __LIME __CLITERAL(Color){0, 158, 47, 255}
#define __GREEN __CLITERAL(Color){0, 228, 48, 255}
#define __DARKBLUE __CLITERAL(Color){0, 82, 172, 255}
#define __BLUE __CLITERAL(Color){0, 121, 241, 255}
#define __SKYBLUE __CLITERAL(Color){102, 191, 255, 255}
#define __DARKPURPLE __CLITERAL(Color){112, 31, 126, 255}
#define __VIOLET __CLITERAL(Color){135, 60, 190, 255}
#define __PURPLE __CLITERAL(Color){200, 122, 255, 255}
#define __MAGENTA __CLITERAL(Color){255, 0, 255, 255}
#define __DARKBROWN __CLITERAL(Color){76, 63, 47, 255}
#define __BROWN __CLITERAL(Color){127, 106, 79, 255}
#define __BEIGE __CLITERAL(Color){211, 176, 131, 255}
// clang-format on

// Older names.
#define __MOUSE_LEFT_BUTTON MOUSE_BUTTON_LEFT
#define __MOUSE_RIGHT_BUTTON MOUSE_BUTTON_RIGHT
#define __MOUSE_MIDDLE_BUTTON MOUSE_BUTTON_MIDDLE
#define __MATERIAL_MAP_DIFFUSE MATERIAL_MAP_ALBEDO
#define __MATERIAL_MAP_SPECULAR MATERIAL_MAP_METALNESS
#define __SHADER_LOC_MAP_DIFFUSE SHADER_LOC_MAP_ALBEDO
#define __SHADER_LOC_MAP_SPECULAR SHADER_LOC_MAP_METALNESS
#define __GetMouseRay GetScreenToWorldRay
