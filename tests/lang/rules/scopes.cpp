// What hides what, how packs expand inside each other, and how overloads are ranked.
#include <cstdio>

namespace tools { int size = 1, level = 1; }
struct Bag { int size = 2; int get() { using namespace tools; return size + 10 * level; } };

namespace verbs { int transform(int n) { return n; } }
namespace nouns { struct transform { using Part = char; }; }
using namespace verbs;
using namespace nouns;
transform::Part part;

int depth = 1;
namespace game {
int by_default(int n = depth) { return n; }
int depth = 5;
}
int kind(int) { return 1; }
int kind(double) { return 2; }

template <class... T> int sum(T... t) { return (t + ... + 0); }
template <class... T> struct Outer {
    template <class... U> static int scaled(U... u) { return sum((sizeof...(T) * u)...); }
    template <class... U> static int nested(U... u) { return sum(sum(T(1)...) + u...); }
};
template <class... T> int length(T...) { return sizeof...(T); }

struct Base {};
struct Middle : Base {};
struct Leaf : Middle {};
struct Handle { operator Middle *() const { return nullptr; } };
int near(const Middle *) { return 1; }
int near(Middle *) { return 2; }
int far(const void *) { return 1; }
int far(Base *) { return 2; }
int torn(int, double) { return 1; }
int torn(double, int) { return 2; }
template <class T> concept can_tear = requires(T t) { torn(t, t); };

#define ENABLED
#define IS_ENABLED defined(ENABLED)
#define NOTHING()
#define ANY(...) 0 __VA_OPT__(+1)

int main() {
    int size = 3, depth = 9;
    {
        using namespace tools;
        extern int depth;
        int kind(double);
        printf("%d %d %d %d %d\n", size, Bag().get(), depth, game::by_default(), kind(1));
    }
    printf("%d %d %d\n", Outer<int, int, int>::scaled(1, 2), Outer<int, int, int>::nested(1, 2), length<int>(1, 2, 3));
    Leaf leaf;
    printf("%d %d %d %d\n", near(&leaf), far(Handle()), can_tear<int>, size - 3 ?: depth);
#if IS_ENABLED
    printf("%d %d\n", ANY(NOTHING()), ANY(a));
#endif
}
