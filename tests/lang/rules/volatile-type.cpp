// g++ prints 0.
#include <iostream>
#include <type_traits>

template <class T> bool is_int(T &) { return std::is_same_v<T, int>; }

int main() {
    volatile int ticks = 0;
    std::cout << is_int(ticks); // aborts here: `volatile` type
}
