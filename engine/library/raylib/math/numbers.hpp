// raymath's functions of single numbers. Throughout this folder the order of float operations is chosen so that results
// round as raylib's do: a game's outcome can turn on the last bit.
#pragma once

// Programs often have a `Clamp`, a `Lerp` or vector operators of their own, which must not compete with these unless
// raymath.h is included. It includes math.h.
#ifdef __cplusplus
#define __declared_by_raymath_h                                                                                        \
    __declared_by_math_h using namespace __raymath;                                                                    \
    __operators_if(RAYMATH_DISABLE_CPP_OPERATORS)
#define __operators_if(disabled) __operators_for(disabled)
#define __operators_for(disabled) __operators_for_##disabled
#define __operators_for_RAYMATH_DISABLE_CPP_OPERATORS using namespace __raymath_operators;
#define __operators_for_
#define __operators_for_1
#else
#define __declared_by_raymath_h using namespace __raymath;
#endif

constexpr float __radians_per_degree = 0x1.921fb6p1f / 180;

// The upper bound wins if the two cross.
float __clamp(float value, float low, float high) {
    if (value < low) value = low;
    return value > high ? high : value;
}

bool __nearly_equal(float a, float b) { return fabsf(a - b) <= 1e-6f * fmaxf(1, fmaxf(fabsf(a), fabsf(b))); }

namespace __raymath {

/// The nearest number to `value` that lies between two bounds.
[[opaque]] float Clamp(float value, float min, float max) { return __clamp(value, min, max); }

/// The number that lies a share of the way from `start` to `end`.
[[opaque]] float Lerp(float start, float end, float amount) { return start + (end - start) * amount; }

/// The share of the way from `start` to `end` at which `value` lies.
[[opaque]] float Normalize(float value, float start, float end) { return (value - start) / (end - start); }

/// The number that lies in the second range where `value` lies in the first.
[[opaque]] float Remap(float value, float inputStart, float inputEnd, float outputStart, float outputEnd) {
    return Lerp(outputStart, outputEnd, Normalize(value, inputStart, inputEnd));
}

/// Brings `value` into a range by whole multiples of the range's length.
[[opaque]] float Wrap(float value, float min, float max) {
    return value - floorf(Normalize(value, min, max)) * (max - min);
}

/// Whether two numbers agree to about six digits.
[[opaque]] int FloatEquals(float x, float y) { return __nearly_equal(x, y); }

} // namespace __raymath

/// The numbers of a vector or a matrix as an array.
struct float3 {
    float v[3];
};
struct float16 {
    float v[16];
};

// Whether a step of `reach` covers a distance, given its square.
bool __is_within_step(float square, float reach) { return square == 0 || (reach >= 0 && square <= reach * reach); }

// The factor that brings a vector's length between two bounds.
float __length_factor(float length, float low, float high) {
    if (!(length > 0)) return 1;
    return length < low ? low / length : length > high ? high / length : 1;
}

// The weights of a Hermite curve's start, its first tangent, its end and its second tangent.
Vector4 __hermite_weights(float t) {
    float square = t * t, cube = square * t;
    return {2 * cube - 3 * square + 1, cube - 2 * square + t, 3 * square - 2 * cube, cube - square};
}

// Drops the fraction as an x86-64 processor does, also where the number does not fit.
int __whole(float value) { return fabsf(value) < 0x1p31f ? int(value) : -2147483647 - 1; }
