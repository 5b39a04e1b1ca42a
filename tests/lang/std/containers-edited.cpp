void deque_edits() {
    std::deque<std::string> d(3, "a");
    d.push_front("f");
    d.erase(d.begin() + 1);
    d.insert(d.end() - 1, 2, "m");
    d.resize(6);
    auto e = d;
    e.pop_back();
    e.emplace_front(2, 'z');
    for (auto it = e.rbegin(); it != e.rend(); ++it) std::cout << *it << ',';
    e.clear();
    e.push_back("n");
    d = e;
    const auto &c = d;
    std::cout << c[0] << c.at(0) << c.back() << (c == e) << (std::find(c.begin(), c.end(), "n") - c.begin());
}

void deque_churn() {
    std::deque<int> d;
    long s = 0;
    for (int i = 0; i < 3000; i++) {
        d.push_back(i);
        if (i % 3 == 0) d.push_front(-i);
        if (i % 2) {
            s += d.front();
            d.pop_front();
        }
        if (i % 7 == 0) d.pop_back();
    }
    std::cout << s << d.size();
    d.erase(std::remove_if(d.begin(), d.end(), [](int x) { return x % 2; }), d.end());
    std::reverse(d.begin(), d.end());
    std::cout << d[3] << std::accumulate(d.begin(), d.end(), 0);
}

void list_edits() {
    std::list<std::string> l(2, "x");
    auto it = l.insert(l.end(), "y");
    l.emplace_front("w");
    l.erase(it);
    l.remove_if([](auto &s) { return s == "w"; });
    l.resize(3);
    auto m = l;
    m = {"a"};
    l.swap(m);
    l.assign(2, "q");
    for (auto &s : m) std::cout << s << ',';
    std::cout << l.front() << (l < m);
    l.sort(std::greater<>());
}

void map_churn() {
    std::map<int, int> m;
    std::set<int> s;
    unsigned r = 1;
    long h = 0;
    for (int i = 0; i < 3000; i++) {
        r = r * 1103515245 + 12345;
        int k = r >> 16 & 127;
        if (r >> 30)
            m[k] += i, s.insert(k);
        else
            h += m.erase(k), s.erase(k);
        auto lb = m.upper_bound(k);
        if (lb != m.end()) h = h * 3 % 1000003 + lb->second;
    }
    std::cout << h << m.size() << s.size();
    m.erase(m.begin(), m.lower_bound(64));
    std::cout << m.begin()->first;
}

void unordered_churn() {
    std::unordered_map<std::string, int> u;
    for (int i = 0; i < 200; i++) {
        u["k" + std::to_string(i * 7 % 150)] += i;
        if (i % 5 == 0) u.erase("k" + std::to_string(i / 2));
    }
    for (auto &[k, v] : u) std::cout << k;
    u.clear();
    u["a"];
    u["b"];
    for (auto &p : u) std::cout << p.first;
    auto v = std::move(u);
    u["c"] = 1;
    std::cout << v.at("a") << u.size();
    std::unordered_set<float> f{1.5f, 0, 2};
    for (float x : f) std::cout << x;
    std::unordered_map<int, int> w(5);
    for (int i : {1, 6, 11, 2, 3, 4, 5, 7, 8}) w[i];
    for (auto &p : w) std::cout << p.first;
    std::unordered_set<char> c{'x', 'a', 'm'};
    c = {'b', 'o', 'z'};
    for (char x : c) std::cout << x;
}

void unordered_buckets() {
    std::unordered_set<int> s;
    s.reserve(1);
    for (int i : {5, 3, 9, 1, 7, 20, 14}) s.insert(i), std::cout << s.bucket_count() << ' ';
    for (int x : s) std::cout << x;
    std::vector<int> v{9, 4, 22, 17};
    std::unordered_set<int> t(v.begin(), v.end());
    for (int x : t) std::cout << x;
    std::unordered_set<int> z;
    z.insert({1, 14, 3});
    z.insert(v.begin(), v.end());
    for (int x : z) std::cout << x;
    for (auto it = z.begin(); it != z.end();) it = *it > 9 ? z.erase(it) : std::next(it);
    std::cout << z.size();
}

void adaptors() {
    std::stack<std::pair<int, int>> s;
    s.push({1, 2});
    s.emplace(3, 4);
    auto t = s;
    std::queue<std::vector<int>> q;
    q.push({1, 2});
    std::priority_queue<std::pair<float, std::string>> p;
    p.emplace(1.f, "a");
    p.push({2, "b"});
    std::stack<int, std::vector<int>> v;
    v.push(1);
    auto cmp = [](int a, int b) { return a > b; };
    std::set<int, decltype(cmp)> o{1, 2};
    std::map<int, int, bool (*)(int, int)> m(cmp);
    m[1];
    m[2];
    std::cout << t.top().first << q.back()[1] << p.top().second << v.top() << *o.begin() << m.begin()->first;
    int arr[] = {1, 2, 3};
    std::span<int> sp(arr);
    sp.subspan(1)[0] = 5;
    std::cout << sp.last(1).front() << arr[1] << sp.size();
    std::map<std::string, int, std::less<>> tr{{"a", 1}};
    std::cout << tr.count("a");
}

int main() {
    for (auto test : {deque_edits, deque_churn, list_edits, map_churn, unordered_churn, unordered_buckets, adaptors}) {
        test();
        std::cout << "\n";
    }
}
