// Default member values, look-up through namespaces, conversions and everyday idioms.
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdint>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>
using std::vector;
namespace a {
struct T {
    int v = 1;
};
namespace b {
struct T {
    int v = 2;
};
int f(T t) { return t.v; }
int g() { return f({}) + a::T{}.v; }
} // namespace b
int f(T) { return 9; }
} // namespace a
struct V2 {
    float x, y;
    constexpr V2(float x = 0, float y = 0) : x(x), y(y) {}
    constexpr V2 operator*(float k) const { return {x * k, y * k}; }
    static const V2 up;
};
constexpr V2 kGravity{0, -9.8f}, kTwice = kGravity * 2;
inline const V2 V2::up{0, 1};
struct Stats {
    int hp = 10, mp = hp * 2;
    std::string n = "s" + std::to_string(mp);
};
struct Derived : Stats {
    int z;
};
struct Id {
    static inline int next = 0;
    int id = next++;
};
struct NoCopy {
    NoCopy() = default;
    NoCopy(NoCopy &&) = default;
    NoCopy &operator=(NoCopy &&) = default;
    std::unique_ptr<int> p = std::make_unique<int>(3);
};
struct Log {
    const char *n;
    Log(const char *n) : n(n) { std::cout << "<" << n; }
    ~Log() { std::cout << n << ">"; }
    Log &self() { return *this; }
};
struct Mat {
    float m[2][2];
    float *operator[](int i) { return m[i]; }
    float operator()(int r, int c) const { return m[r][c]; }
};
enum Perm { R = 1, W = 2, X = 4 };
enum class Big : uint64_t { A = 1ull << 40, B };
int counter() {
    static int n;
    return ++n;
}
const std::string &longer(const std::string &a, const std::string &b) { return a.size() > b.size() ? a : b; }
struct Fwd;
int use(Fwd *);
struct Fwd {
    int q;
};
int use(Fwd *f) { return f->q; }
struct Cb {
    void (*fn)(void *);
    void *ctx;
    int (*table[2])(int);
};
static int dbl(int x) { return 2 * x; }
class Acc {
    int n = 0;

