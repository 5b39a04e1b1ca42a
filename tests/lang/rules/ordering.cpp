// `<=>`, and comparisons that are rewritten or turned round.
#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <cstdio>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

template <class O> const char *kind(O) {
    return std::is_same_v<O, std::strong_ordering> ? "strong" : std::is_same_v<O, std::weak_ordering> ? "weak" : "partial";
}
template <class A, class B> void show(const A &a, const B &b) {
    auto order = a <=> b;
    printf("%s %d%d%d%d%d%d %d%d%d\n", kind(order), a < b, a <= b, a == b, a != b, a >= b, a > b, order < 0, 0 < order, order == 0);
}

enum class Rank { low, high };
struct Cell { int x, y; auto operator<=>(const Cell &) const = default; };
struct Weight : Cell { float kilos[2]; friend auto operator<=>(const Weight &, const Weight &) = default; };
class Named {
    std::string name;
    std::vector<int> scores;
public:
    Named(const char *text, std::vector<int> list) : name(text), scores(list) {}
    auto operator<=>(const Named &) const = default;
};
struct Old { int n; bool operator<(const Old &o) const { return n < o.n; } bool operator==(const Old &o) const { return n == o.n; } };
struct Wraps { Old old; std::weak_ordering operator<=>(const Wraps &) const = default; };
struct Id {
    int v;
    bool operator==(int n) const { return v == n; }
    std::weak_ordering operator<=>(int n) const { return v <=> n; }
};
struct Loose {
    Loose(double) {}
    bool operator!=(Loose) const { return puts("converted"); }
    bool operator==(int) const { return puts("exact"); }
};
struct Unused { Old old; auto operator<=>(const Unused &) const = default; };

int main() {
    int pair[2];
    show(1, 2L), show(2.5, 1), show(NAN, 1.0), show(Rank::high, Rank::low), show(pair + 0, pair + 1);
    show(Cell{1, 2}, Cell{1, 3}), show(Cell{1, 2}, Cell{1, 2});
    show(Weight{{1, 1}, {1, 2}}, Weight{{1, 1}, {1, 1}});
    show(Named("a", {1, 2}), Named("a", {1})), show(Named("a", {}), Named("b", {}));
    show(Wraps{1}, Wraps{2}), show(Id{3}, 4), show(4, Id{3}), show(3, Id{3});
    show(std::string("b"), "a"), show(std::pair(1, 2.0), std::pair(1, 3.0));
    show(std::make_tuple(1, Cell{0, 1}), std::make_tuple(1, Cell{0, 0}));
    show(std::array<Old, 1>{1}, std::array<Old, 1>{2}), show(std::optional<int>(), std::optional<int>(1));
    if (Loose(1) != 1) puts("differs");
    static_assert(Cell{1, 2} < Cell{2, 0} && (1 <=> 2) == std::strong_ordering::less && std::is_lt(1 <=> 2));
    printf("%d %d\n", std::three_way_comparable<Cell>, std::three_way_comparable<Old>);

    std::vector<Cell> cells{{2, 1}, {1, 5}, {1, 2}};
    std::sort(cells.begin(), cells.end());
    std::map<Cell, int> index;
    for (Cell cell : cells) index[cell] = (int)index.size();
    for (auto [cell, n] : index) printf("%d,%d=%d ", cell.x, cell.y, n);
    puts("");
}
