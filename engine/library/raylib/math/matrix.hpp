// raymath's matrices. A matrix's literal lists it by rows, and it acts on columns.
#pragma once

Vector4 __apply(const Matrix &m, float x, float y, float z, float w) {
    return {m.m0 * x + m.m4 * y + m.m8 * z + m.m12 * w, m.m1 * x + m.m5 * y + m.m9 * z + m.m13 * w,
            m.m2 * x + m.m6 * y + m.m10 * z + m.m14 * w, m.m3 * x + m.m7 * y + m.m11 * z + m.m15 * w};
}

struct __columns {
    Vector4 a, b, c, d;
};
__columns __columns_of(const Matrix &m) {
    return {
        {m.m0, m.m1, m.m2, m.m3}, {m.m4, m.m5, m.m6, m.m7}, {m.m8, m.m9, m.m10, m.m11}, {m.m12, m.m13, m.m14, m.m15}};
}
Matrix __from_columns(Vector4 a, Vector4 b, Vector4 c, Vector4 d) {
    return {a.x, b.x, c.x, d.x, a.y, b.y, c.y, d.y, a.z, b.z, c.z, d.z, a.w, b.w, c.w, d.w};
}
Matrix __from_rows(Vector4 a, Vector4 b, Vector4 c, Vector4 d) {
    return {a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x, c.y, c.z, c.w, d.x, d.y, d.z, d.w};
}

// The matrix that takes the three axes to these vectors, and the origin to that point.
Matrix __from_axes(Vector3 x, Vector3 y, Vector3 z, Vector3 origin = {}) {
    return {x.x, y.x, z.x, origin.x, x.y, y.y, z.y, origin.y, x.z, y.z, z.z, origin.z, 0, 0, 0, 1};
}

/// The matrix that changes nothing.
Matrix MatrixIdentity() { return MatrixScale(1, 1, 1); }

/// The matrix that moves, or stretches, along each axis.
Matrix MatrixTranslate(float x, float y, float z) { return {1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z, 0, 0, 0, 1}; }
Matrix MatrixScale(float x, float y, float z) { return {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1}; }

/// Swaps the rows with the columns.
Matrix MatrixTranspose(Matrix mat) {
    __columns m = __columns_of(mat);
    return __from_rows(m.a, m.b, m.c, m.d);
}

/// The numbers as an array, by columns.
float16 MatrixToFloatV(Matrix mat) {
    float16 numbers;
    mat = MatrixTranspose(mat);
    memcpy(&numbers, &mat, sizeof mat);
    return numbers;
}

/// The sum of the diagonal.
float MatrixTrace(Matrix mat) { return mat.m0 + mat.m5 + mat.m10 + mat.m15; }

Matrix __by_columns(const Matrix &left, const Matrix &right, Vector4 (*combine)(Vector4, Vector4)) {
    __columns l = __columns_of(left), r = __columns_of(right);
    return __from_columns(combine(l.a, r.a), combine(l.b, r.b), combine(l.c, r.c), combine(l.d, r.d));
}

/// Works on each number by itself.
Matrix MatrixAdd(Matrix left, Matrix right) { return __by_columns(left, right, Vector4Add); }
Matrix MatrixSubtract(Matrix left, Matrix right) { return __by_columns(left, right, Vector4Subtract); }
Matrix MatrixMultiplyValue(Matrix left, float value) {
    Vector4 all = {value, value, value, value};
    return __by_columns(left, __from_rows(all, all, all, all), Vector4Multiply);
}

/// The matrix that does `left` and then `right`.
Matrix MatrixMultiply(Matrix left, Matrix right) {
    return __from_columns(
        __apply(right, left.m0, left.m1, left.m2, left.m3), __apply(right, left.m4, left.m5, left.m6, left.m7),
        __apply(right, left.m8, left.m9, left.m10, left.m11), __apply(right, left.m12, left.m13, left.m14, left.m15));
}

// The six 2 by 2 determinants of two columns.
struct __wedge {
    float xy, xz, xw, yz, yw, zw;
};
__wedge __wedge_of(Vector4 u, Vector4 v) {
    return {u.x * v.y - u.y * v.x, u.x * v.z - u.z * v.x, u.x * v.w - u.w * v.x,
            u.y * v.z - u.z * v.y, u.y * v.w - u.w * v.y, u.z * v.w - u.w * v.z};
}

