#include <iostream>
#include <map>
#include <set>
#include <string>
struct Cell { int x, y; bool operator<(const Cell &o) const { return x != o.x ? x < o.x : y < o.y; } };
int main() {
    std::map<std::string, int> m{{"b", 2}, {"a", 1}};
    m["c"] = 3;
    m["a"]++;
    auto [at, added] = m.insert({"b", 9});
    std::cout << at->second << added << m.emplace("d", 4).second << m.insert(std::make_pair("e", 5)).second << sizeof m << "\n";
    m.insert_or_assign("b", 7);
    for (const auto &[key, value] : m) std::cout << key << value << ' ';
    std::cout << m.count("a") << m.contains("z") << (m.find("q") == m.end()) << m.at("c") << m.erase("c") << m.size() << "\n";
    for (auto it = m.begin(); it != m.end();) if (it->second % 2) it = m.erase(it); else ++it;
    for (auto it = m.rbegin(); it != m.rend(); ++it) std::cout << it->first;
    const auto copy = m;
    for (std::map<std::string, int>::const_iterator it = copy.begin(); it != copy.end(); it++) std::cout << (*it).second;
    std::cout << (copy == m) << "\n";
    std::map<int, std::vector<int>, std::greater<int>> groups;
    for (int i = 0; i < 300; i++) groups[i * 37 % 101].push_back(i);
    for (int i = 0; i < 101; i += 2) groups.erase(i);
    std::cout << groups.size() << ' ' << groups.begin()->first << ' ' << groups.lower_bound(50)->first << ' ' << groups[7][1] << "\n";
    std::set<Cell> cells{{2, 1}, {1, 5}, {2, 1}};
    cells.insert({0, 0});
    for (auto &c : cells) std::cout << c.x << c.y << ' ';
    std::set<int> s{5, 1, 3};
    std::vector<int> sorted(s.begin(), s.end());
    std::cout << sorted[1] << *s.rbegin() << *s.upper_bound(3) << *std::prev(s.end()) << "\n";
    std::multimap<int, char> many{{1, 'a'}, {0, 'z'}, {1, 'b'}};
    for (auto [it, end] = many.equal_range(1); it != end; ++it) std::cout << it->second;
    std::multiset<int> bag{2, 2, 1};
    std::cout << bag.count(2) << bag.erase(2) << bag.size() << "\n";
    std::map<std::pair<int, int>, std::map<int, std::string>> nested;
    nested[{1, 2}][3] = "x";
    std::cout << nested.begin()->second.at(3) << "\n";
}
