// `volatile` is part of a type, for templates and overloads, wherever it is declared.
#include <cstdio>
#include <iostream>
#include <type_traits>

template <class T> void describe(T &) {
    printf("%d %d %d\n", std::is_volatile_v<T>, std::is_same_v<std::remove_cv_t<T>, int>,
           std::is_same_v<std::remove_const_t<T>, int>);
}
template <class T> constexpr int rank = 0;
template <class T> constexpr int rank<const T> = 1;
template <class T> constexpr int rank<volatile T> = 2;
template <class T> constexpr int rank<const volatile T> = 3;

void take(int &) { puts("plain"); }
void take(const int &) { puts("const"); }
void take(volatile int &) { puts("volatile"); }
void take(const volatile int &) { puts("both"); }
void point(int *) { puts("pointer"); }
void point(volatile int *) { puts("volatile pointer"); }
void parameter(volatile int ticks) { describe(ticks); }

struct Port {
    volatile int status;
    int data;
    volatile int history[2];
};

int main() {
    Port port{};
    volatile Port mapped{};
    const volatile int clock = 1;
    describe(port.status), describe(port.data), describe(port.history[1]), describe(mapped.data), parameter(1);
    take(port.data), take(1), take(port.status), take(clock);
    point(&port.data), point(&mapped.data);
    auto copy = port.status;
    auto &same = port.status;
    describe(copy), describe(same);
    printf("%d %d %d %d\n", rank<int>, rank<const int>, rank<decltype(port.status)>, rank<decltype(clock)>);
    std::cout << &port.status << port.status << "\n";
}
