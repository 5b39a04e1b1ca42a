// Friends that are instances, members that a class opens, deduced class arguments, and overloads on the library's
// wrappers.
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

namespace friend_instance {
template <class T> struct V;
template <class T> std::ostream &operator<<(std::ostream &, const V<T> &);
template <class T> struct V {
    friend std::ostream &operator<< <T>(std::ostream &, const V &);

  private:
    T v = 3;
};
template <class T> std::ostream &operator<<(std::ostream &o, const V<T> &v) { return o << v.v; }

void run() {
    cout << V<int>();
    cout << "\n";
}
} // namespace friend_instance

namespace attributes {
[[nodiscard("x")]] static inline constexpr int f([[maybe_unused]] int a) noexcept { return 1; }
struct [[deprecated]] D {};
enum [[nodiscard]] E{X [[deprecated]] = 1};
using T [[maybe_unused]] = int;
namespace [[deprecated]] z {}

void run() {
    [[maybe_unused]] auto l = []() constexpr noexcept->int { return 2; };
    cout << f(1) << l();
    cout << "\n";
}
} // namespace attributes

namespace opened_members {
struct B {
  protected:
    int v = 1;
    B(int x) : v(x) {}
    static int s() { return 2; }
};
struct D : private B {
    D() : B{3} {}
    using B::s;
    using B::v;
    using Super = B;
    int f() { return Super::v + this->B::v + D::s(); }
};

void run() {
    D d;
    cout << d.v << d.f();
    cout << "\n";
}
} // namespace opened_members

namespace braced_arrays {
struct M {
    float v[4];
    M(std::initializer_list<float> l) { std::copy(l.begin(), l.end(), v); }
    M(const float (&a)[4], int) { memcpy(v, a, 16); }
};
template <size_t K> int n(const int (&)[K]) { return K; }

void run() {
    M m = {1, 2}, k({5, 6, 7, 8}, 0);
    cout << m.v[1] << k.v[3] << n({1, 2, 3});
    cout << "\n";
}
} // namespace braced_arrays

namespace inherited_by_parameter {
struct Base {
    Base(int a, int b = 2) { cout << a << b; }
    Base() {}
};
struct T {
    int t = 1;
};
template <class B> struct X : B { using B::B; };
struct Y : T, Base {
    Y() : Base(1) {}
};

void run() {
    X<Base> x(1), y;
    Y z;
    cout << "\n";
}
} // namespace inherited_by_parameter

namespace deduced_classes {
template <class T> struct Box {
    T v;
    Box(T v) : v(v) {}
};
int twice(int x) { return 2 * x; }
void show(const Loud &) {}

void run() {
    vector<int> v{1};
    std::span s = v;
    s[0] = 2;
    std::optional o = 3;
    Box b = 2.5;
    auto sp = std::make_shared<int>();
    std::weak_ptr w = sp;
    std::function f = twice;
    std::function g = [n = 1]() mutable { return n++; };
    std::atomic a = 1;
    std::vector c = v;
    std::pair p = std::make_pair(1, 2);
    std::tuple t = std::make_tuple(1, 2);
    cout << v[0] << o.has_value() << b.v << sp.use_count() << f(2) << g() << a++ << std::to_array({1, 2}).size();
    Loud n;
    show(std::ref(n));
    int i = 1;
    const int &r = std::ref(i);
    i = 2;
    cout << r << "\n";
}
} // namespace deduced_classes

namespace pairs {

void run() {
    std::pair<int, float> p{1, 2};
    std::pair<long, double> q;
    q = p;
    p = {3, 4};
    cout << (std::pair{1, 2} < std::pair{1, 3}) << std::get<float>(p) << std::get<0>(q);
    std::tuple<int, string> t{1, "a"}, u;
    cout << "\n";
}
} // namespace pairs

namespace ties {
struct K {
    int a, b;
    bool operator<(const K &o) const { return std::tie(a, b) < std::tie(o.a, o.b); }
    bool operator==(const K &o) const { return std::tie(a, b) == std::tie(o.a, o.b); }
};

void run() {
    int x = 1, y = 2;
    std::tie(x, y) = std::make_tuple(y, x);
    std::tie(std::ignore, y) = std::pair{7, 8};
    cout << x << y << (K{1, 2} < K{1, 3}) << (K{1, 2} != K{1, 2}) << (std::tie(x, y) > std::make_tuple(1, 1));
    cout << "\n";
}
} // namespace ties

namespace wrappers {

void run() {
    vector<std::reference_wrapper<V2>> r;
    V2 a{1, 2};
    r.push_back(a);
    r.emplace_back(a);
    for (V2 &v : r) v.x++;
    std::reference_wrapper w = a;
    cout << w.get().x;
    cout << "\n";
}
} // namespace wrappers

namespace atomics {
struct T {
    std::atomic<bool> on{true};
    std::atomic<int> n = 0;
    std::atomic<float> f{1};
};

void run() {
    T t;
    t.on = false;
    t.n |= 2;
    cout << t.on << t.n++ << t.f.load(std::memory_order_relaxed);
    cout << "\n";
}
} // namespace atomics

namespace bit_references {
template <class T> struct Grid {
    vector<T> d;
    int w;
    T &operator()(int x, int y) { return d[y * w + x]; }
    decltype(auto) at(int i) { return d[i]; }
    typename vector<T>::reference r(int i) { return d[i]; }
    typename vector<T>::const_reference c(int i) const { return d[i]; }
};

void run() {
    Grid<bool> g{vector<bool>(4), 2};
    g.at(1) = true;
    g.r(2) = true;
    cout << g.d[1] << g.c(2) << g.c(0);
    const auto &cv = g.d;
    cout << cv.front() << cv.back();
    cout << "\n";
}
} // namespace bit_references

namespace callback_overloads {
void on(std::function<void()>) { cout << 0; }
void on(std::function<void(int)>) { cout << 1; }
void r(std::function<int()>) { cout << "i"; }
void r(std::function<string()>) { cout << "s"; }

void run() {
    on([] {});
    on([](int) {});
    on([](auto) {});
    r([] { return 1; });
    r([] { return "a"; });
    cout << "\n";
}
} // namespace callback_overloads

namespace wrapper_overloads {
void a(std::optional<int>) { cout << "o"; }
void a(vector<int>) { cout << "v"; }
void b(std::pair<int, int>) { cout << "p"; }
void b(std::pair<string, string>) { cout << "s"; }
void c(std::shared_ptr<V2>) { cout << 1; }
void c(std::shared_ptr<int>) { cout << 2; }
void d(std::span<const int>) { cout << "i"; }
void d(std::span<const float>) { cout << "f"; }
void e(std::optional<string>) { cout << "S"; }
void e(std::optional<V2>) { cout << "V"; }
void t(std::tuple<int, int>) { cout << "t"; }
void t(std::tuple<string, string>) { cout << "T"; }

void run() {
    a(1);
    b(std::pair{"a", "b"});
    c(std::make_unique<int>());
    d(vector<float>{});
    e(std::optional<const char *>("a"));
    t(std::tuple{"a", "b"});
    cout << "\n";
}
} // namespace wrapper_overloads

int main() {
    friend_instance::run();
    attributes::run();
    opened_members::run();
    braced_arrays::run();
    inherited_by_parameter::run();
    deduced_classes::run();
    pairs::run();
    ties::run();
    wrappers::run();
    atomics::run();
    bit_references::run();
    callback_overloads::run();
    wrapper_overloads::run();
}
