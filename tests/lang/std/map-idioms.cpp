enum class K { A, B };
struct V {
    int n = 5;
    V() = default;
    V(int n) : n(n) {}
};
int main() {
    std::map<K, const char *> names = {{K::A, "a"}, {K::B, "b"}};
    std::cout << names[K::B];
    static const std::map<std::string, K> by{{"a", K::A}};
    std::cout << (int)by.at("a") << (by.find("a") != by.end());
    std::map<int, V> m;
    std::cout << m[1].n;
    m[2] = 7;
    m.insert(std::pair<int, V>(3, 4));
    m.insert(std::map<int, V>::value_type(4, 1));
    m = m;
    auto n = std::move(m);
    for (auto &kv : n) kv.second.n++;
    std::cout << n.rbegin()->second.n << m.size() << (--n.end())->first;
    auto best = std::max_element(n.begin(), n.end(), [](auto &a, auto &b) { return a.second.n < b.second.n; });
    std::cout << best->first;
    std::vector<std::pair<int, V>> vs(n.begin(), n.end());
    std::cout << vs.size();
    std::map<int, std::unique_ptr<V>> u;
    u[1] = std::make_unique<V>(3);
    u.emplace(2, std::make_unique<V>());
    u.insert({3, std::make_unique<V>()});
    u.insert(std::make_pair(4, std::make_unique<V>()));
    std::cout << u[2]->n;
    std::map<std::string, std::set<int>> ms;
    ms["a"].insert(1);
    std::erase_if(n, [](const auto &kv) { return kv.first > 2; });
    std::cout << n.size();
    std::set<std::string> st;
    if (st.insert("x").second) std::cout << *st.begin();
    std::map<const char *, int> pm;
    pm["a"] = 1;
    std::map<int, int> cnt;
    for (int i : {1, 1, 2}) ++cnt[i];
    std::cout << cnt[1];
    std::set<int> a{1, 2}, b{2, 3}, c;
    std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::inserter(c, c.begin()));
    std::cout << c.size();
}
