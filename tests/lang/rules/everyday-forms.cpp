// NULL as a number, captures that are shadowed, literals' suffixes, constants from the library, and linkage.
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

namespace null_macro {
struct T {
    unsigned id;
    int w;
};
void f(int) { cout << "int"; }
void g(char *) { cout << "p"; }

void run() {
    char c = NULL;
    int i = NULL;
    T t = {NULL};
    bool b = NULL;
    float z = NULL;
    f(NULL);
    g(NULL);
    int *p = NULL;
    cout << (c == NULL) << i << t.id << b << z << (p == NULL) << (i != NULL);
    std::unique_ptr<int> u = NULL;
    std::function<void()> fn = NULL;
    cout << (u == NULL) << (fn == NULL);
    auto q = i ? p : NULL;
    cout << !q << sizeof(NULL) << "\n";
}
} // namespace null_macro

namespace shadowed_captures {

void run() {
    Loud a(1);
    int x = 1;
    auto f = [=] {
        int a = 2;
        return a + x;
    };
    cout << f();
    auto g = [=] {
        for (auto a : {1, 2}) cout << a;
        return sizeof(a);
    };
    g();
    auto sp = std::make_shared<int>();
    auto h = [=]() {
        auto k = [](int sp) { return sp; };
        return k(1);
    };
    cout << sp.use_count() << "\n";
}
} // namespace shadowed_captures

namespace generic_captures {

void run() {
    Loud a(1);
    auto g = [=](auto x) {
        int a = x;
        for (auto a : {1}) x += a;
        return a + x;
    };
    cout << g(1);
    auto h = [=](auto x) {
        for (int a = 0; a < 1; a++) {
            x += a;
        }
        return a.v + x;
    };
    cout << h(1);
    auto o = [=] {
        return [=] {
            int y = 1, a = 2;
            return a + y;
        }();
    };
    cout << o();
    auto u = [=] { return [=] { return a.v; }(); };
    cout << u() << "\n";
}
} // namespace generic_captures

namespace reference_conversion {
struct W {
    int v;
    operator int &() { return v; }
};

void run() {
    W w{1};
    w += 2;
    ++w;
    w--;
    w *= 3;
    int x = 1;
    auto r = std::ref(x);
    r += 4;
    r++;
    cout << w.v << x << "\n";
}
} // namespace reference_conversion

namespace suffixes {
constexpr unsigned operator""_hash(const char *s, size_t n) {
    unsigned h = 0;
    for (size_t i = 0; i < n; i++) h = h * 31 + s[i];
    return h;
}
constexpr size_t operator"" _KB(unsigned long long n) { return n * 1024; }

void run() { cout << "abc"_hash << 4_KB << "\n"; }
} // namespace suffixes

namespace constants {
constexpr std::array<V2, 2> dirs = {{{1, 0}, {0, 1}}};
constexpr auto sq = [] {
    std::array<int, 5> a{};
    for (int i = 0; i < 5; i++) a[i] = i * i;
    return a;
}();
struct C {
    int r, g;
    constexpr C(int r, int g) : r(r), g(g) {}
    static const C red;
};
constexpr C C::red{1, 2};
constexpr uint32_t h(std::string_view s) {
    uint32_t x = 0;
    for (char c : s) x = x * 31 + c;
    return x;
}
static_assert(sq[2] == 4);
static_assert(dirs.size() == 2);
static_assert(h("a") == 97);
constexpr std::string_view names[] = {"a", "bc"};
static_assert(names[1].size() == 2);
static_assert(std::max({1, 2, 3}) == 3);
constexpr std::pair<int, int> pp{1, 2};
static_assert(pp.second == 2);

void run() {
    switch (h("ab")) {
    case h("ab"): cout << "y";
    }
    int a[sq[3]];
    cout << sizeof a << C::red.g << "\n";
}
} // namespace constants

namespace library_constants {
constexpr float W = 800, H = W / 2;
constexpr int cols = int(W / 32);
constexpr V2 c{W / 2, H / 2};
constexpr int k = c.x;
int grid[k / 100][cols];
constexpr std::optional<int> o = 3;
static_assert(*o == 3);
constexpr auto t = std::make_tuple(1, 2);
static_assert(std::get<1>(t) == 2);
constexpr int ab = std::abs(-3);
std::array<int, ab> z;
static_assert(std::string_view("ab") == "ab");
constexpr std::array arr{1, 2, 3};
static_assert(arr.back() == 3 && !arr.empty());
constexpr float rt = std::sqrt(4.f);
static_assert(rt == 2);

void run() { cout << sizeof grid << "\n"; }
} // namespace library_constants

