// The algorithms and views of <ranges>.
#include <bits/stdc++.h>
using std::cout;
using std::string;
using std::vector;

namespace numbers {

void run() {
    vector<int> v{3, 1, 2};
    std::ranges::sort(v);
    cout << *std::ranges::find(v, 2) << std::ranges::any_of(v, [](int x) { return x > 2; })
         << std::ranges::count_if(v, [](int x) { return x > 1; });
    for (int i : std::views::iota(0, 3)) cout << i;
    for (int x : v | std::views::reverse) cout << x;
    for (int x :
         v | std::views::filter([](int x) { return x & 1; }) | std::views::transform([](int x) { return x * 2; }))
        cout << x;
    std::map<int, int> m{{1, 2}};
    for (auto &k : m | std::views::values) cout << k;
    cout << "\n";
}
} // namespace numbers

namespace projections {
struct Foe {
    string name;
    int hp;
    bool alive() const { return hp > 0; }
};

void run() {
    namespace rg = std::ranges;
    namespace vw = std::views;
    vector<Foe> f{{"a", 3}, {"b", 0}, {"c", 9}, {"d", 3}};
    rg::sort(f, std::greater<>{}, &Foe::hp);
    for (auto &x : f) cout << x.name;
    rg::stable_sort(f, {}, &Foe::name);
    cout << rg::find(f, 9, &Foe::hp)->name << rg::max_element(f, {}, &Foe::hp)->name << rg::min(f, {}, &Foe::hp).name
         << rg::count_if(f, &Foe::alive) << rg::max(1, 2);
    int calls = 0;
    auto live = f | vw::filter([&](const Foe &x) {
                    calls++;
                    return x.alive();
                });
    for (auto &x : live) x.hp++;
    for (const auto &n : live | vw::transform(&Foe::name) | vw::reverse) cout << n;
    cout << calls << rg::distance(live);
    auto [a, b] = rg::remove_if(f, [](auto &x) { return !x.hp; });
    f.erase(a, b);
    cout << f.size();
    for (int i : vw::iota(1) | vw::drop(1) | vw::take(3)) cout << i;
    std::map<string, int> m{{"x", 1}, {"y", 2}};
    for (auto &v : vw::values(m)) v *= 2;
    for (const auto &k : m | vw::keys | vw::reverse) cout << k << m[k];
    int r[] = {3, 3, 1};
    vector<int> o;
    rg::copy(r | vw::take(5), std::back_inserter(o));
    o.erase(rg::unique(o).begin(), o.end());
    rg::sort(o.begin(), o.end());
    rg::for_each(o, [](int x) { cout << x; });
    cout << rg::binary_search(o, 3);
    auto sq = vw::transform([](int x) { return x * x; }) | vw::take(1);
    for (int x : vector<int>{4, 5} | sq) cout << x;
    for (auto &x : rg::reverse_view(o)) cout << x;
    auto ks = vw::keys(m);
    vector<string> kv(ks.begin(), ks.end());
    cout << kv[1] << "\n";
}
} // namespace projections

int main() {
    numbers::run();
    projections::run();
}
