// Function templates: deduction, packs, folds, specialisation, ordering, and overloads that some types rule out.
#include <concepts>
#include <cstdio>
#include <functional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

template <typename T> T larger(T a, T b);
template <typename U> U larger(U first, U second) { return first < second ? second : first; }

template <typename T> const char *kind(T) { return "value"; }
template <typename T> const char *kind(T *) { return "pointer"; }
template <typename T> const char *kind(std::vector<T>) { return "vector"; }
template <typename T> const char *kind(std::vector<std::vector<T>>) { return "grid"; }
template <> const char *kind<char>(char) { return "letter"; }
template <> const char *kind(bool on) { return on ? "yes" : "no"; }

template <typename... Ts> auto sum(Ts... xs) { return (xs + ... + 0); }
template <typename... Ts> auto take_away(Ts... xs) { return (... - xs); }
template <int... Ns> constexpr int product() { return (Ns * ...); }
void say() { puts(""); }
template <typename H, typename... Ts> void say(const H &head, const Ts &...rest) {
    if constexpr (std::is_integral_v<H>) printf("%d ", head);
    else if constexpr (std::is_floating_point<H>::value) printf("%.1f ", head);
    else printf("%s ", std::string(head).c_str());
    say(rest...);
}

template <typename T, std::enable_if_t<std::is_integral<T>::value, int> = 0> int bits(T) { return 8 * sizeof(T); }
template <typename T, std::enable_if_t<!std::is_integral<T>::value, int> = 0> int bits(T) { return -1; }
template <typename T> typename std::enable_if<std::is_enum<T>::value, bool>::type is_choice(T) { return true; }
template <typename T> typename std::enable_if<!std::is_enum<T>::value, bool>::type is_choice(T) { return false; }
template <typename T> auto length(const T &x, int) -> decltype(x.size()) { return x.size(); }
template <typename T> size_t length(const T &, long) { return 1; }
template <typename T, size_t N> constexpr size_t count_of(T (&)[N]) { return N; }

template <typename T> concept Sized = requires(T x) { { x.size() } -> std::convertible_to<size_t>; typename T::value_type; };
template <typename T> concept Number = std::integral<T> || std::floating_point<T>;
template <Sized T> const char *sort_of(const T &) { return "sized"; }
template <typename T> requires Number<T> const char *sort_of(const T &) { return "number"; }
template <typename T> const char *sort_of(const T &) { return "other"; }
int twice(std::integral auto x) { return 2 * x; }
int twice(auto) { return 0; }
template <typename T> int half(T x) requires(sizeof(T) == 4) { return x / 2; }

template <typename Tuple, size_t... Is> void say_all(const Tuple &t, std::index_sequence<Is...>) { say(std::get<Is>(t)...); }
template <typename F, typename... A> auto later(F f, A &&...a) { return [f, a...] { return f(a...); }; }
template <typename T> int next_of() { static int n = 0; return ++n; }
template <unsigned N> constexpr unsigned factorial = N * factorial<N - 1>;
template <> constexpr unsigned factorial<0> = 1;
template <typename T> constexpr const char *label = "thing";
template <typename T> constexpr const char *label<T *> = "address";
void tagged(std::true_type) { puts("tag: true"); }
void tagged(std::false_type) { puts("tag: false"); }
enum class Side { Left, Right };
struct Hero { int hp = 3; int heal(int n) { return hp += n; } };
template <auto Member> int read(const Hero &h) { return h.*Member; }

int main() {
    printf("%d %.1f %.1f\n", larger(1, 2), larger(1.5, 0.5), larger<double>(1, 2.5));
    int x = 0, three[3];
    say(kind(1), kind(&x), kind(std::vector<int>()), kind(std::vector<std::vector<int>>()), kind('c'), kind(true));
    say(sum(), sum(1, 2, 3), sum(1, 2.5), take_away(10, 1, 2), product<2, 3, 4>());
    say(bits(short()), bits(1.0), (int)is_choice(Side::Left), (int)is_choice(1));
    say((int)length(std::string("abcd"), 0), (int)length(7, 0), (int)count_of(three));
    say(sort_of(std::string()), sort_of(1.f), sort_of(&x), twice(4), twice(4.0), half(9));
    say_all(std::make_tuple(1, 2.0, "three"), std::make_index_sequence<3>{});
    say(later([](int a, int b) { return a * b; }, 6, 7)());
    next_of<int>();
    say(next_of<int>(), next_of<char>(), (int)factorial<5>, label<int>, label<int *>);
    tagged(std::is_pointer<int *>{});
    tagged(std::is_same<int, long>());
    auto size_of = []<typename T>(const std::vector<T> &) { return (int)sizeof(T); };
    auto count = [](auto &&...all) { return (int)sizeof...(all); };
    say(size_of(std::vector<short>()), count(), count(1, "a", 2.0));
    Hero hero;
    say(std::invoke(&Hero::heal, hero, 2));
    say(std::invoke(&Hero::hp, &hero), read<&Hero::hp>(hero));
}
