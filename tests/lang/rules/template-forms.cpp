#include <cstdio>
#include <memory>
#include <tuple>
#include <type_traits>
#include <vector>

template <class T, template <class...> class Wanted> constexpr bool is_instance = false;
template <template <class...> class Wanted, class... A> constexpr bool is_instance<Wanted<A...>, Wanted> = true;
template <template <class> class C, class T> T first(const C<T> &items) { return *items.begin(); }

template <class T> constexpr bool is_vector = false;
template <class T, class Allocator> constexpr bool is_vector<std::vector<T, Allocator>> = true;

template <class A, class B, class = void> struct BothWhole : std::false_type {};
template <class A, class B>
struct BothWhole<A, B, std::enable_if_t<std::is_integral<A>::value && std::is_integral<B>::value>> : std::true_type {};

template <class F, class... A> auto later(F call, A &&...args) {
    return [call, ... kept = std::forward<A>(args)]() mutable { return call(kept...); };
}

template <int Bits> struct Fixed {
    template <int Others> explicit(Others > Bits) Fixed(Fixed<Others>) {}
};

struct Opaque {};
template <class T> concept Hashable = requires(T key) { std::hash<T>{}(key); };
template <class T> concept Sized = requires(T items) { std::size(items); };

namespace game::inline v2 {
struct Matrix {
    float cells[2][2];
    float (&operator[](int row))[2] { return cells[row]; }
};
}

int main() {
    printf("%d %d %d\n", is_instance<std::tuple<int, char>, std::tuple>, is_instance<std::vector<int>, std::tuple>,
           first(std::vector{4}));
    printf("%d %d\n", is_vector<std::vector<int>>, is_vector<int>);
    printf("%d %d\n", BothWhole<int, char>::value, BothWhole<int, float>::value);
    printf("%d\n", later([](int a, std::unique_ptr<int> &b) { return a + *b; }, 1, std::make_unique<int>(2))());
    printf("%d %d %d %d\n", Hashable<int>, Hashable<Opaque>, Sized<std::vector<int>>, Sized<int>);

    printf("%d %d\n", std::is_convertible_v<Fixed<8>, Fixed<16>>, std::is_convertible_v<Fixed<16>, Fixed<8>>);

    constexpr auto square = [](int x) { return x * x; };
    char squared[square(3)];
    const int limit = 5;
    auto highest = [&]() -> const int & { return limit; };
    printf("%zu %d %g\n", sizeof squared, highest(), game::Matrix{1, 2, 3, 4}[1][0]);
}