  public:
    Acc &add(int k) {
        n += k;
        return *this;
    }
    int operator*() const { return n; }
    bool operator<(const Acc &o) const { return n < o.n; }
    friend std::ostream &operator<<(std::ostream &o, const Acc &a);
    static Acc of(int k) {
        Acc a;
        a.n = k;
        return a;
    }
};
std::ostream &operator<<(std::ostream &o, const Acc &a) { return o << "acc" << a.n; }
std::tuple<int, float, std::string> tup() { return {1, 2.5f, "t"}; }
void byarr(int m[][2], int rows) { std::cout << m[rows - 1][1]; }
vector<int> squares(int n) {
    vector<int> r;
    for (int i = 0; i < n; ++i) r.push_back(i * i);
    return r;
}
struct Conv {
    operator int() const { return 4; }
    operator const char *() const { return "cv"; }
};
struct ByRef {
    int v = 1;
    operator int &() { return v; }
};
void inc(int &x) { ++x; }
int main() {
    std::cout << a::b::g() << f(a::T{}) << f(a::b::T{}) << kTwice.y << V2::up.y << "\n";
    Stats s{3};
    Derived d{{1, 2}, 7};
    Derived d2{};
    std::cout << s.mp << s.n << d.n << d.z << d2.hp << d2.z << "\n";
    Id ids[3];
    vector<Id> vi(2);
    const int first = Id{}.id;
    std::cout << ids[2].id << vi[1].id << first << "\n";
    vector<NoCopy> nc;
    nc.emplace_back();
    nc.push_back(NoCopy{});
    NoCopy m = std::move(nc[0]);
    std::cout << *m.p << !nc[0].p << "\n";
    Log("a").self(), Log("b");
    {
        Log c("c");
        if (Log("d").n) std::cout << "!";
        for (Log l("e");;) {
            Log f{"f"};
            break;
        }
    }
    std::cout << "\n";
    Mat mt{{{1, 2}, {3, 4}}};
    mt[1][0] = 9;
    std::cout << mt(1, 0) << mt(0, 1) << "\n";
    int perm = R | X;
    perm &= ~R;
    Perm p = static_cast<Perm>(perm | W);
    std::cout << p << (uint64_t)Big::B << bool(p & W) << "\n";
    std::cout << counter() << counter() << longer("ab", "abc") << "\n";
    printf("%d %d %d\n", counter(), counter(), counter());
    fflush(stdout);
    Fwd fw{5};
    int hits = 0;
    Cb cb{[](void *c) { ++*static_cast<int *>(c); }, &hits, {dbl, nullptr}};
    cb.fn(cb.ctx);
    std::cout << use(&fw) << hits << cb.table[0](4) << "\n";
    std::set<Acc> sa{Acc::of(2), Acc().add(1)};
    for (auto &x : sa) std::cout << x << *x;
    std::cout << std::max(Acc::of(1), Acc::of(3)) << "\n";
    auto [i, fl, st] = tup();
    int j;
    std::tie(j, std::ignore, st) = tup();
    auto lam = [&, i = i] { return i + j; };
    std::cout << lam() << fl << st << "\n";
    int grid[2][2] = {1, 2, 3, 4};
    byarr(grid, 2);
    for (int q : squares(4)) std::cout << q;
    std::cout << squares(5).back() << *--squares(3).end() << "\n";
    Conv cv;
    int ci = cv;
    const char *cs = cv;
    ByRef br;
    inc(br);
    std::cout << ci << cs << br.v << br + 1 << "\n";
    std::cout << std::fixed << std::setprecision(2) << 1 / 3.f << std::setw(5) << INT_MAX % 7 << ' ' << -7 / 2 << ' '
              << 1e3 << ' ' << 'a' + 1 << ' ' << 10u - 11 << ' ' << 0b101 << 1'000 << '\n';
    char buf[] = "a,b";
    char *w = buf;
    while (*w) {
        if (*w == ',')
            *w++ = ';';
        else
            w++;
    }
    std::cout << buf << sizeof buf << w - buf << &buf[2] << "\n";
    std::string acc;
    auto add = [&acc](auto &&x, const char *sep = " ") -> void {
        std::ostringstream o;
        o << x << sep;
        acc += o.str();
    };
    add(1);
    add(Acc::of(2), "|");
    std::cout << acc << "\n";
    unsigned n = 3;
    while (n-- > 0) std::cout << n;
    size_t z = 0;
    std::cout << (z - 1 > 0) << std::accumulate(grid[0], grid[0] + 2, 0.5, [](double a, int b) { return a + b; })
              << "\n";
    struct P {
        int x, y;
    };
    vector<P> ps{{2, 1}, {1, 2}};
    std::sort(begin(ps), end(ps), [](const auto &l, const auto &r) { return l.x < r.x; });
    auto [x, y] = ps.front();
    std::cout << x << y;
    const P *best = nullptr;
    for (const P &q : ps)
        if (!best || q.y < best->y) best = &q;
    std::cout << (best - ps.data()) << (best ? best->x : -1) << "\n";
    switch (char c = 'b') {
    case 'a':
    case 'b': {
        int t = c;
        std::cout << t;
    }
        [[fallthrough]];
    default: std::cout << "d";
    }
    std::function<void()> fn;
    if (!fn) fn = [n = 0]() mutable { std::cout << ++n; };
    fn();
    fn();
    auto copy = fn;
    copy();
    fn = nullptr;
    std::cout << (fn == nullptr) << "\n";
    std::array<int, 3> la{1, 2, 3};
    static_assert(la.size() == 3);
    int arr[3];
    int c2[std::size(arr)];
    std::cout << sizeof c2 << "\n";
}
