// raymath's vectors in space.
#pragma once

/// A vector of zeros, or of ones.
Vector3 Vector3Zero() { return {0, 0, 0}; }
Vector3 Vector3One() { return {1, 1, 1}; }

/// Combines two vectors, component by component.
Vector3 Vector3Add(Vector3 v1, Vector3 v2) { return {v1.x + v2.x, v1.y + v2.y, v1.z + v2.z}; }
Vector3 Vector3Subtract(Vector3 v1, Vector3 v2) { return {v1.x - v2.x, v1.y - v2.y, v1.z - v2.z}; }
Vector3 Vector3Multiply(Vector3 v1, Vector3 v2) { return {v1.x * v2.x, v1.y * v2.y, v1.z * v2.z}; }
Vector3 Vector3Divide(Vector3 v1, Vector3 v2) { return {v1.x / v2.x, v1.y / v2.y, v1.z / v2.z}; }
Vector3 Vector3Min(Vector3 v1, Vector3 v2) { return {fminf(v1.x, v2.x), fminf(v1.y, v2.y), fminf(v1.z, v2.z)}; }
Vector3 Vector3Max(Vector3 v1, Vector3 v2) { return {fmaxf(v1.x, v2.x), fmaxf(v1.y, v2.y), fmaxf(v1.z, v2.z)}; }

/// Applies one number to each component.
Vector3 Vector3AddValue(Vector3 v, float add) { return {v.x + add, v.y + add, v.z + add}; }
Vector3 Vector3SubtractValue(Vector3 v, float sub) { return {v.x - sub, v.y - sub, v.z - sub}; }
Vector3 Vector3Scale(Vector3 v, float scale) { return {v.x * scale, v.y * scale, v.z * scale}; }

/// The opposite vector.
Vector3 Vector3Negate(Vector3 v) { return {-v.x, -v.y, -v.z}; }

/// One divided by each component.
Vector3 Vector3Invert(Vector3 v) { return {1 / v.x, 1 / v.y, 1 / v.z}; }

/// The sum of the products of the components.
float Vector3DotProduct(Vector3 v1, Vector3 v2) { return v1.x * v2.x + v1.y * v2.y + v1.z * v2.z; }

/// The length of a vector, or its square.
float Vector3Length(Vector3 v) { return sqrtf(v.x * v.x + v.y * v.y + v.z * v.z); }
float Vector3LengthSqr(Vector3 v) { return v.x * v.x + v.y * v.y + v.z * v.z; }

/// The distance between two points, or its square.
float Vector3Distance(Vector3 v1, Vector3 v2) { return sqrtf(Vector3DistanceSqr(v1, v2)); }
float Vector3DistanceSqr(Vector3 v1, Vector3 v2) {
    float x = v1.x - v2.x, y = v1.y - v2.y, z = v1.z - v2.z;
    return x * x + y * y + z * z;
}

/// The vector of length 1 in the same direction. A vector of zeros stays so.
Vector3 Vector3Normalize(Vector3 v) {
    float length = Vector3Length(v);
    return length == 0 ? v : Vector3Scale(v, 1 / length);
}

/// The point that lies a share of the way from `v1` to `v2`.
Vector3 Vector3Lerp(Vector3 v1, Vector3 v2, float amount) {
    return {v1.x + (v2.x - v1.x) * amount, v1.y + (v2.y - v1.y) * amount, v1.z + (v2.z - v1.z) * amount};
}

/// Takes a step towards a point, and does not pass it.
Vector3 Vector3MoveTowards(Vector3 v, Vector3 target, float maxDistance) {
    Vector3 way = Vector3Subtract(target, v);
    float square = Vector3LengthSqr(way), length = sqrtf(square);
    if (__is_within_step(square, maxDistance)) return target;
    return Vector3Add(v, Vector3Scale({way.x / length, way.y / length, way.z / length}, maxDistance));
}

/// Whether all components agree to about six digits.
[[opaque]] int Vector3Equals(Vector3 p, Vector3 q) {
    return __nearly_equal(p.x, q.x) && __nearly_equal(p.y, q.y) && __nearly_equal(p.z, q.z);
}

/// Keeps each component between those of two other vectors.
Vector3 Vector3Clamp(Vector3 v, Vector3 min, Vector3 max) { return Vector3Min(max, Vector3Max(min, v)); }

/// Keeps a vector's length between two bounds.
Vector3 Vector3ClampValue(Vector3 v, float min, float max) {
    return Vector3Scale(v, __length_factor(Vector3Length(v), min, max));
}

/// The direction after a bounce off a surface. The normal has length 1.
Vector3 Vector3Reflect(Vector3 v, Vector3 normal) {
    return Vector3Subtract(v, Vector3Scale(normal, 2 * Vector3DotProduct(v, normal)));
}

/// The direction after passing a surface with the normal `n`, by Snell's law with the ratio `r`; zeros if none passes.
Vector3 Vector3Refract(Vector3 v, Vector3 n, float r) {
    float cosine = Vector3DotProduct(v, n), square = 1 - r * r * (1 - cosine * cosine);
    if (!(square >= 0)) return {};
    return Vector3Subtract(Vector3Scale(v, r), Vector3Scale(n, r * cosine + sqrtf(square)));
}

