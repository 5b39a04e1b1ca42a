// Forms that the headers of glm and cglm rely on.
#include <cstdint>
#include <functional>
#include <iostream>

namespace math {
typedef signed char int8_t;
using std::int8_t;
template <class T> struct Vec { T x, y; };
template <class In, class Out> Out widen(In x);
template <> uint16_t widen(uint8_t x) { return x * 257; }
template <class C, class Traits, class T>
std::basic_ostream<C, Traits> &operator<<(std::basic_ostream<C, Traits> &out, const Vec<T> &v) {
    return out << v.x << "," << v.y;
}
} // namespace math

namespace std {
template <class T> struct hash<math::Vec<T>> { size_t operator()(const math::Vec<T> &v) const; };
template <class T> size_t hash<math::Vec<T>>::operator()(const math::Vec<T> &v) const { return v.x * 31 + v.y; }
} // namespace std

float second(const float *v) { return v[1]; }

int main() {
    math::Vec<int> v = {1, 2};
    std::cout << v << " " << std::hash<math::Vec<int>>()(v) << " " << math::widen<uint8_t, uint16_t>(2) << " "
              << second((const float[]){3, 4}) << std::endl;
}
