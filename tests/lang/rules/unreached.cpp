// What is not supported stops nothing until it is reached, however deep in templates it lies and however often it is used.
#include <complex>
#include <cstdio>
#include <memory>
#include <ostream>
#include <regex>
#include <valarray>

struct Shape {
    virtual ~Shape() {}
    int sides;
};
struct Circle : virtual Shape {}; // aborts here: virtual bases
std::unique_ptr<Shape> make_circle() { return std::make_unique<Circle>(); }

template <class T> struct Matcher {
    std::regex pattern;
};
template <class T> auto compile(T text) { return std::regex(text); }
void once() { Matcher<int> matcher; }
void twice() { Matcher<int> matcher; }
void compile_once() { compile("a"); }
void compile_twice() { compile("b"); }

template <class T> struct Norm;
template <class T> struct Norm<std::complex<T>> {};
template <class T> void clear(std::valarray<T> &) {}
std::ostream &operator<<(std::ostream &out, const std::regex &) { return out; }

int main() {
    puts("before");
    make_circle();
}
