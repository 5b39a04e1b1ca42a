// Which declaration a name means.
#include <cstdio>
#include <string_view>
#include <tuple>

int speed = 100;
int gear() { return 100; }
template <class T> struct Base { int speed = 1; int gear() { return 1; } };
struct Plain { int gear() { return 2; } };
template <class T> struct Car : Base<T> { int top() { return speed + gear() + this->speed; } };
template <class T> struct Van : Plain { int top() { return gear(); } };

struct Late {};
int pick(double) { return 1; }
template <class T> int by_argument(T) { return 1; }
template <class T> void choose(T t) { printf("%d %d %d\n", pick(1), by_argument(t), by_argument(Late())); }
int pick(int) { return 2; }
int by_argument(Late) { return 2; }

namespace inner {
int pick(char) { return 3; }
int call() { return pick(1); }
}

template <class T> int address(T) { return 1; }
int address(int) { return 2; }
int variadic(int...) { return 1; }

struct Swapped {
    int a, b;
    template <size_t I> int get() const { return I ? a : b; }
};
template <> struct std::tuple_size<Swapped> : std::integral_constant<size_t, 2> {};
template <size_t I> struct std::tuple_element<I, Swapped> { using type = int; };

namespace game {
template <class T, int N> std::string_view name(const T *) { return __PRETTY_FUNCTION__; }
template <class T> struct Box { static const char *name() { return __PRETTY_FUNCTION__; } };
struct Guard {
    ~Guard() { printf("%s %s\n", __func__, __PRETTY_FUNCTION__); }
    int line(char, int at = __builtin_LINE()) const { return puts(__PRETTY_FUNCTION__), at; }
};
}

#define OVERLOAD(n) struct S##n {}; int crowd(const S##n &, int = 0) { return n; }
OVERLOAD(1) OVERLOAD(2) OVERLOAD(3) OVERLOAD(4) OVERLOAD(5) OVERLOAD(6) OVERLOAD(7)
OVERLOAD(8) OVERLOAD(9) OVERLOAD(10) OVERLOAD(11) OVERLOAD(12) OVERLOAD(13)
struct Child : Plain, S4 {};
struct Converts { operator S5() const { return {}; } };
int crowd(S6 *) { return 60; }
int crowd(double) { return 70; }

int main() {
    printf("%d %d\n", Car<int>().top(), Van<int>().top());
    choose(Late());
    int (*pointer)(int) = address;
    auto [first, second] = Swapped{1, 2};
    printf("%d %d %d %d %d\n", inner::call(), pointer(0), variadic(1, 2), first, second);
    printf("%d %d %d %d %d\n", crowd(S13()), crowd(Child()), crowd(Converts()), crowd(nullptr), crowd(1));
    puts(game::name<Late, 3>(nullptr).data());
    puts(game::Box<game::Guard>::name());
    printf("%d\n", game::Guard().line('a'));
}