// The cofactors of the column that is left out, given the other three.
Vector4 __cofactors(Vector4 v, __wedge p) {
    return {v.y * p.zw - v.z * p.yw + v.w * p.yz, v.z * p.xw - v.x * p.zw - v.w * p.xz,
            v.x * p.yw - v.y * p.xw + v.w * p.xy, v.y * p.xz - v.x * p.yz - v.z * p.xy};
}

/// The matrix that undoes this one.
Matrix MatrixInvert(Matrix mat) {
    __columns m = __columns_of(mat);
    __wedge p = __wedge_of(m.a, m.b), q = __wedge_of(m.c, m.d);
    float share = 1 / (p.xy * q.zw - p.xz * q.yw + p.xw * q.yz + p.yz * q.xw - p.yw * q.xz + p.zw * q.xy);
    auto row = [&](Vector4 v, __wedge pair) { return Vector4Scale(__cofactors(v, pair), share); };
    return __from_rows(row(m.b, q), row(Vector4Negate(m.a), q), row(m.d, p), row(Vector4Negate(m.c), p));
}

/// The factor by which a matrix changes volumes.
[[opaque]] float MatrixDeterminant(Matrix mat) {
    __columns m = __columns_of(mat);
    auto minor = [](Vector4 u, Vector4 v, Vector4 w) {
        return u.y * __wedge_of(v, w).zw - v.y * __wedge_of(u, w).zw + w.y * __wedge_of(u, v).zw;
    };
    return m.a.x * minor(m.b, m.c, m.d) - m.b.x * minor(m.a, m.c, m.d) + m.c.x * minor(m.a, m.b, m.d) -
           m.d.x * minor(m.a, m.b, m.c);
}

/// The matrix that turns about an axis, by an angle in radians.
Matrix MatrixRotate(Vector3 axis, float angle) {
    // Rodrigues' formula.
    Vector3 u = Vector3Normalize(axis), s = Vector3Scale(u, sinf(angle));
    float c = cosf(angle);
    Vector3 x = Vector3Scale(Vector3Scale(u, u.x), 1 - c), y = Vector3Scale(Vector3Scale(u, u.y), 1 - c);
    return __from_axes({x.x + c, x.y + s.z, x.z - s.y}, {y.x - s.z, y.y + c, y.z + s.x},
                       {x.z + s.y, y.z - s.x, u.z * u.z * (1 - c) + c});
}
Matrix MatrixRotateX(float angle) {
    float c = cosf(angle), s = sinf(angle);
    return __from_axes({1, 0, 0}, {0, c, s}, {0, -s, c});
}
Matrix MatrixRotateY(float angle) {
    float c = cosf(angle), s = sinf(angle);
    return __from_axes({c, 0, -s}, {0, 1, 0}, {s, 0, c});
}
Matrix MatrixRotateZ(float angle) {
    float c = cosf(angle), s = sinf(angle);
    return __from_axes({c, s, 0}, {-s, c, 0}, {0, 0, 1});
}

Vector3 __cosines(Vector3 angles) { return {cosf(angles.x), cosf(angles.y), cosf(angles.z)}; }
Vector3 __sines(Vector3 angles) { return {sinf(angles.x), sinf(angles.y), sinf(angles.z)}; }

/// The product of the turns about the three axes, in the order of the name. The angles are in radians.
Matrix MatrixRotateXYZ(Vector3 angle) {
    Vector3 c = __cosines(angle), s = __sines(angle);
    float cs = c.z * s.y, ss = s.z * s.y;
    return __from_axes({c.y * c.z, cs * s.x + s.z * c.x, s.z * s.x - cs * c.x},
                       {-s.z * c.y, c.z * c.x - ss * s.x, ss * c.x + c.z * s.x}, {s.y, -s.x * c.y, c.x * c.y});
}
Matrix MatrixRotateZYX(Vector3 angle) {
    Vector3 c = __cosines(angle), s = __sines(angle);
    float cc = c.x * c.z, cs = c.x * s.z;
    return __from_axes({c.y * c.z, c.y * s.z, -s.y}, {c.z * s.y * s.x - cs, s.z * s.y * s.x + cc, c.y * s.x},
                       {cc * s.y + s.x * s.z, cs * s.y - s.x * c.z, c.x * c.y});
}

