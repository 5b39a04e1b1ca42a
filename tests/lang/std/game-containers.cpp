// Containers as games use them.
#include <bits/stdc++.h>
using std::cout;
using std::string;
using std::vector;
struct Loud {
    int v;
    Loud(int v = 0) : v(v) { cout << "c"; }
    Loud(const Loud &o) : v(o.v) { cout << "C"; }
    Loud(Loud &&o) noexcept : v(o.v) {
        o.v = -1;
        cout << "M";
    }
    Loud &operator=(const Loud &o) {
        v = o.v;
        cout << "A";
        return *this;
    }
    Loud &operator=(Loud &&o) noexcept {
        v = o.v;
        o.v = -1;
        cout << "m";
        return *this;
    }
    ~Loud() { cout << "d"; }
    bool operator<(const Loud &o) const { return v < o.v; }
    bool operator==(const Loud &o) const { return v == o.v; }
};
struct V2 {
    float x, y;
};

namespace bindings {

void run() {
    int a = 1, b = 2;
    const auto [x, y] = std::tie(a, b);
    x = 5;
    cout << a;
    std::pair<Loud, int> p{Loud(1), 2};
    auto [n, k] = p;
    auto &&[q, w] = std::pair<Loud, int>{Loud(3), 4};
    Loud m = std::move(q);
    cout << q.v;
    std::map<string, V2> mp{{"a", {1, 2}}};
    for (auto [key, val] : mp) val.x = 7;
    for (auto &[key, val] : mp) {
        auto &[vx, vy] = val;
        vy = 9;
        cout << vx;
    }
    std::array<int, 2> ar{1, 2};
    auto [i, j] = ar;
    i = 4;
    cout << ar[0] << std::is_same_v<decltype(x), int &> << "\n";
}
} // namespace bindings

namespace states {
struct Idle {};
struct Walk {
    float s;
};
struct Dead {
    string why;
};
using St = std::variant<Idle, Walk, Dead>;
template <class... T> struct ov : T... { using T::operator()...; };
template <class... T> ov(T...) -> ov<T...>;

void run() {
    St s;
    for (int i = 0; i < 3; i++) {
        s = std::visit(ov{[](Idle) -> St { return Walk{2}; }, [](const Walk &w) -> St { return Dead{"x"}; },
                          [](auto &&d) -> St { return d; }},
                       s);
        cout << s.index();
    }
    std::visit(
        [](auto &&a) {
            using T = std::decay_t<decltype(a)>;
            if constexpr (std::is_same_v<T, Dead>) cout << a.why;
        },
        s);
    std::variant<bool, int, float, string> c = "s";
    cout << c.index();
    c = 1.5f;
    c = true;
    cout << c.index() << std::get<bool>(c);
    std::map<string, std::any> bb;
    bb["a"] = 3;
    bb.emplace("b", string("q"));
    std::any_cast<int &>(bb["a"])++;
    bb["c"].emplace<V2>();
    bb["d"] = std::make_any<V2>(V2{1, 2});
    cout << std::any_cast<int>(bb["a"]) << (std::any_cast<float>(&bb["a"]) == nullptr) << "\n";
}
} // namespace states

namespace sequences {
struct E {
    int id;
    bool dead;
    bool operator==(const E &o) const { return id == o.id; }
};

void run() {
    std::list<E> l{{1, 0}, {2, 1}, {3, 0}};
    for (auto it = l.begin(); it != l.end();) it->dead ? it = l.erase(it) : ++it;
    l.remove({3, 0});
    l.emplace_front(E{0, 0});
    std::deque<V2> sn{{1, 1}, {0, 1}};
    sn.push_front({2, 1});
    sn.pop_back();
    for (auto it = sn.begin() + 1; it != sn.end(); it++) cout << it->x;
    std::sort(sn.begin(), sn.end(), [](auto &a, auto &b) { return a.x < b.x; });
    cout << (1 + sn.begin())->x << (sn.end() - sn.cbegin());
    sn.shrink_to_fit();
    std::multimap<int, string, std::greater<int>> sc{{1, "a"}, {3, "b"}, {3, "c"}};
    for (auto &[k, v] : sc) cout << v;
    sc.erase(std::prev(sc.end()));
    std::set<int> s{1, 2, 3};
    cout << *s.rbegin() << *std::next(s.begin());
    std::erase_if(s, [](int x) { return x & 1; });
    std::stack<int, vector<int>> st;
    st.push(1);
    std::queue<int> q;
    q.push(1);
    q = {};
    std::queue<int>().swap(q);
    std::array<int, 3> a;
    a.fill(2);
    vector<int> v(a.begin(), a.end());
    vector<int>::iterator it;
    it = v.begin();
    vector<int>::const_iterator ci = it;
    v.erase(ci);
    cout << (v.cend() - v.begin()) << l.size() << std::distance(v.begin(), std::max_element(v.begin(), v.end()))
         << (st == st) << "\n";
}
} // namespace sequences

namespace hashing {
struct P {
    int x, y;
    bool operator==(const P &) const = default;
};

void run() {
    auto h = [](const P &p) { return std::hash<long long>()((long long)p.x << 32 ^ p.y); };
    std::unordered_set<P, decltype(h)> s(10, h);
    s.insert({1, 2});
    s.emplace(3, 4);
    auto eq = [](const P &a, const P &b) { return a.x == b.x; };
    std::unordered_map<P, int, decltype(h), decltype(eq)> m(0, h, eq);
    m[{1, 1}]++;
    std::unordered_set<string> t = {"a", "b", "c"};
    for (auto &x : t) cout << x;
    std::unordered_map<std::string_view, int> v{{"a", 1}};
    std::unordered_map<const void *, int> w;
    w.reserve(4);
    for (auto &p : s) cout << p.x;
    cout << std::hash<string>{}("a") % 100 << std::hash<float>{}(1.f) % 100 << "\n";
}
} // namespace hashing

int main() {
    bindings::run();
    states::run();
    sequences::run();
    hashing::run();
}
