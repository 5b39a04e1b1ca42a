// A constexpr function that reads a global gives no constant, though its result is `const`.
#include <cstdio>

int zoom = 1;
template <class T> constexpr T scaled(T size) { return size * zoom; }
constexpr int twice(int size) { return 2 * size; }

int main() {
    zoom = 5;
    const int width = scaled(3), height = twice(2);
    static char row[height];
    printf("%d %zu\n", width, sizeof row);
}