// A view's range along one axis.
struct __extent {
    float length, sum;

    __extent(double from, double to) : length(to - from), sum(float(from) + float(to)) {}
    float skew() const { return sum / length; }
};

/// A projection in which far things look smaller. `fovY` is in radians.
Matrix MatrixFrustum(double left, double right, double bottom, double top, double nearPlane, double farPlane) {
    __extent x(left, right), y(bottom, top), z(nearPlane, farPlane);
    float twice_near = 2 * float(nearPlane);
    return __from_rows({twice_near / x.length, 0, x.skew(), 0}, {0, twice_near / y.length, y.skew(), 0},
                       {0, 0, -z.skew(), -twice_near * float(farPlane) / z.length}, {0, 0, -1, 0});
}
Matrix MatrixPerspective(double fovY, double aspect, double nearPlane, double farPlane) {
    double top = tan(fovY / 2) * nearPlane;
    return MatrixFrustum(-top * aspect, top * aspect, -top, top, nearPlane, farPlane);
}

/// A projection in which things keep their size.
Matrix MatrixOrtho(double left, double right, double bottom, double top, double nearPlane, double farPlane) {
    __extent x(left, right), y(bottom, top), z(nearPlane, farPlane);
    return __from_axes({2 / x.length, 0, 0}, {0, 2 / y.length, 0}, {0, 0, -2 / z.length},
                       {-x.skew(), -y.skew(), -z.skew()});
}

/// The view from `eye` towards `target`.
Matrix MatrixLookAt(Vector3 eye, Vector3 target, Vector3 up) {
    Vector3 back = Vector3Normalize(Vector3Subtract(eye, target));
    Vector3 right = Vector3Normalize(Vector3CrossProduct(up, back));
    auto row = [&](Vector3 axis) { return Vector4{axis.x, axis.y, axis.z, -Vector3DotProduct(axis, eye)}; };
    return __from_rows(row(right), row(Vector3CrossProduct(back, right)), row(back), {0, 0, 0, 1});
}

/// The matrix that stretches, then turns, then moves.
Matrix MatrixCompose(Vector3 translation, Quaternion rotation, Vector3 scale) {
    auto axis = [&](Vector3 unit, float length) {
        return Vector3RotateByQuaternion(Vector3Scale(unit, length), rotation);
    };
    return __from_axes(axis({1, 0, 0}, scale.x), axis({0, 1, 0}, scale.y), axis({0, 0, 1}, scale.z), translation);
}

/// Splits a matrix into a move, a turn and a stretch. Any shear is dropped.
void MatrixDecompose(Matrix mat, Vector3 *translation, Quaternion *rotation, Vector3 *scale) {
    // Gram-Schmidt on the rows, which are first brought to a size of about 1.
    const float tiny = 1e-9;
    Vector3 rows[3] = {{mat.m0, mat.m4, mat.m8}, {mat.m1, mat.m5, mat.m9}, {mat.m2, mat.m6, mat.m10}};
    float largest = tiny, lengths[3];
    for (Vector3 row : rows) largest = fmaxf(fmaxf(largest, fabsf(row.x)), fmaxf(fabsf(row.y), fabsf(row.z)));
    for (int i = 0; i < 3; i++) {
        Vector3 &row = rows[i] = Vector3Scale(rows[i], 1 / largest);
        for (int j = 0; j < i; j++) row = Vector3Subtract(row, Vector3Scale(rows[j], Vector3DotProduct(rows[j], row)));
        lengths[i] = Vector3Length(row);
        if (lengths[i] > tiny) row = Vector3Scale(row, 1 / lengths[i]);
    }
    float sign = Vector3DotProduct(rows[0], Vector3CrossProduct(rows[1], rows[2])) < 0 ? -1 : 1;
    for (Vector3 &row : rows) row = Vector3Scale(row, sign);
    *translation = {mat.m12, mat.m13, mat.m14};
    *rotation = QuaternionFromMatrix(MatrixTranspose(__from_axes(rows[0], rows[1], rows[2])));
    *scale = Vector3Scale({lengths[0], lengths[1], lengths[2]}, sign * largest);
}