namespace aggregates {
struct S {
    string n = "x";
    int hp = 10;
    V2 p{1, 2};
    int a[2] = {};
};
struct Rf {
    const Loud &n;
};

void run() {
    S s{.hp = 3};
    vector<S> v{{"a", 1}, {.n = "b", .p = {.y = 5}}};
    v.emplace_back("c", 2);
    v.push_back({.n = "q"});
    S t("z", 4);
    cout << s.n << v[1].p.x << v[2].p.y << t.hp;
    Rf r(Loud(1));
    cout << "|";
    V2 c = (V2){.x = 1};
    c = {};
    cout << c.x << (int)u8"é"[0] << "\n";
}
} // namespace aggregates

namespace using_chains {
namespace a {
struct T {
    int v = 1;
};
} // namespace a
namespace b {
using namespace a;
}
namespace c {
using namespace b;
}
namespace d {
using namespace c;
}
namespace e {
using namespace d;
}
namespace f {
using namespace e;
}
namespace a::in {
int q = 2;
}
namespace x {
struct Vec {
    int v = 3;
};
} // namespace x
namespace y {
using Vec = x::Vec;
}

void run() {
    {
        using namespace b;
        T t;
        cout << t.v;
    }
    {
        using namespace f;
        T t;
        f::T u;
        cout << t.v << in::q;
    }
    {
        using namespace x;
        using namespace y;
        Vec v;
        cout << v.v;
    }
    cout << "\n";
}
} // namespace using_chains

namespace noexcept_types {
void a() noexcept {}
void b() {}
template <class T> void c(T) noexcept(sizeof(T) == 1) {}
struct S {
    int m() noexcept { return 1; }
    int k() const noexcept { return 2; }
};
template <class F> struct Is { static constexpr int v = 0; };
template <class R, class... A> struct Is<R(A...)> { static constexpr int v = 1; };
template <class R, class... A> struct Is<R(A...) noexcept> { static constexpr int v = 2; };
template <class R> R call(R (*f)()) { return f(); }
template <class R, class C> R mem(R (C::*f)()) { return (C().*f)(); }
void take(void (*)()) { cout << "p"; }
void take(void (*)() noexcept) { cout << "n"; }

void run() {
    cout << std::is_same_v<decltype(a), decltype(b)> << Is<decltype(a)>::v << Is<decltype(b)>::v
         << Is<decltype(c<char>)>::v << Is<decltype(c<int>)>::v;
    void (*p)() = a;
    void (&r)() = a;
    auto q = a;
    int (::noexcept_types::S::*qualified)() = &S::m;
    int (S::*m)() = qualified;
    p = []() noexcept {};
    p = q;
    cout << noexcept(p()) << noexcept(q()) << (p == q);
    call(a);
    take(a);
    take(b);
    (m ? a : b)();
    std::function<void()> f = a;
    f();
    std::function<int(S &)> g = &S::k;
    S s;
    cout << mem(&S::m) << g(s) << "\n";
}
} // namespace noexcept_types

namespace c_linkage {
namespace A {
extern "C" int shared;
extern "C" {
int twice(int);
}
} // namespace A
namespace B {
extern "C" int shared;
extern "C" int twice(int n) { return 2 * n; }
} // namespace B
int A::shared = 1;

void run() {
    A::shared++;
    cout << B::shared << A::twice(2) << "\n";
}
} // namespace c_linkage

namespace default_lambda {
int next(int n = [] {
    static int count;
    return ++count;
}()) {
    return n;
}
template <class T> struct Plain { static constexpr int v = 0; };
template <class T> struct Plain<volatile T> { static constexpr int v = 1; };

void run() {
    next();
    volatile int sink = next();
    sink = sink + 1;
    constexpr auto steps = std::array{1, 2};
    constexpr std::array more{3, 4};
    static_assert(steps[1] + more[0] == 5);
    cout << sink << Plain<int>::v << "\n";
}
} // namespace default_lambda

int main() {
    null_macro::run();
    shadowed_captures::run();
    generic_captures::run();
    reference_conversion::run();
    suffixes::run();
    constants::run();
    library_constants::run();
    aggregates::run();
    using_chains::run();
    noexcept_types::run();
    c_linkage::run();
    default_lambda::run();
}
