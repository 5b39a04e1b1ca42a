// raymath's quaternions. Angles are in radians.
#pragma once

/// The rotation that changes nothing.
Quaternion QuaternionIdentity() { return {0, 0, 0, 1}; }

/// Treats a quaternion as a vector of four numbers.
Quaternion QuaternionAdd(Quaternion q1, Quaternion q2) { return Vector4Add(q1, q2); }
Quaternion QuaternionSubtract(Quaternion q1, Quaternion q2) { return Vector4Subtract(q1, q2); }
Quaternion QuaternionDivide(Quaternion q1, Quaternion q2) { return Vector4Divide(q1, q2); }
Quaternion QuaternionAddValue(Quaternion q, float add) { return Vector4AddValue(q, add); }
Quaternion QuaternionSubtractValue(Quaternion q, float sub) { return Vector4SubtractValue(q, sub); }
Quaternion QuaternionScale(Quaternion q, float mul) { return Vector4Scale(q, mul); }
Quaternion QuaternionLerp(Quaternion q1, Quaternion q2, float amount) { return Vector4Lerp(q1, q2, amount); }
Quaternion QuaternionTransform(Quaternion q, Matrix mat) { return __apply(mat, q.x, q.y, q.z, q.w); }
float QuaternionLength(Quaternion q) { return Vector4Length(q); }
Quaternion QuaternionNormalize(Quaternion q) {
    float length = Vector4Length(q);
    return length == 0 ? q : Vector4Scale(q, 1 / length);
}

/// Whether two quaternions are the same rotation, to about six digits.
int QuaternionEquals(Quaternion p, Quaternion q) { return Vector4Equals(p, q) || Vector4Equals(p, Vector4Negate(q)); }

/// The rotation that undoes this one.
Quaternion QuaternionInvert(Quaternion q) {
    float square = Vector4LengthSqr(q);
    return square == 0 ? q : Vector4Scale({-q.x, -q.y, -q.z, q.w}, 1 / square);
}

/// The rotation that does `q2` and then `q1`.
Quaternion QuaternionMultiply(Quaternion q1, Quaternion q2) {
    return {
        q1.w * q2.x + q1.x * q2.w + q1.y * q2.z - q1.z * q2.y, q1.w * q2.y + q1.y * q2.w + q1.z * q2.x - q1.x * q2.z,
        q1.w * q2.z + q1.z * q2.w + q1.x * q2.y - q1.y * q2.x, q1.w * q2.w - q1.x * q2.x - q1.y * q2.y - q1.z * q2.z};
}

/// A rotation between two others, found quickly, or at an even pace along the shorter arc.
Quaternion QuaternionNlerp(Quaternion q1, Quaternion q2, float amount) {
    return QuaternionNormalize(Vector4Lerp(q1, q2, amount));
}
Quaternion QuaternionSlerp(Quaternion q1, Quaternion q2, float amount) {
    float cosine = Vector4DotProduct(q1, q2);
    if (cosine < 0) return QuaternionSlerp(q1, Vector4Negate(q2), amount);
    if (cosine > 0.95f) return cosine >= 1 ? q1 : QuaternionNlerp(q1, q2, amount);
    float arc = acosf(cosine), sine = sqrtf(1 - cosine * cosine);
    return Vector4Add(Vector4Scale(q1, sinf(arc * (1 - amount)) / sine), Vector4Scale(q2, sinf(arc * amount) / sine));
}

/// A rotation on the cubic curve that leaves `q1` and reaches `q2` with the given tangents.
Quaternion QuaternionCubicHermiteSpline(Quaternion q1, Quaternion outTangent1, Quaternion q2, Quaternion inTangent2,
                                        float t) {
    return QuaternionNormalize(
        QuaternionTransform(__hermite_weights(t), __from_columns(q1, outTangent1, q2, inTangent2)));
}

/// The shortest rotation from one direction to another.
Quaternion QuaternionFromVector3ToVector3(Vector3 from, Vector3 to) {
    Vector3 axis = Vector3CrossProduct(from, to);
    Quaternion doubled = {axis.x, axis.y, axis.z, Vector3DotProduct(from, to)};
    doubled.w += Vector4Length(doubled);
    return QuaternionNormalize(doubled);
}

/// The same rotation in the other form.
Quaternion QuaternionFromMatrix(Matrix mat) {
    // Shepperd's method: row i of this table is the quaternion times 4 q[i], less 1 on the diagonal.
    float wx = mat.m6 - mat.m9, wy = mat.m8 - mat.m2, wz = mat.m1 - mat.m4;
    float xy = mat.m1 + mat.m4, xz = mat.m8 + mat.m2, yz = mat.m6 + mat.m9;
    float table[4][4] = {{mat.m0 + mat.m5 + mat.m10, wx, wy, wz},
                         {wx, mat.m0 - mat.m5 - mat.m10, xy, xz},
                         {wy, xy, mat.m5 - mat.m0 - mat.m10, yz},
                         {wz, xz, yz, mat.m10 - mat.m0 - mat.m5}};
    int best = 0;
    for (int i = 1; i < 4; i++)
        if (table[i][i] > table[best][best]) best = i;
    float *q = table[best], largest = sqrtf(q[best] + 1) / 2;
    for (int i = 0; i < 4; i++) q[i] = i == best ? largest : q[i] * (0.25f / largest);
    return {q[1], q[2], q[3], q[0]};
}
Matrix QuaternionToMatrix(Quaternion q) {
    Vector4 x = Vector4Scale(q, 2 * q.x), y = Vector4Scale(q, 2 * q.y), z = Vector4Scale(q, 2 * q.z);
    return __from_axes({1 - (y.y + z.z), x.y + z.w, x.z - y.w}, {x.y - z.w, 1 - (x.x + z.z), y.z + x.w},
                       {x.z + y.w, y.z - x.w, 1 - (x.x + y.y)});
}
Quaternion QuaternionFromAxisAngle(Vector3 axis, float angle) {
    if (Vector3LengthSqr(axis) == 0) return QuaternionIdentity();
    Vector3 half = Vector3Scale(Vector3Normalize(axis), sinf(angle / 2));
    return QuaternionNormalize({half.x, half.y, half.z, cosf(angle / 2)});
}
void QuaternionToAxisAngle(Quaternion q, Vector3 *outAxis, float *outAngle) {
    if (fabsf(q.w) > 1) q = QuaternionNormalize(q);
    float sine = sqrtf(1 - q.w * q.w);
    *outAxis = sine > 1e-6f ? Vector3{q.x / sine, q.y / sine, q.z / sine} : Vector3{1, 0, 0};
    *outAngle = 2 * acosf(q.w);
}
Quaternion QuaternionFromEuler(float pitch, float yaw, float roll) {
    Vector3 halves = {pitch / 2, yaw / 2, roll / 2}, c = __cosines(halves), s = __sines(halves);
    Quaternion q = {s.x * c.y, c.x * s.y, s.x * s.y, c.x * c.y};
    return {q.x * c.z - q.y * s.z, q.y * c.z + q.x * s.z, q.w * s.z - q.z * c.z, q.w * c.z + q.z * s.z};
}
Vector3 QuaternionToEuler(Quaternion q) {
    Matrix m = QuaternionToMatrix(q);
    return {atan2f(m.m6, m.m10), asinf(__clamp(2 * (q.w * q.y - q.x * q.z), -1, 1)), atan2f(m.m1, m.m0)};
}
