// Results that the standard defines at the edges of the library.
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

namespace conversions {
struct W {
    string s;
    operator string &() { return s; }
};
struct R {
    Loud n;
    operator const Loud &() const { return n; }
};
struct X {
    Loud n;
    operator Loud &&() { return std::move(n); }
};
void f(Loud &&) { cout << "r"; }

void run() {
    R r;
    const Loud &a = r;
    Loud b = r;
    X x;
    f(x);
    cout << (&a == &r.n);
    cout << "\n";
}
} // namespace conversions

namespace braces {
struct P {
    int v;
    P(int v) : v(v) {}
    P(std::initializer_list<int>) : v(-1) {}
};

void run() {
    vector<P> v;
    v.emplace_back(3);
    cout << v[0].v << std::make_unique<P>(4)->v << std::make_shared<vector<int>>(2, 5)->size();
    std::optional<vector<int>> o;
    o.emplace(3);
    std::map<int, vector<int>> m;
    m.try_emplace(1, 2, 2);
    cout << o->size() << m[1].size();
    vector<std::any> an{1, 2};
    vector<std::any> bn{an};
    auto l = {1, 2};
    auto k{3};
    vector c{v};
    cout << bn.size() << l.size() << k << c.size();
    cout << "\n";
}
} // namespace braces

namespace aliasing {

void run() {
    vector<string> v{"a"};
    for (int i = 0; i < 4; i++) v.push_back(v[0]);
    v.insert(v.begin(), v.back());
    v.emplace_back(v[1]);
    v.resize(20, v[0]);
    string s = "ab";
    s += s;
    s.append(s);
    s.insert(1, s);
    s = s.substr(1);
    s.assign(s, 1, 3);
    s.replace(0, 1, s);
    cout << v[19] << s;
    vector<int> w{1, 2, 1};
    w.erase(std::remove(w.begin(), w.end(), w[0]), w.end());
    cout << w.size();
    std::list<int> l{1, 2, 1};
    l.remove(l.front());
    cout << l.size();
    std::multiset<int> ms{1, 1};
    ms.erase(*ms.begin());
    std::map<string, int> m{{"a", 1}};
    m.erase(m.begin()->first);
    cout << ms.size();
    w.assign(3, w[0]);
    std::deque<string> d{"x"};
    d.push_front(d.back());
    cout << d[0];
    cout << "\n";
}
} // namespace aliasing

namespace functions {
struct T {
    int k;
};

void run() {
    std::function<void()> f;
    int n = 0;
    f = [&] { n++; };
    auto g = f;
    std::swap(f, g);
    f = std::ref(g);
    f();
    std::function<int(T &)> h = &T::k;
    T t{4};
    void (*np)() = nullptr;
    std::function<void()> e = np;
    std::function<void(int)> z;
    std::function<void(long)> y = z;
    std::function<void()> d = [] { return 1; };
    d();
    cout << n << h(t) << !e << !y;
    cout << "\n";
}
} // namespace functions

namespace optionals {

void run() {
    std::optional<int> a = 1, e;
    std::optional<long> b = 1, n;
    std::optional<string> s = "x";
    s = "y";
    std::optional<std::optional<int>> oo;
    oo = e;
    cout << (a == b) << (e == n) << (e < a) << (a >= e) << (s == "y") << oo.has_value() << (a == 1.5) << (a < 1.5)
         << (e < 0) << (a > std::nullopt);
    std::optional<bool> ob = false;
    std::optional<int> oi = ob;
    std::optional<float> f = a;
    b = e;
    cout << *oi << *f << b.has_value() << a.value_or(2.5);
    cout << "\n";
}
} // namespace optionals

namespace hints {

void run() {
    std::pair<int, float> a{1, 2.5f};
    cout << (a == std::pair<int, float>{1, 2.5}) << (std::make_pair(1, 2.0) < std::make_pair(1, 2.5));
    vector<int> v{1, 2, 3};
    cout << (v < vector<int>{1, 3}) << (v.begin() + 1 > v.begin());
    std::set<float> s{.5f, 1.5f};
    cout << *s.lower_bound(1) << s.count(0.5);
    std::map<int, int> m{{1, 1}, {1, 2}};
    m.insert({{2, 2}, {2, 3}});
    cout << m[1] << m[2] << m.count(1.9);
    std::multimap<int, char> mm{{1, 'a'}, {1, 'b'}};
    mm.insert(mm.begin(), {1, 'c'});
    mm.emplace_hint(mm.end(), 1, 'd');
    for (auto &p : mm) cout << p.second;
    cout << "\n";
}
} // namespace hints

