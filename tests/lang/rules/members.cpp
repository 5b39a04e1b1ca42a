// Unnamed members, private bases, and virtual functions while an object is built or destroyed.
#include <cstdio>
#include <new>
#include <type_traits>
#include <utility>

int count;
struct Tagged { int kind; union { int whole; float real; }; };
struct Ordered {
    union { int first; float unused; };
    int second;
    Ordered() : first(++count), second(first + 10) {}
};

struct Error { virtual ~Error() {} };
class Hidden : Error { public: Error *base() { return this; } };
struct Left { int left = 1; };
struct Right { int right = 2; };
struct Both : Left, Right {};

struct Base { virtual int id() { return 1; } virtual ~Base() { printf("base "); } };
struct Derived : Base { int id() override { return 2; } int seen = id(); ~Derived() { printf("derived "); } };

struct Greedy {
    int from_template = 0;
    Greedy() = default;
    Greedy(const Greedy &) = default;
    template <class T> Greedy(T &) : from_template(1) {}
};
struct Loud {
    Loud() {}
    Loud(const Loud &) { printf("copy "); }
    Loud(double) = delete;
    Loud &operator=(const Loud &) { printf("assign "); return *this; }
    Loud &operator=(Loud &&) { printf("take "); return *this; }
};
template <class T, class U> concept fits_braces = requires(U u) { T{u}; };

int registered;
template <class T> struct Registers {
    static inline int number = ++registered;
    virtual int get() { return number; }
};
template struct Registers<char>;

int guarded() try { throw 5; } catch (int n) { return n; }

int main() {
    printf("%d registered\n", registered);
    Registers<int> unused;
    Tagged tagged{.kind = 1, .real = 2.5f};
    printf("%g %d %d\n", tagged.real, Ordered().second, guarded());

    Hidden hidden;
    Both both;
    try { throw Hidden(); } catch (Error &) { puts("as its base"); } catch (...) { puts("not as its base"); }
    try { throw &both; } catch (Right *right) { printf("%d\n", right->right); }
    try { throw nullptr; } catch (Right *right) { printf("%d\n", !right); }
    printf("%d %d\n", !dynamic_cast<Hidden *>(hidden.base()), std::is_convertible_v<Hidden *, Error *>);

    alignas(Derived) char room[sizeof(Derived)];
    Derived *derived = new (room) Derived;
    printf("%d ", derived->seen);
    static_cast<Base *>(derived)->~Base();

    Greedy greedy, other(greedy);
    const Loud constant;
    Loud built_in_place = [] { Loud local; return local; }();
    built_in_place = count ? Loud() : constant;
    built_in_place = Loud(count ? Loud() : constant);
    printf("%d %d %d %d %d\n", other.from_template, std::is_convertible_v<double, Loud>, std::is_constructible_v<Left, int>,
           fits_braces<char, int>, fits_braces<long, int>);
}
