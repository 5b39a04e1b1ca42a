// Iteration order is libstdc++'s.
#include <iostream>
#include <unordered_map>
#include <unordered_set>
enum class Team { Red, Blue };
struct Cell { int x, y; bool operator==(const Cell &o) const { return x == o.x && y == o.y; } };
struct CellHash { size_t operator()(const Cell &c) const { return std::hash<int>()(c.x) * 31 + c.y; } };
int main() {
    std::unordered_map<int, int> m;
    for (int i = 0; i < 70; i++) {
        m[i * 7919 % 1000 - 20] = i;
        if (i % 9 == 0) m.erase(i * 7919 % 1000 - 20);
        if (i % 23) continue;
        for (auto &[k, v] : m) std::cout << k << ' ';
        std::cout << m.bucket_count() << "\n";
    }
    auto copy = m;
    copy[5] = 1;
    for (auto &kv : copy) std::cout << kv.first << ' ';
    std::unordered_map<std::string, float> prices{{"sword", 10}, {"shield", 7.5f}, {"a long name for a potion", 1}};
    prices["bow"] += 2;
    for (auto &[k, v] : prices) std::cout << k << '=' << v << ' ';
    std::unordered_set<uint64_t> ids;
    ids.reserve(20);
    for (uint64_t id : {500, 523, 501, 546, 500}) ids.insert(id);
    for (auto id : ids) std::cout << id << ' ';
    std::unordered_map<Team, int> score{{Team::Blue, 1}};
    std::unordered_set<Cell, CellHash> cells{{1, 2}, {3, 4}};
    std::cout << score[Team::Red] << score.size() << cells.count({3, 4}) << (copy == m) << sizeof m << "\n";
}