namespace limits {

void run() {
    cout << std::numeric_limits<uint8_t>::max() + 0 << std::numeric_limits<float>::lowest()
         << std::numeric_limits<size_t>::max() << std::numeric_limits<const int>::max()
         << std::numeric_limits<bool>::max() << std::numeric_limits<const float>::max()
         << std::numeric_limits<int>::digits10 << std::gcd(-4, 6u) << std::lcm(4, 6) << std::clamp(5.f, 0.f, 1.f)
         << std::abs(-3L) << std::div(-7, 2).rem << std::numbers::pi_v<float> << std::midpoint(1, 4)
         << std::plus<uint8_t>()(200, 100) + 0 << std::divides<float>()(1, 2) << std::less<int>()(1.2, 1.7);
    cout << "\n";
}
} // namespace limits

namespace type_infos {
struct B {
    virtual ~B() {}
};
struct D : B {};
enum E { X };

void run() {
    std::map<std::type_index, int> m;
    D d;
    B &b = d;
    m[typeid(b)] = 1;
    m[typeid(D)]++;
    m[typeid(const D &)]++;
    const std::type_info *p = &typeid(b);
    cout << m.size() << m[typeid(D)] << (p == &typeid(D)) << (typeid(E) == typeid(int)) << (typeid(B *) != typeid(&b))
         << (typeid(b).hash_code() == typeid(D).hash_code());
    std::any a = "s";
    cout << (a.type() == typeid(const char *));
    cout << "\n";
}
} // namespace type_infos

namespace bitsets {

void run() {
    std::bitset<10> b("0101");
    b[9] = b[0];
    b |= 2;
    cout << b << (b & std::bitset<10>(1)).any() << (b != 0) << (b >> 1).to_ulong() << b.count();
    std::unordered_map<std::bitset<10>, int> m;
    m[b] = 1;
    cout << m.size();
    cout << "\n";
}
} // namespace bitsets

namespace comparators {
struct Cmp {
    bool rev;
    bool operator()(int a, int b) const { return rev ? a > b : a < b; }
};

void run() {
    std::set<int, Cmp> a(Cmp{true}), b(Cmp{false});
    a = {1, 2};
    b = a;
    b.insert(3);
    for (int x : b) cout << x;
    std::map<int, int, std::function<bool(int, int)>> m([](int a, int b) { return a > b; });
    m[1];
    m[2];
    auto k = std::move(m);
    cout << k.begin()->first;
    std::priority_queue<int, vector<int>, Cmp> p(Cmp{true}), q(Cmp{false});
    p.swap(q);
    p.push(1);
    p.push(2);
    cout << p.top();
    cout << "\n";
}
} // namespace comparators

namespace strings {

void run() {
    string s = "hello";
    cout << s.find("", 5) << (int)s.find("", 6) << s.rfind('l', 2) << s.substr(5).size()
         << (int)s.find_last_not_of("helo") << s.compare("hellp") << (s < "\xe9") << s.starts_with("")
         << s.ends_with("hello!");
    string z("a\0b", 3);
    z += '\0';
    cout << z.size() << (z == "a") << (z + z).size() << z.find('\0', 2);
    s.resize(7);
    s.erase(s.begin() + 1, s.begin() + 1);
    cout << s.size();
    string m = std::move(s);
    m = std::move(m);
    cout << s.size();
    string e;
    cout << (int)e[0] << (e.begin() == e.end()) << (e.data() != nullptr) << (std::string_view().data() == nullptr);
    e.reserve(20);
    cout << e.capacity();
    cout << std::stoi(" +12x") << std::stoi("010", 0, 0) << std::stoul("-1") << std::stod(".5e1")
         << std::to_string(-0.0) << std::to_string(1e-7f);
    cout << "\n";
}
} // namespace strings

namespace sequences {

void run() {
    std::list<int> a{1, 2}, b{3};
    auto it = a.begin();
    a.swap(b);
    cout << *it;
    auto c = std::move(b);
    cout << *it << b.size();
    auto r = c.insert(c.begin(), 2, 7);
    cout << *r;
    c.reverse();
    c.resize(5);
    c.sort(std::greater<>());
    for (int x : c) cout << x;
    cout << c.unique() << c.remove(7);
    std::deque<int> d{1, 2, 3, 4};
    auto j = d.insert(d.begin() + 2, {8, 9});
    cout << *j << j - d.begin();
    j = d.erase(d.begin() + 1, d.end() - 1);
    cout << *j;
    d.resize(4, 6);
    d.assign(2, 5);
    for (int x : d) cout << x;
    int &ref = d[0];
    for (int i = 0; i < 99; i++) d.push_front(i), d.push_back(i);
    cout << ref << d.at(150) << *std::lower_bound(d.begin() + 101, d.end(), 5);
    cout << "\n";
}
} // namespace sequences

