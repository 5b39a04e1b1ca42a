// raymath's vectors of four numbers.
#pragma once

/// A vector of zeros, or of ones.
Vector4 Vector4Zero() { return {0, 0, 0, 0}; }
Vector4 Vector4One() { return {1, 1, 1, 1}; }

/// Combines two vectors, component by component.
Vector4 Vector4Add(Vector4 v1, Vector4 v2) { return {v1.x + v2.x, v1.y + v2.y, v1.z + v2.z, v1.w + v2.w}; }
Vector4 Vector4Subtract(Vector4 v1, Vector4 v2) { return {v1.x - v2.x, v1.y - v2.y, v1.z - v2.z, v1.w - v2.w}; }
Vector4 Vector4Multiply(Vector4 v1, Vector4 v2) { return {v1.x * v2.x, v1.y * v2.y, v1.z * v2.z, v1.w * v2.w}; }
Vector4 Vector4Divide(Vector4 v1, Vector4 v2) { return {v1.x / v2.x, v1.y / v2.y, v1.z / v2.z, v1.w / v2.w}; }
Vector4 Vector4Min(Vector4 v1, Vector4 v2) {
    return {fminf(v1.x, v2.x), fminf(v1.y, v2.y), fminf(v1.z, v2.z), fminf(v1.w, v2.w)};
}
Vector4 Vector4Max(Vector4 v1, Vector4 v2) {
    return {fmaxf(v1.x, v2.x), fmaxf(v1.y, v2.y), fmaxf(v1.z, v2.z), fmaxf(v1.w, v2.w)};
}

/// Applies one number to each component.
Vector4 Vector4AddValue(Vector4 v, float add) { return {v.x + add, v.y + add, v.z + add, v.w + add}; }
Vector4 Vector4SubtractValue(Vector4 v, float sub) { return {v.x - sub, v.y - sub, v.z - sub, v.w - sub}; }
Vector4 Vector4Scale(Vector4 v, float scale) { return {v.x * scale, v.y * scale, v.z * scale, v.w * scale}; }

/// The opposite vector.
Vector4 Vector4Negate(Vector4 v) { return {-v.x, -v.y, -v.z, -v.w}; }

/// One divided by each component.
Vector4 Vector4Invert(Vector4 v) { return {1 / v.x, 1 / v.y, 1 / v.z, 1 / v.w}; }

/// The sum of the products of the components.
float Vector4DotProduct(Vector4 v1, Vector4 v2) { return v1.x * v2.x + v1.y * v2.y + v1.z * v2.z + v1.w * v2.w; }

/// The length of a vector, or its square.
float Vector4Length(Vector4 v) { return sqrtf(v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w); }
float Vector4LengthSqr(Vector4 v) { return v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w; }

/// The distance between two points, or its square.
float Vector4Distance(Vector4 v1, Vector4 v2) { return sqrtf(Vector4DistanceSqr(v1, v2)); }
float Vector4DistanceSqr(Vector4 v1, Vector4 v2) {
    float x = v1.x - v2.x, y = v1.y - v2.y, z = v1.z - v2.z, w = v1.w - v2.w;
    return x * x + y * y + z * z + w * w;
}

/// The vector of length 1 in the same direction. A vector of zeros stays so.
Vector4 Vector4Normalize(Vector4 v) {
    float length = Vector4Length(v);
    return length > 0 ? Vector4Scale(v, 1 / length) : Vector4Zero();
}

/// The point that lies a share of the way from `v1` to `v2`.
Vector4 Vector4Lerp(Vector4 v1, Vector4 v2, float amount) {
    return {v1.x + (v2.x - v1.x) * amount, v1.y + (v2.y - v1.y) * amount, v1.z + (v2.z - v1.z) * amount,
            v1.w + (v2.w - v1.w) * amount};
}

/// Takes a step towards a point, and does not pass it.
Vector4 Vector4MoveTowards(Vector4 v, Vector4 target, float maxDistance) {
    Vector4 way = Vector4Subtract(target, v);
    float square = Vector4LengthSqr(way), length = sqrtf(square);
    if (__is_within_step(square, maxDistance)) return target;
    return Vector4Add(v, Vector4Scale({way.x / length, way.y / length, way.z / length, way.w / length}, maxDistance));
}

/// Whether all components agree to about six digits.
[[opaque]] int Vector4Equals(Vector4 p, Vector4 q) {
    return __nearly_equal(p.x, q.x) && __nearly_equal(p.y, q.y) && __nearly_equal(p.z, q.z) && __nearly_equal(p.w, q.w);
}
