// raymath's operators and constants, for C++. numbers.hpp says when a program sees them.
#pragma once

namespace __raymath_operators {

/// A constant of raymath.
constexpr Vector2 Vector2Zeros = {0, 0};
constexpr Vector2 Vector2Ones = {1, 1};
constexpr Vector2 Vector2UnitX = {1, 0};
constexpr Vector2 Vector2UnitY = {0, 1};
constexpr Vector3 Vector3Zeros = {0, 0, 0};
constexpr Vector3 Vector3Ones = {1, 1, 1};
constexpr Vector3 Vector3UnitX = {1, 0, 0};
constexpr Vector3 Vector3UnitY = {0, 1, 0};
constexpr Vector3 Vector3UnitZ = {0, 0, 1};
constexpr Vector4 Vector4Zeros = {0, 0, 0, 0};
constexpr Vector4 Vector4Ones = {1, 1, 1, 1};
constexpr Vector4 Vector4UnitX = {1, 0, 0, 0};
constexpr Vector4 Vector4UnitY = {0, 1, 0, 0};
constexpr Vector4 Vector4UnitZ = {0, 0, 1, 0};
constexpr Vector4 Vector4UnitW = {0, 0, 0, 1};
constexpr Vector4 QuaternionZeros = {0, 0, 0, 0};
constexpr Vector4 QuaternionOnes = {1, 1, 1, 1};
constexpr Vector4 QuaternionUnitX = {0, 0, 0, 1};
constexpr Matrix MatrixUnit = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

Vector2 operator+(const Vector2 &a, const Vector2 &b) { return {a.x + b.x, a.y + b.y}; }
Vector2 operator-(const Vector2 &a, const Vector2 &b) { return {a.x - b.x, a.y - b.y}; }
Vector2 operator*(const Vector2 &a, const Vector2 &b) { return {a.x * b.x, a.y * b.y}; }
Vector2 operator/(const Vector2 &a, const Vector2 &b) { return {a.x / b.x, a.y / b.y}; }
Vector2 operator*(const Vector2 &a, float b) { return {a.x * b, a.y * b}; }
Vector2 operator/(const Vector2 &a, const float &b) { return a * (1 / b); }
Vector2 operator*(const Vector2 &a, const Matrix &b) { return Vector2Transform(a, b); }
const Vector2 &operator+=(Vector2 &a, const Vector2 &b) { return a = a + b; }
const Vector2 &operator-=(Vector2 &a, const Vector2 &b) { return a = a - b; }
const Vector2 &operator*=(Vector2 &a, const Vector2 &b) { return a = a * b; }
const Vector2 &operator/=(Vector2 &a, const Vector2 &b) { return a = a / b; }
const Vector2 &operator*=(Vector2 &a, const float &b) { return a = a * b; }
const Vector2 &operator/=(Vector2 &a, const float &b) { return a = a / b; }
const Vector2 &operator*=(Vector2 &a, const Matrix &b) { return a = a * b; }
bool operator==(const Vector2 &a, const Vector2 &b) { return Vector2Equals(a, b); }
bool operator!=(const Vector2 &a, const Vector2 &b) { return !Vector2Equals(a, b); }

Vector3 operator+(const Vector3 &a, const Vector3 &b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vector3 operator-(const Vector3 &a, const Vector3 &b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vector3 operator*(const Vector3 &a, const Vector3 &b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
Vector3 operator/(const Vector3 &a, const Vector3 &b) { return {a.x / b.x, a.y / b.y, a.z / b.z}; }
Vector3 operator*(const Vector3 &a, const float &b) { return {a.x * b, a.y * b, a.z * b}; }
Vector3 operator/(const Vector3 &a, const float &b) { return a * (1 / b); }
Vector3 operator*(const Vector3 &a, const Matrix &b) { return Vector3Transform(a, b); }
const Vector3 &operator+=(Vector3 &a, const Vector3 &b) { return a = a + b; }
const Vector3 &operator-=(Vector3 &a, const Vector3 &b) { return a = a - b; }
const Vector3 &operator*=(Vector3 &a, const Vector3 &b) { return a = a * b; }
const Vector3 &operator/=(Vector3 &a, const Vector3 &b) { return a = a / b; }
const Vector3 &operator*=(Vector3 &a, const float &b) { return a = a * b; }
const Vector3 &operator/=(Vector3 &a, const float &b) { return a = a / b; }
const Vector3 &operator*=(Vector3 &a, const Matrix &b) { return a = a * b; }
bool operator==(const Vector3 &a, const Vector3 &b) { return Vector3Equals(a, b); }
bool operator!=(const Vector3 &a, const Vector3 &b) { return !Vector3Equals(a, b); }

Vector4 operator+(const Vector4 &a, const Vector4 &b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
Vector4 operator-(const Vector4 &a, const Vector4 &b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
Vector4 operator*(const Vector4 &a, const Vector4 &b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
Vector4 operator/(const Vector4 &a, const Vector4 &b) { return {a.x / b.x, a.y / b.y, a.z / b.z, a.w / b.w}; }
Vector4 operator*(const Vector4 &a, const float &b) { return {a.x * b, a.y * b, a.z * b, a.w * b}; }
Vector4 operator/(const Vector4 &a, const float &b) { return a * (1 / b); }
Vector4 operator*(const Vector4 &a, const Matrix &b) { return QuaternionTransform(a, b); }
Vector4 operator+(const Vector4 &a, const float &b) { return Vector4AddValue(a, b); }
Vector4 operator-(const Vector4 &a, const float &b) { return Vector4SubtractValue(a, b); }
const Vector4 &operator+=(Vector4 &a, const Vector4 &b) { return a = a + b; }
const Vector4 &operator-=(Vector4 &a, const Vector4 &b) { return a = a - b; }
const Vector4 &operator*=(Vector4 &a, const Vector4 &b) { return a = a * b; }
const Vector4 &operator/=(Vector4 &a, const Vector4 &b) { return a = a / b; }
const Vector4 &operator*=(Vector4 &a, const float &b) { return a = a * b; }
const Vector4 &operator/=(Vector4 &a, const float &b) { return a = a / b; }
const Vector4 &operator*=(Vector4 &a, const Matrix &b) { return a = a * b; }
const Vector4 &operator+=(Vector4 &a, const float &b) { return a = a + b; }
const Vector4 &operator-=(Vector4 &a, const float &b) { return a = a - b; }
bool operator==(const Vector4 &a, const Vector4 &b) { return Vector4Equals(a, b); }
bool operator!=(const Vector4 &a, const Vector4 &b) { return !Vector4Equals(a, b); }

Matrix operator+(const Matrix &a, const Matrix &b) { return MatrixAdd(a, b); }
Matrix operator-(const Matrix &a, const Matrix &b) { return MatrixSubtract(a, b); }
Matrix operator*(const Matrix &a, const Matrix &b) { return MatrixMultiply(a, b); }
Matrix operator*(const Matrix &a, const float &b) { return MatrixMultiplyValue(a, b); }
const Matrix &operator+=(Matrix &a, const Matrix &b) { return a = a + b; }
const Matrix &operator-=(Matrix &a, const Matrix &b) { return a = a - b; }
const Matrix &operator*=(Matrix &a, const Matrix &b) { return a = a * b; }
const Matrix &operator*=(Matrix &a, const float &b) { return a = a * b; }

} // namespace __raymath_operators
