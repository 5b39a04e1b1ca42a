// The more constrained declaration wins, wherever it stands.
#include <concepts>
#include <cstdio>
#include <type_traits>

template <class T> concept Placed = requires(T t) { t.x; };
template <class T> concept Moving = Placed<T> && requires(T t) { t.vx; };
template <class T> concept Named = requires(T t) { t.name; };
struct Rock { int x; };
struct Ball { int x, vx; };
struct Hero { int x, vx, name; };

template <Placed T> int update(T &) { return 1; }
template <class T> requires Moving<T> && Named<T> int update(T &) { return 3; }
template <Moving T> int update(T &) { return 2; }
template <class T> requires(Placed<T> || Named<T>) int either(T) { return 1; }
template <class T> requires Placed<T> int either(T) { return 2; }
template <std::integral T> int number(T) { return 1; }
template <std::signed_integral T> int number(T) { return 2; }
template <class T> int speed(T) { return 0; }
template <class T> int speed(T t) requires requires { t.vx; } { return t.vx; }

template <class T> struct Kind { static const int n = 0; };
template <Moving T> struct Kind<T> { static const int n = 2; };
template <Placed T> struct Kind<T> { static const int n = 1; };
template <class T> struct Box {
    int f() requires Placed<T> { return 1; }
    int f() requires Moving<T> { return 2; }
};

class Singleton { Singleton() = default; Singleton(int); Singleton(const Singleton &); };
struct Shape { virtual void draw() = 0; };
template <auto V> int width() { return sizeof V; }

int main() {
    Rock rock;
    Hero hero{1, 4};
    printf("%d %d %d %d %d\n", update(rock), update(hero), either(rock), number(1u), number(1));
    printf("%d %d\n", speed(Rock{}), speed(hero));
    printf("%d %d %d %d %d\n", Kind<int>::n, Kind<Rock>::n, Kind<Ball>::n, Box<Rock>().f(), Box<Ball>().f());
    printf("%d %d %d %d\n", std::is_default_constructible_v<Singleton>, std::is_constructible_v<Singleton, int>,
           std::is_copy_constructible_v<Singleton>, std::is_default_constructible_v<Shape>);
    printf("%d %d %d\n", width<'a'>(), width<1>(), width<1L>());
}
