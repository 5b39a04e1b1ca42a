#include <cstdio>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

struct Loud {
    Loud() {}
    Loud(const Loud &) { puts("copy"); }
    Loud(Loud &&) { puts("move"); }
};
struct alignas(16) Wide {
    float lanes[4];
};

int main() {
    std::unordered_multimap<int, int> cells;
    for (int i = 0; i < 32; i++) cells.emplace(i * 7 % 11 * 13, i);
    for (auto [cell, entity] : cells) printf("%d:%d ", cell, entity);
    printf("%zu\n", cells.count(13));

    std::map<int, std::string> slots{{1, "sword"}, {2, "bow"}};
    auto node = slots.extract(1);
    node.key() = 5;
    bool is_inserted = slots.insert(std::move(node)).inserted;
    printf("%d %s\n", is_inserted, slots.rbegin()->second.c_str());
    std::set<int> own{1, 2}, other{2, 3};
    own.merge(other);
    std::list<int> early{1, 4}, late{2, 5};
    early.merge(late);
    printf("%zu %zu %d\n", own.size(), other.size(), *++early.begin());

    // A pair whose part may throw as it moves is copied when its vector grows.
    std::vector<std::pair<int, Loud>> pairs(1);
    pairs.emplace_back();
    std::variant<int, std::string> text{std::in_place_index<1>, 3, 'c'};
    printf("%s %zu %zu\n", std::get<1>(text).c_str(), sizeof(std::optional<Wide>), alignof(std::variant<Wide, int>));
}
