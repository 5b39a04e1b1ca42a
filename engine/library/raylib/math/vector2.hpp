// raymath's vectors in the plane.
#pragma once

/// A vector of zeros, or of ones.
Vector2 Vector2Zero() { return {0, 0}; }
Vector2 Vector2One() { return {1, 1}; }

/// Combines two vectors, component by component.
Vector2 Vector2Add(Vector2 v1, Vector2 v2) { return {v1.x + v2.x, v1.y + v2.y}; }
Vector2 Vector2Subtract(Vector2 v1, Vector2 v2) { return {v1.x - v2.x, v1.y - v2.y}; }
Vector2 Vector2Multiply(Vector2 v1, Vector2 v2) { return {v1.x * v2.x, v1.y * v2.y}; }
Vector2 Vector2Divide(Vector2 v1, Vector2 v2) { return {v1.x / v2.x, v1.y / v2.y}; }
Vector2 Vector2Min(Vector2 v1, Vector2 v2) { return {fminf(v1.x, v2.x), fminf(v1.y, v2.y)}; }
Vector2 Vector2Max(Vector2 v1, Vector2 v2) { return {fmaxf(v1.x, v2.x), fmaxf(v1.y, v2.y)}; }

/// Applies one number to each component.
Vector2 Vector2AddValue(Vector2 v, float add) { return {v.x + add, v.y + add}; }
Vector2 Vector2SubtractValue(Vector2 v, float sub) { return {v.x - sub, v.y - sub}; }
Vector2 Vector2Scale(Vector2 v, float scale) { return {v.x * scale, v.y * scale}; }

/// The opposite vector.
Vector2 Vector2Negate(Vector2 v) { return {-v.x, -v.y}; }

/// One divided by each component.
Vector2 Vector2Invert(Vector2 v) { return {1 / v.x, 1 / v.y}; }

/// The sum of the products of the components.
float Vector2DotProduct(Vector2 v1, Vector2 v2) { return v1.x * v2.x + v1.y * v2.y; }

/// The length of a vector, or its square.
float Vector2Length(Vector2 v) { return sqrtf(v.x * v.x + v.y * v.y); }
float Vector2LengthSqr(Vector2 v) { return v.x * v.x + v.y * v.y; }

/// The distance between two points, or its square.
float Vector2Distance(Vector2 v1, Vector2 v2) { return sqrtf(Vector2DistanceSqr(v1, v2)); }
float Vector2DistanceSqr(Vector2 v1, Vector2 v2) {
    float x = v1.x - v2.x, y = v1.y - v2.y;
    return x * x + y * y;
}

/// The vector of length 1 in the same direction. A vector of zeros stays so.
Vector2 Vector2Normalize(Vector2 v) {
    float length = Vector2Length(v);
    return length > 0 ? Vector2Scale(v, 1 / length) : Vector2Zero();
}

/// The point that lies a share of the way from `v1` to `v2`.
Vector2 Vector2Lerp(Vector2 v1, Vector2 v2, float amount) {
    return {v1.x + (v2.x - v1.x) * amount, v1.y + (v2.y - v1.y) * amount};
}

/// Takes a step towards a point, and does not pass it.
Vector2 Vector2MoveTowards(Vector2 v, Vector2 target, float maxDistance) {
    Vector2 way = Vector2Subtract(target, v);
    float square = Vector2LengthSqr(way), length = sqrtf(square);
    if (__is_within_step(square, maxDistance)) return target;
    return Vector2Add(v, Vector2Scale({way.x / length, way.y / length}, maxDistance));
}

/// Whether all components agree to about six digits.
[[opaque]] int Vector2Equals(Vector2 p, Vector2 q) { return __nearly_equal(p.x, q.x) && __nearly_equal(p.y, q.y); }

/// Keeps each component between those of two other vectors.
Vector2 Vector2Clamp(Vector2 v, Vector2 min, Vector2 max) { return Vector2Min(max, Vector2Max(min, v)); }

/// Keeps a vector's length between two bounds.
Vector2 Vector2ClampValue(Vector2 v, float min, float max) {
    return Vector2Scale(v, __length_factor(Vector2Length(v), min, max));
}

/// The direction after a bounce off a surface. The normal has length 1.
Vector2 Vector2Reflect(Vector2 v, Vector2 normal) {
    return Vector2Subtract(v, Vector2Scale(normal, 2 * Vector2DotProduct(v, normal)));
}

/// The direction after passing a surface with the normal `n`, by Snell's law with the ratio `r`; zeros if none passes.
Vector2 Vector2Refract(Vector2 v, Vector2 n, float r) {
    float cosine = Vector2DotProduct(v, n), square = 1 - r * r * (1 - cosine * cosine);
    if (!(square >= 0)) return {};
    return Vector2Subtract(Vector2Scale(v, r), Vector2Scale(n, r * cosine + sqrtf(square)));
}

/// The signed area of the parallelogram that two vectors span.
float Vector2CrossProduct(Vector2 v1, Vector2 v2) { return v1.x * v2.y - v1.y * v2.x; }

/// The signed angle from `v1` to `v2`, in radians.
float Vector2Angle(Vector2 v1, Vector2 v2) { return atan2f(Vector2CrossProduct(v1, v2), Vector2DotProduct(v1, v2)); }

/// The angle of a line in radians, anticlockwise on the screen.
float Vector2LineAngle(Vector2 start, Vector2 end) { return -atan2f(end.y - start.y, end.x - start.x); }

/// Turns a vector by an angle in radians.
Vector2 Vector2Rotate(Vector2 v, float angle) {
    float cosine = cosf(angle), sine = sinf(angle);
    return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

/// Where a matrix takes a point.
Vector2 Vector2Transform(Vector2 v, Matrix mat) {
    Vector4 moved = __apply(mat, v.x, v.y, 0, 1);
    return {moved.x, moved.y};
}