/// The vector at right angles to two others, as long as the area that they span.
Vector3 Vector3CrossProduct(Vector3 v1, Vector3 v2) {
    return {v1.y * v2.z - v1.z * v2.y, v1.z * v2.x - v1.x * v2.z, v1.x * v2.y - v1.y * v2.x};
}

/// Some vector at right angles to this one.
Vector3 Vector3Perpendicular(Vector3 v) {
    float x = fabsf(v.x), y = fabsf(v.y), z = fabsf(v.z);
    Vector3 least = z < x && z < y ? Vector3{0, 0, 1} : y < x ? Vector3{0, 1, 0} : Vector3{1, 0, 0};
    return Vector3CrossProduct(v, least);
}

/// The angle between two vectors, in radians.
float Vector3Angle(Vector3 v1, Vector3 v2) {
    return atan2f(Vector3Length(Vector3CrossProduct(v1, v2)), Vector3DotProduct(v1, v2));
}

/// The part of `v1` that lies along `v2`, or the rest of it.
Vector3 Vector3Project(Vector3 v1, Vector3 v2) {
    return Vector3Scale(v2, Vector3DotProduct(v1, v2) / Vector3LengthSqr(v2));
}
Vector3 Vector3Reject(Vector3 v1, Vector3 v2) { return Vector3Subtract(v1, Vector3Project(v1, v2)); }

/// Gives both vectors length 1, and turns the second until it is at right angles to the first.
void Vector3OrthoNormalize(Vector3 *v1, Vector3 *v2) {
    *v1 = Vector3Normalize(*v1);
    *v2 = Vector3CrossProduct(Vector3Normalize(Vector3CrossProduct(*v1, *v2)), *v1);
}

/// Where a matrix takes a point.
Vector3 Vector3Transform(Vector3 v, Matrix mat) {
    Vector4 moved = __apply(mat, v.x, v.y, v.z, 1);
    return {moved.x, moved.y, moved.z};
}

/// The point that a view and a projection take to `source`.
Vector3 Vector3Unproject(Vector3 source, Matrix projection, Matrix view) {
    // Inverting the transpose rounds as raylib does.
    Matrix back = MatrixTranspose(MatrixInvert(MatrixTranspose(MatrixMultiply(view, projection))));
    Vector4 point = __apply(back, source.x, source.y, source.z, 1);
    return {point.x / point.w, point.y / point.w, point.z / point.w};
}

/// Turns a vector by a quaternion.
Vector3 Vector3RotateByQuaternion(Vector3 v, Quaternion q) {
    float xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z, ww = q.w * q.w;
    float xy = 2 * q.x * q.y, xz = 2 * q.x * q.z, yz = 2 * q.y * q.z;
    float wx = 2 * q.w * q.x, wy = 2 * q.w * q.y, wz = 2 * q.w * q.z;
    return {Vector3DotProduct(v, {ww + xx - yy - zz, xy - wz, xz + wy}),
            Vector3DotProduct(v, {xy + wz, ww - xx + yy - zz, yz - wx}),
            Vector3DotProduct(v, {xz - wy, yz + wx, ww - xx - yy + zz})};
}

/// Turns a vector about an axis, by an angle in radians.
Vector3 Vector3RotateByAxisAngle(Vector3 v, Vector3 axis, float angle) {
    // The Euler-Rodrigues formula.
    Vector3 half = Vector3Scale(Vector3Normalize(axis), sinf(angle / 2));
    Vector3 once = Vector3CrossProduct(half, v), twice = Vector3CrossProduct(half, once);
    return Vector3Add(Vector3Add(v, Vector3Scale(once, 2 * cosf(angle / 2))), Vector3Scale(twice, 2));
}

/// A point of the cubic curve that leaves `v1` and reaches `v2` with the given tangents.
Vector3 Vector3CubicHermite(Vector3 v1, Vector3 tangent1, Vector3 v2, Vector3 tangent2, float amount) {
    Vector4 weights = __hermite_weights(amount);
    return {Vector4DotProduct(weights, {v1.x, tangent1.x, v2.x, tangent2.x}),
            Vector4DotProduct(weights, {v1.y, tangent1.y, v2.y, tangent2.y}),
            Vector4DotProduct(weights, {v1.z, tangent1.z, v2.z, tangent2.z})};
}

/// The weights of a triangle's corners that give the point `p` of its plane.
Vector3 Vector3Barycenter(Vector3 p, Vector3 a, Vector3 b, Vector3 c) {
    // Cramer's rule, on the dot products with two of the sides.
    Vector3 ab = Vector3Subtract(b, a), ac = Vector3Subtract(c, a);
    auto onto_sides = [&](Vector3 v) { return Vector2{Vector3DotProduct(v, ab), Vector3DotProduct(v, ac)}; };
    Vector2 first = onto_sides(ab), second = onto_sides(ac), wanted = onto_sides(Vector3Subtract(p, a));
    float area = Vector2CrossProduct(first, second);
    float of_b = Vector2CrossProduct(wanted, second) / area, of_c = Vector2CrossProduct(first, wanted) / area;
    return {1 - (of_b + of_c), of_b, of_c};
}

/// The components as an array.
float3 Vector3ToFloatV(Vector3 v) { return {{v.x, v.y, v.z}}; }