namespace variants {
struct M {
    int v;
    M(int v) : v(v) {}
};

void run() {
    std::variant<int, double> a = 1.f;
    std::variant<long, float> b = 1;
    std::variant<string, const char *> c = "x";
    std::variant<M, bool> d = 1;
    std::variant<int, int> e;
    e.emplace<1>(2);
    std::variant<std::monostate, string> f;
    f = "s";
    auto g = f;
    cout << a.index() << b.index() << c.index() << d.index() << e.index() << (f == g) << (f < g)
         << (f != decltype(f){});
    std::variant<uint8_t, int> h = 'a';
    std::variant<unsigned, int64_t> i = 1;
    std::variant<float, int> j = short(1);
    cout << h.index() << i.index() << j.index() << std::visit([](auto x, auto y) { return double(x + y); }, a, b);
    cout << "\n";
}
} // namespace variants

namespace algorithms {

void run() {
    int a[] = {1, 2, 3, 4, 5};
    std::copy(a + 1, a + 5, a);
    std::copy_backward(a, a + 3, a + 4);
    for (int x : a) cout << x;
    vector<int> v{1, 2, 3, 4, 5};
    auto e = std::remove(v.begin(), v.end(), 2);
    for (int x : v) cout << x;
    std::nth_element(v.begin(), v.begin() + 2, v.end(), std::greater<>());
    for (int x : v) cout << x;
    std::partition(v.begin(), v.end(), [](int x) { return x & 1; });
    for (int x : v) cout << x;
    int n = 0;
    std::max_element(v.begin(), v.end(), [&](int a, int b) {
        n++;
        return a < b;
    });
    std::is_sorted(v.begin(), v.end());
    cout << n << std::for_each(v.begin(), v.end(), [s = 0](int x) mutable { return s += x; })(0)
         << std::count(v.begin(), v.end(), 5.0) << std::accumulate(v.begin(), v.end(), 0, std::minus<>());
    std::istringstream in("1 2 3");
    vector<int> r;
    std::copy_n(std::istream_iterator<int>(in), 2, std::back_inserter(r));
    cout << r.size() << r[1];
    std::mt19937 g(1);
    std::shuffle(v.begin(), v.end(), g);
    for (int x : v) cout << x;
    vector<float> f{1e8f, 1, 1, 1, 1, 1, 1, 1, 1};
    cout << std::fixed << std::reduce(f.begin(), f.end()) << std::defaultfloat;
    cout << "\n";
}
} // namespace algorithms

namespace references {

void run() {
    int x = 1;
    auto t = std::make_tuple(std::ref(x), 2);
    std::get<0>(t)++;
    auto p = std::make_pair(std::ref(x), 1);
    p.first++;
    std::tuple<int &> a(x);
    int y = 9;
    std::tuple<int &> b(y);
    a = b;
    cout << x;
    std::tuple<int, int> s{1, 2}, u{3, 4};
    std::swap(s, u);
    int i = 1, j = 2;
    auto ti = std::tie(i), tj = std::tie(j);
    std::swap(ti, tj);
    cout << i << j;
    std::tie(i, j) = std::tuple(j, i + j);
    cout << i << j;
    auto bd = std::bind([](int &a, int b) { a += b; }, x, 1);
    bd();
    auto br = std::bind([](int &a, int b) { a += b; }, std::ref(x), std::placeholders::_2);
    br(0, 2);
    cout << x << std::bind(std::plus<>(), std::bind(std::negate<>(), std::placeholders::_1), 1)(3)
         << sizeof(std::tuple<char, int, char>) << sizeof(std::optional<double>) << sizeof(std::variant<char, short>);
    cout << "\n";
}
} // namespace references

int main() {
    conversions::run();
    braces::run();
    aliasing::run();
    functions::run();
    optionals::run();
    hints::run();
    limits::run();
    type_infos::run();
    bitsets::run();
    comparators::run();
    strings::run();
    sequences::run();
    variants::run();
    algorithms::run();
    references::run();
}
