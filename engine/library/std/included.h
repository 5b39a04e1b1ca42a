// What including one header adds to the names that are always there. In a macro's name, `_` stands for `.` and `/`.
#pragma once

// Declarations, which are read where the header is included. flecs.h includes stdlib.h.
#ifdef __cplusplus
#define __declared_by_stdlib_h using std::abs;
#define __declared_by_flecs_h using std::abs;
#define __declared_by_math_h                                                                                           \
    using std::abs;                                                                                                    \
    using std::sin;                                                                                                    \
    using std::cos;                                                                                                    \
    using std::tan;                                                                                                    \
    using std::asin;                                                                                                   \
    using std::acos;                                                                                                   \
    using std::atan;                                                                                                   \
    using std::atan2;                                                                                                  \
    using std::sinh;                                                                                                   \
    using std::cosh;                                                                                                   \
    using std::tanh;                                                                                                   \
    using std::exp;                                                                                                    \
    using std::exp2;                                                                                                   \
    using std::log;                                                                                                    \
    using std::log2;                                                                                                   \
    using std::log10;                                                                                                  \
    using std::cbrt;                                                                                                   \
    using std::sqrt;                                                                                                   \
    using std::fabs;                                                                                                   \
    using std::floor;                                                                                                  \
    using std::ceil;                                                                                                   \
    using std::trunc;                                                                                                  \
    using std::round;                                                                                                  \
    using std::rint;                                                                                                   \
    using std::nearbyint;                                                                                              \
    using std::pow;                                                                                                    \
    using std::hypot;                                                                                                  \
    using std::fmod;                                                                                                   \
    using std::copysign;                                                                                               \
    using std::fmin;                                                                                                   \
    using std::fmax;                                                                                                   \
    using std::ldexp;                                                                                                  \
    using std::frexp;                                                                                                  \
    using std::fma;                                                                                                    \
    using std::remainder;                                                                                              \
    using std::fdim;                                                                                                   \
    using std::nextafter;                                                                                              \
    using std::logb;                                                                                                   \
    using std::asinh;                                                                                                  \
    using std::acosh;                                                                                                  \
    using std::atanh;                                                                                                  \
    using std::expm1;                                                                                                  \
    using std::log1p;                                                                                                  \
    using std::erf;                                                                                                    \
    using std::erfc;                                                                                                   \
    using std::tgamma;                                                                                                 \
    using std::lgamma;
#endif

// The names of macros. Each is defined here with `__` before its name.
#define __defined_by_sys_param_h MIN MAX
#define __MIN(a, b) (((a) < (b)) ? (a) : (b))
#define __MAX(a, b) (((a) > (b)) ? (a) : (b))
