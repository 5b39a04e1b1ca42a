// Entities and refs as keys and items of containers.
#include <flecs.h>
#include <algorithm>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

struct Score {
    int v = 0;
};
struct ByName {
    bool operator()(flecs::entity a, flecs::entity b) const {
        return std::string_view(a.name().c_str()) < b.name().c_str();
    }
};
struct Hash {
    size_t operator()(const flecs::entity &e) const noexcept { return std::hash<flecs::entity_t>{}(e.id()); }
};

int main() {
    flecs::world w;
    std::map<flecs::entity, int, ByName> m;
    std::unordered_map<flecs::entity, std::string, Hash> notes;
    std::vector<flecs::ref<Score>> refs;
    for (const char *n : {"zed", "amy", "kim"}) {
        auto e = w.entity(n).add<Score>();
        m[e] = strlen(n);
        notes.emplace(e, n);
        refs.push_back(e.get_ref<Score>());
    }
    int k = 1;
    for (auto &r : refs) r->v += k *= 3;
    for (auto &[e, n] : m) std::cout << e.name() << n << notes.at(e) << e.get<Score>().v << "\n";
    w.lookup("amy").destruct();
    refs.erase(std::remove_if(refs.begin(), refs.end(), [](flecs::ref<Score> &r) { return !r.has(); }), refs.end());
    std::cout << std::accumulate(refs.begin(), refs.end(), 0, [](int s, auto &r) { return s + r->v; }) << "\n";
    flecs::entity a = w.lookup("zed"), b = w.lookup("kim");
    std::swap(a, b);
    auto t = std::make_tuple(a, 3);
    std::cout << std::get<0>(t).name() << std::max(a, b).name() << (a < b) << std::hex << (a.id() >> 32) << "\nEND\n";
}
