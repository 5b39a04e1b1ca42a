// Points on curves, for a `t` from 0 to 1.
#pragma once

Vector2 __weighted(Vector4 weights, Vector2 a, Vector2 b, Vector2 c, Vector2 d) {
    return {Vector4DotProduct(weights, {a.x, b.x, c.x, d.x}), Vector4DotProduct(weights, {a.y, b.y, c.y, d.y})};
}

/// A point on a straight line.
Vector2 GetSplinePointLinear(Vector2 startPos, Vector2 endPos, float t) {
    return Vector2Add(Vector2Scale(startPos, 1 - t), Vector2Scale(endPos, t));
}

/// A point on a cubic B-spline.
Vector2 GetSplinePointBasis(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float t) {
    Vector2 point = {};
    for (Vector4 weights : {Vector4{-1, 3, -3, 1}, Vector4{3, -6, 3, 0}, Vector4{-3, 0, 3, 0}, Vector4{1, 4, 1, 0}})
        point = Vector2Add(Vector2Scale(point, t), Vector2Divide(__weighted(weights, p1, p2, p3, p4), {6, 6}));
    return point;
}

/// A point between `p2` and `p3` on the Catmull-Rom curve through all four.
Vector2 GetSplinePointCatmullRom(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float t) {
    auto weight = [&](float cubic, float square, float rest) { return cubic * t * t * t + square * t * t + rest; };
    Vector4 weights = {weight(-1, 2, -t), weight(3, -5, 2), weight(-3, 4, t), weight(1, -1, 0)};
    return Vector2Scale(__weighted(weights, p1, p2, p3, p4), 0.5f);
}

/// A point on a Bézier curve.
Vector2 GetSplinePointBezierQuad(Vector2 p1, Vector2 c2, Vector2 p3, float t) {
    float rest = 1 - t;
    return __weighted({rest * rest, 2 * rest * t, t * t, 0}, p1, c2, p3, {});
}
Vector2 GetSplinePointBezierCubic(Vector2 p1, Vector2 c2, Vector2 c3, Vector2 p4, float t) {
    float rest = 1 - t;
    return __weighted({powf(rest, 3), 3 * (rest * rest) * t, 3 * rest * (t * t), powf(t, 3)}, p1, c2, c3, p4);
}
