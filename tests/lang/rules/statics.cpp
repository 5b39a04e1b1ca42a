// When statics get their values.
#include <cstdio>

struct Registry { static int next; static int take() { return next++; } };
struct Vec { int x, y; constexpr Vec(int a, int b) : x(a), y(b) {} };
struct Counter { int n = 40; };
extern Vec origin;
extern Counter counter;
extern int table[], *cursor, dynamic;
int early = origin.y + counter.n++ + *cursor + dynamic;
const int sword = Registry::take(), shield = Registry::take();
int Registry::next = 100;
Vec origin(1, 2);
Counter counter;
int table[] = {100, 200}, *cursor = table + 1, dynamic = Registry::take();

int type_count = 0;
template <class T> struct TypeId { static int value; static inline int unused = puts("never"); };
template <class T> int TypeId<T>::value = type_count++;
template <class T> inline int tag = ++type_count;

template <class T> struct Named { static inline const char *label = T::name; static constexpr int size = sizeof(T); };
struct Orc : Named<Orc> { static constexpr const char *name = "orc"; int hp; };

template <class T> struct Cost { static int gold; };
template <> int Cost<bool>::gold = 3;
template <class T> int Cost<T>::gold = 1;
template <> int Cost<char>::gold = 2;

int main() {
    printf("%d %d %d %d %d\n", early, sword, shield, dynamic, counter.n);
    printf("%d types\n", type_count);
    printf("%d\n", TypeId<int>::value + TypeId<char>::value + 0 * tag<int> >= 0);
    printf("%s %d\n", Orc::label, Orc::size);
    printf("%d %d %d\n", Cost<int>::gold, Cost<char>::gold, Cost<bool>::gold);
}
