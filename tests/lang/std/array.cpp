#include <array>
#include <iostream>
#include <span>
struct Slots { std::array<int, 3> items{}; };
int sum(std::span<const int> values) { int n = 0; for (int x : values) n += x; return n; }
int main() {
    std::array<int, 4> a = {4, 2, 3};
    std::array<std::array<float, 2>, 2> grid{{{1, 2}, {3, 4}}};
    constexpr std::array<const char *, 2> names = {"a", "b"};
    auto b = a;
    b.fill(1);
    std::sort(a.begin(), a.end());
    auto [w, x, y, z] = a;
    std::cout << w << x << y << z << b.back() << (a == b) << (a < b) << a.size() << sizeof a << grid[1][0] << names.at(1)
              << std::get<3>(a) << Slots().items[2] << "\n";
    int plain[] = {1, 2, 3};
    std::vector<int> v{5, 6};
    std::array deduced{1, 2};
    std::cout << sum(a) << ' ' << sum(plain) << ' ' << sum(v) << ' ' << std::size(plain) << *std::begin(plain) << deduced.size() << "\n";
}
