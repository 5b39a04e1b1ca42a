// Calls each function of raymath, and raylib's collisions, colours and cameras, with many arguments. Each line is a hash
// of all the bits that one function gave.
#include "raylib.h"
#include "raymath.h"
#include "rcamera.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <tuple>
#include <vector>

#ifndef ROUNDS
#define ROUNDS 6
#endif

unsigned seed, hash;
int roundNumber;

unsigned next() { return (seed = seed * 1664525 + 1013904223) >> 8; }

// Arguments come from three pools. The first has small whole numbers, which make zeros, ties and shapes that touch.
// They are copied and hashed by the library, so that the run has few steps.
const int POOL = 200;
float pools[3][POOL + 16];
unsigned weights[16];

void fill(double &x) { x = next() / 4e6 - 2; }
void fill(int &x) { x = 1 + next() % 900; }
void fill(unsigned &x) { x = next() * 251; }
void fill(bool &x) { x = next() % 2; }
void fill(Color &c) { c = {(unsigned char)next(), (unsigned char)next(), (unsigned char)next(), (unsigned char)next()}; }
template <class T> void fill(T &floats) { memcpy(&floats, &pools[roundNumber % 3][next() % POOL], sizeof floats); }
void fill(Camera &camera) {
    fill(camera.position), fill(camera.target), fill(camera.up);
    camera.fovy = 20 + next() % 70;
    camera.projection = next() % 2;
}
template <class T> void fill(T *&pointer) {
    pointer = new T;
    fill(*pointer);
}

void add(unsigned bits) { hash = (hash ^ bits) * 16777619 + (hash >> 15); }
void add(int x) { add(unsigned(x)); }
void add(bool x) { add(unsigned(x)); }
void add(double) {}
void add(Color c) { add(c.r + 256u * (c.g + 256u * (c.b + 256u * c.a))); }
template <class T> void add(T floats) {
    // The bits of a NaN are left out.
    static const std::vector<float> lowest(16, -1e30f);
    float *first = (float *)&floats;
    std::transform(first, first + sizeof floats / sizeof(float), lowest.begin(), first, fmaxf);
    unsigned bits[sizeof floats / sizeof(float)];
    memcpy(bits, first, sizeof bits);
    add(std::inner_product(std::begin(bits), std::end(bits), weights, 0u));
}
// Whether the least of 0 and -0 has a sign is up to the compiler.
void add(RayCollision c) { add(c.hit), add(c.distance + 0), add(Vector3AddValue(c.point, 0)), add(c.normal); }
template <class T> void add(T *pointer) { add(*pointer); }

template <class R, class... A> void check(const char *name, R (*function)(A...)) {
    seed = hash = 1;
    for (roundNumber = 0; roundNumber < ROUNDS; roundNumber++) {
        std::tuple<A...> given;
        std::apply([](A &...each) { (fill(each), ...); }, given);
        if constexpr (std::is_void_v<R>)
            std::apply(function, given);
        else
            add(std::apply(function, given));
        if constexpr ((std::is_pointer_v<A> || ...)) std::apply([](A &...each) { (add(each), ...); }, given);
    }
    printf("%s %08x\n", name, hash);
}

#define CHECK(function) check(#function, function);

