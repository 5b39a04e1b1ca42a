// How often wrappers copy, the algorithms' longer forms, and constants that pass through the library.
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

namespace copies {
string nm() { return "abc"; }
const string &pick(const string &a) { return a; }
struct H {
    vector<int> v{1, 2};
    const vector<int> &get() const & { return v; }
    vector<int> get() && { return std::move(v); }
};
Loud mk(bool b) {
    Loud a(1), c(2);
    return b ? a : c;
}
Loud mk2(bool b) {
    if (b) {
        Loud a;
        return a;
    }
    return Loud(2);
}
Loud pass(Loud n) { return n; }
std::pair<Loud, Loud> two() {
    Loud a, b;
    return {a, std::move(b)};
}
std::optional<Loud> op() {
    Loud a;
    return a;
}
vector<Loud> vv() { return {1, 2}; }

void run() {
    for (int x : H().get()) cout << x;
    mk(1);
    cout << "|";
    mk2(1);
    cout << "|";
    pass(pass(Loud()));
    cout << "|";
    two();
    cout << "|";
    op();
    cout << "|";
    vv();
    cout << "|";
    {
        std::function<void(Loud)> f = [](Loud) {};
        f(Loud());
    }
    cout << "|";
    {
        Loud n;
        std::function<void()> f = [n] {};
        auto g = f;
        auto h = std::move(f);
    }
    cout << "|";
    {
        auto t = std::make_tuple(Loud(), 1);
        auto p = std::make_pair(Loud(), 1);
        auto s = std::make_shared<Loud>(Loud());
    }
    cout << "|";
    {
        std::variant<int, Loud> v = Loud();
        v = Loud();
        v = 1;
        Loud n;
        v = n;
        std::any a = n;
    }
    cout << "|";
    {
        std::array<Loud, 2> a{Loud(1), 2};
        auto b = a;
        std::swap(a, b);
    }
    cout << "|";
    {
        std::queue<Loud> q;
        q.push(Loud());
        std::set<Loud> s;
        s.insert(Loud(1));
        s.insert(Loud(1));
        s.emplace(1);
    }
    cout << "\n";
}
} // namespace copies

namespace algorithms {

void run() {
    vector<int> v(5);
    std::iota(v.rbegin(), v.rend(), 0);
    std::sort(v.rbegin(), v.rend());
    v.erase(std::next(v.rbegin()).base());
    std::rotate(v.rbegin(), v.rbegin() + 1, v.rend());
    std::copy(v.begin(), v.end(), std::ostream_iterator<int>(cout, ","));
    auto [lo, hi] = std::minmax_element(v.begin(), v.end());
    auto [a, b] = std::minmax({3, 1});
    int g[2][2];
    std::fill(&g[0][0], &g[0][0] + 4, 1);
    std::fill_n(g[1], 2, 2);
    std::swap(g[0], g[1]);
    string s = "b a";
    std::sort(std::begin(s), std::end(s));
    cout << *lo << a << g[0][0] << s << std::accumulate(v.begin(), v.end(), 0.5)
         << std::accumulate(v.begin(), v.end(), string(), [](string a, int b) { return a + char('0' + b); })
         << std::inner_product(v.begin(), v.end(), v.begin(), 0, std::plus<>(), std::minus<>())
         << std::reduce(v.begin(), v.end()) << std::equal(v.begin(), v.end(), v.begin(), v.end(), std::equal_to<>());
    std::partial_sum(v.begin(), v.end(), v.begin(), std::multiplies<>());
    std::iter_swap(v.begin(), v.end() - 1);
    vector<int> w;
    std::generate_n(std::back_inserter(w), 2, [n = 0]() mutable { return n++; });
    std::set<int> st;
    std::copy(w.begin(), w.end(), std::inserter(st, st.end()));
    int x = 5, y = 2;
    std::tie(x, y) = std::minmax(x, y);
    cout << x << y << "\n";
}
} // namespace algorithms

namespace constants {
constexpr int W = 4;
inline constexpr float DT = 1.f / 60;
static const int Hh = W * 2;
extern const int EX;
const int EX = 3;
struct G {
    static const int M = 5;
    static constexpr auto name = "g";
    static constexpr std::array<V2, 2> off{V2{0, 1}, V2{1, 0}};
    static constexpr std::pair<int, int> d[] = {{1, 2}, {3, 4}};
    int a[M][Hh / EX];
    static constexpr std::string_view map[]{"#.", "##"};
};
constexpr auto table = [] {
    std::array<float, 4> t{};
    for (size_t i = 0; auto &x : t) x = i++ * .5f;
    return t;
}();
constexpr size_t len(const char *s) { return *s ? 1 + len(s + 1) : 0; }
constexpr struct { int a, b; } anon{1, 2};
template <class T, size_t K> constexpr size_t cnt(T (&)[K]) { return K; }
constexpr int fibv(int n) {
    std::vector<int> v{0, 1};
    while (v.size() <= n) v.push_back(v.back() + v[v.size() - 2]);
    return v[n];
}

void run() {
    char b[len(G::name) + cnt(G::d) + anon.b + G::map[0].size() + G::d[1].first];
    static_assert(fibv(6) == 8);
    const auto n = std::size(G::d);
    std::array<int, n> z{};
    const int mx = std::max(W, Hh);
    std::bitset<mx> bs;
    const int la = 2, lb = 3;
    constexpr int lm = std::max(la, lb);
    std::array<int, lm + std::min(la, lb)> q{};
    cout << q.size();
    const size_t k = G::off.size();
    std::array<int, k> y{};
    for (auto [x, y] : G::d) cout << x;
    cout << sizeof b << sizeof(G) << table[3] << "\n";
}
} // namespace constants

int main() {
    copies::run();
    algorithms::run();
    constants::run();
}
