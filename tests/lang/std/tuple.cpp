#include <iostream>
#include <optional>
#include <tuple>
std::tuple<int, std::string, float> record() { return {1, "two", 3.5f}; }
std::pair<int, int> divide(int a, int b) { return {a / b, a % b}; }
std::optional<std::string> name(int n) { if (n) return "some"; return std::nullopt; }
struct Target { std::optional<int> id; };
int main() {
    auto [a, b, c] = record();
    int q, r;
    std::tie(q, r) = divide(7, 2);
    std::tie(q, std::ignore, c) = std::make_tuple(q + 1, "x", 1.f);
    auto t = record();
    std::get<0>(t) = 5;
    std::cout << a << b << c << q << r << std::get<0>(t) << std::get<std::string>(t) << (t > record()) << (t == t) << "\n";
    std::cout << (std::tie(a, q) < std::tie(a, r)) << std::apply([](int x, int y) { return x + y; }, std::make_tuple(1, 2)) << "\n";
    std::vector<std::pair<std::string, int>> pairs{{"b", 1}, {"a", 2}};
    pairs.emplace_back("a", 1);
    std::sort(pairs.begin(), pairs.end());
    for (auto &[k, v] : pairs) std::cout << k << v;
    std::pair p{1, 2.5};
    std::pair<long, float> converted = p;
    std::vector<std::tuple<int, char>> rows{{2, 'a'}, {1, 'b'}};
    std::sort(rows.begin(), rows.end());
    std::cout << converted.second << sizeof p << std::get<1>(rows[0]) << "\n";
    std::cout << name(1).value() << name(0).value_or("none") << name(1)->size() << name(0).has_value() << !name(0) << "\n";
    Target target;
    target.id = 4;
    if (auto id = target.id) std::cout << *id << (id == 4) << (id != std::nullopt) << sizeof id;
    target.id = {};
    std::cout << (bool)target.id << std::exchange(q, 0) << q << "\n";
}