int main() {
    for (int i = 0; i < POOL + 16; i++) {
        weights[i % 16] = 2 * next() + 1;
        pools[0][i] = float(next() % 4) - 1;
        pools[1][i] = next() / 8388608.f - 1;
        pools[2][i] = 9 * (next() / 8388608.f - 1);
    }
    // clang-format off
    CHECK(Clamp) CHECK(Lerp) CHECK(Normalize) CHECK(Remap) CHECK(Wrap) CHECK(FloatEquals) CHECK(Vector2Zero)
    CHECK(Vector2One) CHECK(Vector2Add) CHECK(Vector2AddValue) CHECK(Vector2Subtract) CHECK(Vector2SubtractValue)
    CHECK(Vector2Length) CHECK(Vector2LengthSqr) CHECK(Vector2DotProduct) CHECK(Vector2CrossProduct)
    CHECK(Vector2Distance) CHECK(Vector2DistanceSqr) CHECK(Vector2Angle) CHECK(Vector2LineAngle) CHECK(Vector2Scale)
    CHECK(Vector2Multiply) CHECK(Vector2Negate) CHECK(Vector2Divide) CHECK(Vector2Normalize) CHECK(Vector2Transform)
    CHECK(Vector2Lerp) CHECK(Vector2Reflect) CHECK(Vector2Min) CHECK(Vector2Max) CHECK(Vector2Rotate)
    CHECK(Vector2MoveTowards) CHECK(Vector2Invert) CHECK(Vector2Clamp) CHECK(Vector2ClampValue) CHECK(Vector2Equals)
    CHECK(Vector2Refract) CHECK(Vector3Zero) CHECK(Vector3One) CHECK(Vector3Add) CHECK(Vector3AddValue)
    CHECK(Vector3Subtract) CHECK(Vector3SubtractValue) CHECK(Vector3Scale) CHECK(Vector3Multiply)
    CHECK(Vector3CrossProduct) CHECK(Vector3Perpendicular) CHECK(Vector3Length) CHECK(Vector3LengthSqr)
    CHECK(Vector3DotProduct) CHECK(Vector3Distance) CHECK(Vector3DistanceSqr) CHECK(Vector3Angle) CHECK(Vector3Negate)
    CHECK(Vector3Divide) CHECK(Vector3Normalize) CHECK(Vector3Project) CHECK(Vector3Reject) CHECK(Vector3OrthoNormalize)
    CHECK(Vector3Transform) CHECK(Vector3RotateByQuaternion) CHECK(Vector3RotateByAxisAngle) CHECK(Vector3MoveTowards)
    CHECK(Vector3Lerp) CHECK(Vector3CubicHermite) CHECK(Vector3Reflect) CHECK(Vector3Min) CHECK(Vector3Max)
    CHECK(Vector3Barycenter) CHECK(Vector3Unproject) CHECK(Vector3ToFloatV) CHECK(Vector3Invert) CHECK(Vector3Clamp)
    CHECK(Vector3ClampValue) CHECK(Vector3Equals) CHECK(Vector3Refract) CHECK(Vector4Zero) CHECK(Vector4One)
    CHECK(Vector4Add) CHECK(Vector4AddValue) CHECK(Vector4Subtract) CHECK(Vector4SubtractValue) CHECK(Vector4Length)
    CHECK(Vector4LengthSqr) CHECK(Vector4DotProduct) CHECK(Vector4Distance) CHECK(Vector4DistanceSqr)
    CHECK(Vector4Scale) CHECK(Vector4Multiply) CHECK(Vector4Negate) CHECK(Vector4Divide) CHECK(Vector4Normalize)
    CHECK(Vector4Min) CHECK(Vector4Max) CHECK(Vector4Lerp) CHECK(Vector4MoveTowards) CHECK(Vector4Invert)
    CHECK(Vector4Equals) CHECK(MatrixDeterminant) CHECK(MatrixTrace) CHECK(MatrixTranspose) CHECK(MatrixInvert)
    CHECK(MatrixIdentity) CHECK(MatrixAdd) CHECK(MatrixSubtract) CHECK(MatrixMultiply) CHECK(MatrixMultiplyValue)
    CHECK(MatrixTranslate) CHECK(MatrixRotate) CHECK(MatrixRotateX) CHECK(MatrixRotateY) CHECK(MatrixRotateZ)
    CHECK(MatrixRotateXYZ) CHECK(MatrixRotateZYX) CHECK(MatrixScale) CHECK(MatrixFrustum) CHECK(MatrixPerspective)
    CHECK(MatrixOrtho) CHECK(MatrixLookAt) CHECK(MatrixToFloatV) CHECK(QuaternionAdd) CHECK(QuaternionAddValue)
    CHECK(QuaternionSubtract) CHECK(QuaternionSubtractValue) CHECK(QuaternionIdentity) CHECK(QuaternionLength)
    CHECK(QuaternionNormalize) CHECK(QuaternionInvert) CHECK(QuaternionMultiply) CHECK(QuaternionScale)
    CHECK(QuaternionDivide) CHECK(QuaternionLerp) CHECK(QuaternionNlerp) CHECK(QuaternionSlerp)
    CHECK(QuaternionCubicHermiteSpline) CHECK(QuaternionFromVector3ToVector3) CHECK(QuaternionFromMatrix)
    CHECK(QuaternionToMatrix) CHECK(QuaternionFromAxisAngle) CHECK(QuaternionToAxisAngle) CHECK(QuaternionFromEuler)
    CHECK(QuaternionToEuler) CHECK(QuaternionTransform) CHECK(QuaternionEquals) CHECK(MatrixCompose)
    CHECK(MatrixDecompose) CHECK(GetScreenToWorldRayEx) CHECK(GetWorldToScreenEx) CHECK(GetWorldToScreen2D)
    CHECK(GetScreenToWorld2D) CHECK(GetCameraMatrix) CHECK(GetCameraMatrix2D) CHECK(UpdateCameraPro)
    CHECK(GetSplinePointLinear) CHECK(GetSplinePointBasis) CHECK(GetSplinePointCatmullRom)
    CHECK(GetSplinePointBezierQuad) CHECK(GetSplinePointBezierCubic) CHECK(CheckCollisionRecs)
    CHECK(CheckCollisionCircles) CHECK(CheckCollisionCircleRec) CHECK(CheckCollisionCircleLine)
    CHECK(CheckCollisionPointRec) CHECK(CheckCollisionPointCircle) CHECK(CheckCollisionPointTriangle)
    CHECK(CheckCollisionPointLine) CHECK(CheckCollisionLines) CHECK(GetCollisionRec) CHECK(ColorIsEqual) CHECK(Fade)
    CHECK(ColorToInt) CHECK(ColorNormalize) CHECK(ColorFromNormalized) CHECK(ColorToHSV) CHECK(ColorFromHSV)
    CHECK(ColorTint) CHECK(ColorBrightness) CHECK(ColorContrast) CHECK(ColorAlpha) CHECK(ColorAlphaBlend)
    CHECK(ColorLerp) CHECK(GetColor) CHECK(CheckCollisionSpheres) CHECK(CheckCollisionBoxes)
    CHECK(CheckCollisionBoxSphere) CHECK(GetRayCollisionSphere) CHECK(GetRayCollisionBox) CHECK(GetRayCollisionTriangle)
    CHECK(GetRayCollisionQuad) CHECK(GetCameraForward) CHECK(GetCameraUp) CHECK(GetCameraRight) CHECK(CameraMoveForward)
    CHECK(CameraMoveUp) CHECK(CameraMoveRight) CHECK(CameraMoveToTarget) CHECK(CameraYaw) CHECK(CameraPitch)
    CHECK(CameraRoll) CHECK(GetCameraViewMatrix) CHECK(GetCameraProjectionMatrix)
    // clang-format on
    puts("END");
}
