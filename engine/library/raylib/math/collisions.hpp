// Whether shapes meet. Rectangles that only touch do not; circles, spheres and boxes that touch do.
#pragma once

/// Whether two shapes of the plane overlap.
[[opaque]] bool CheckCollisionRecs(Rectangle rec1, Rectangle rec2) {
    return rec1.x < rec2.x + rec2.width && rec2.x < rec1.x + rec1.width && rec1.y < rec2.y + rec2.height &&
           rec2.y < rec1.y + rec1.height;
}
[[opaque]] bool CheckCollisionCircles(Vector2 center1, float radius1, Vector2 center2, float radius2) {
    return CheckCollisionPointCircle(center1, center2, radius1 + radius2);
}
[[opaque]] bool CheckCollisionCircleRec(Vector2 center, float radius, Rectangle rec) {
    // The circle is mirrored into the quarter that has one corner.
    Vector2 corner = {rec.width / 2, rec.height / 2};
    Vector2 at = {fabsf(center.x - (rec.x + corner.x)), fabsf(center.y - (rec.y + corner.y))};
    if (at.x > corner.x + radius || at.y > corner.y + radius || at.x != at.x || at.y != at.y) return false;
    return at.x <= corner.x || at.y <= corner.y || CheckCollisionPointCircle(at, corner, radius);
}
[[opaque]] bool CheckCollisionCircleLine(Vector2 center, float radius, Vector2 p1, Vector2 p2) {
    Vector2 line = Vector2Subtract(p2, p1);
    bool is_point = fabsf(line.x) + fabsf(line.y) <= 0x1p-23f;
    float share = is_point ? 0 : Vector2DotProduct(Vector2Subtract(center, p1), line) / Vector2LengthSqr(line);
    return CheckCollisionPointCircle(Vector2Lerp(p1, p2, __clamp(share, 0, 1)), center, radius);
}

/// Whether a point lies in a shape.
[[opaque]] bool CheckCollisionPointRec(Vector2 point, Rectangle rec) {
    return rec.x <= point.x && point.x < rec.x + rec.width && rec.y <= point.y && point.y < rec.y + rec.height;
}
[[opaque]] bool CheckCollisionPointCircle(Vector2 point, Vector2 center, float radius) {
    return Vector2DistanceSqr(point, center) <= radius * radius;
}
[[opaque]] bool CheckCollisionPointTriangle(Vector2 point, Vector2 p1, Vector2 p2, Vector2 p3) {
    Vector2 a = Vector2Subtract(p1, p3), b = Vector2Subtract(p2, p3), p = Vector2Subtract(point, p3);
    float area = Vector2CrossProduct(a, b);
    float of_a = Vector2CrossProduct(p, b) / area, of_b = Vector2CrossProduct(a, p) / area;
    return of_a > 0 && of_b > 0 && 1 - of_a - of_b > 0;
}
[[opaque]] bool CheckCollisionPointPoly(Vector2 point, const Vector2 *points, int pointCount) {
    int sides_to_the_right = 0;
    for (int i = 0; pointCount >= 3 && i < pointCount; i++) {
        Vector2 from = points[(i + 1) % pointCount], to = points[i];
        if ((from.y > point.y) == (to.y > point.y)) continue;
        sides_to_the_right += point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y);
    }
    return sides_to_the_right % 2;
}

/// Whether a point lies within `threshold` pixels of a line.
[[opaque]] bool CheckCollisionPointLine(Vector2 point, Vector2 p1, Vector2 p2, int threshold) {
    // Distances are measured along the axes: first across the line, then along it.
    Vector2 line = Vector2Subtract(p2, p1);
    float across = fabsf(Vector2CrossProduct(Vector2Subtract(point, p1), line));
    auto is_between = [](float at, float a, float b) { return fminf(a, b) <= at && at <= fmaxf(a, b); };
    if (fabsf(line.x) >= fabsf(line.y)) return across < threshold * fabsf(line.x) && is_between(point.x, p1.x, p2.x);
    return across < threshold * fabsf(line.y) && is_between(point.y, p1.y, p2.y);
}

/// Whether two lines cross between their ends, and where.
bool CheckCollisionLines(Vector2 startPos1, Vector2 endPos1, Vector2 startPos2, Vector2 endPos2,
                         Vector2 *collisionPoint) {
    Vector2 first = Vector2Subtract(endPos1, startPos1), second = Vector2Subtract(endPos2, startPos2);
    Vector2 gap = Vector2Subtract(startPos2, startPos1);
    float area = Vector2CrossProduct(first, second);
    float on_first = Vector2CrossProduct(gap, second) / area, on_second = Vector2CrossProduct(gap, first) / area;
    bool crosses = fabsf(area) >= 0x1p-23f && on_first >= 0 && on_first <= 1 && on_second >= 0 && on_second <= 1;
    if (crosses && collisionPoint) *collisionPoint = Vector2Lerp(startPos1, endPos1, on_first);
    return crosses;
}

/// What two rectangles share, or zeros.
Rectangle GetCollisionRec(Rectangle rec1, Rectangle rec2) {
    Vector2 from = Vector2Max({rec1.x, rec1.y}, {rec2.x, rec2.y});
    Vector2 to = Vector2Min({rec1.x + rec1.width, rec1.y + rec1.height}, {rec2.x + rec2.width, rec2.y + rec2.height});
    return from.x < to.x && from.y < to.y ? Rectangle{from.x, from.y, to.x - from.x, to.y - from.y} : Rectangle{};
}

/// Whether two solids overlap.
[[opaque]] bool CheckCollisionSpheres(Vector3 center1, float radius1, Vector3 center2, float radius2) {
    float reach = radius1 + radius2;
    return Vector3DistanceSqr(center1, center2) <= reach * reach;
}
[[opaque]] bool CheckCollisionBoxes(BoundingBox box1, BoundingBox box2) {
    return box1.min.x <= box2.max.x && box2.min.x <= box1.max.x &&
           !(box1.min.y > box2.max.y || box2.min.y > box1.max.y || box1.min.z > box2.max.z || box2.min.z > box1.max.z);
}
[[opaque]] bool CheckCollisionBoxSphere(BoundingBox box, Vector3 center, float radius) {
    return CheckCollisionSpheres(center, radius, Vector3Clamp(center, box.min, box.max), 0);
}

Vector3 __along(Ray ray, float distance) { return Vector3Add(ray.position, Vector3Scale(ray.direction, distance)); }

/// Where a ray first meets a shape. From inside a solid, that is where it leaves.
RayCollision GetRayCollisionSphere(Ray ray, Vector3 center, float radius) {
    Vector3 way = Vector3Subtract(center, ray.position);
    float apart = Vector3Length(way), nearest = Vector3DotProduct(way, ray.direction);
    float chord_square = radius * radius - (apart * apart - nearest * nearest);
    float side = apart < radius ? -1 : 1, distance = nearest - side * sqrtf(chord_square);
    Vector3 point = __along(ray, distance);
    return {chord_square >= 0, distance, point, Vector3Scale(Vector3Normalize(Vector3Subtract(point, center)), side)};
}
RayCollision GetRayCollisionBox(Ray ray, BoundingBox box) {
    // The ray is in the box while it is between all three pairs of faces. From inside, it is followed backwards.
    Vector3 to_min = Vector3Subtract(box.min, ray.position), to_max = Vector3Subtract(box.max, ray.position);
    bool is_inside = to_min.x < 0 && to_min.y < 0 && to_min.z < 0 && to_max.x > 0 && to_max.y > 0 && to_max.z > 0;
    float side = is_inside ? -1 : 1;
    Vector3 pace = Vector3Invert(Vector3Scale(ray.direction, side));
    Vector3 at_min = Vector3Multiply(to_min, pace), at_max = Vector3Multiply(to_max, pace);
    Vector3 enters = Vector3Min(at_min, at_max), leaves = Vector3Max(at_min, at_max);
    float first = fmaxf(fmaxf(enters.x, enters.y), enters.z), last = fminf(fminf(leaves.x, leaves.y), leaves.z);
    Vector3 point = __along(ray, first * side);

    // A face counts for the normal if the point is within half a percent of it.
    Vector3 offset = Vector3Scale(Vector3Subtract(point, Vector3Lerp(box.min, box.max, 0.5f)), 2.01f);
    Vector3 faces = Vector3Divide(offset, Vector3Subtract(box.max, box.min));
    Vector3 normal = Vector3Normalize({float(__whole(faces.x)), float(__whole(faces.y)), float(__whole(faces.z))});
    return {!(last < 0 || first > last), first * side, point, Vector3Scale(normal, side)};
}
RayCollision GetRayCollisionTriangle(Ray ray, Vector3 p1, Vector3 p2, Vector3 p3) {
    // The method of Möller and Trumbore.
    Vector3 a = Vector3Subtract(p2, p1), b = Vector3Subtract(p3, p1), from = Vector3Subtract(ray.position, p1);
    Vector3 across_b = Vector3CrossProduct(ray.direction, b), across_a = Vector3CrossProduct(from, a);
    float volume = Vector3DotProduct(a, across_b), share = 1 / volume;
    float of_a = Vector3DotProduct(from, across_b) * share, of_b = Vector3DotProduct(ray.direction, across_a) * share;
    float distance = Vector3DotProduct(b, across_a) * share;
    if (fabsf(volume) < 1e-6f || of_a < 0 || of_b < 0 || of_a + of_b > 1 || !(distance > 1e-6f)) return {};
    return {true, distance, __along(ray, distance), Vector3Normalize(Vector3CrossProduct(a, b))};
}
RayCollision GetRayCollisionQuad(Ray ray, Vector3 p1, Vector3 p2, Vector3 p3, Vector3 p4) {
    RayCollision first = GetRayCollisionTriangle(ray, p1, p2, p4);
    return first.hit ? first : GetRayCollisionTriangle(ray, p2, p3, p4);
}
