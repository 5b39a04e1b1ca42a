// Nested, recursive and local types, and declarations that read like expressions.
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>
struct Tree {
    std::string name;
    std::vector<Tree> kids;
    std::map<std::string, int> tags = {{"a", 1}, {"b", 2}};
    std::function<void(Tree &)> visit;
    std::unique_ptr<int> p() const { return nullptr; }
    int count() const {
        int n = 1;
        for (auto &k : kids) n += k.count();
        return n;
    }
};
struct List {
    int v;
    std::unique_ptr<List> next;
};
struct Grid {
    static constexpr int W = 3, H = 2;
    std::array<std::array<int, W>, H> c{};
    int &at(int x, int y = H - 1) { return c[y][x]; }
    auto size() const { return W * H; }
    struct Cell {
        int v = W;
        enum class K { A, B } k = K::B;
    };
    Cell cell;
    static int helper(int a) { return a + other(); }

  private:
    static int other() { return 1; }
};
class Outer {
  public:
    class Inner;
    Inner *make();

  private:
    int secret = 4;
};
class Outer::Inner {
  public:
    int peek(Outer &o) { return o.secret; }
};
Outer::Inner *Outer::make() { return new Inner; }
struct Cmp {
    bool operator()(int a, int b) const { return a > b; }
};
struct Key {
    int a, b;
    bool operator<(const Key &o) const { return a < o.a || (a == o.a && b < o.b); }
};
enum State : unsigned char { Idle, Run, Count };
const char *const names[Count] = {"idle", "run"};
State &operator++(State &s) { return s = State(s + 1); }
static std::vector<std::string> logs;
static inline void say(const std::string &s = "dflt") { logs.push_back(s); }
std::pair<int, std::string> two() { return {1, "x"}; }
struct Timer {
    float t{}, max{1.5f};
    bool done() const noexcept { return t >= max; }
};
struct Base {
  protected:
    int hp;

  public:
    explicit Base(int h) : hp{h} {}
    int get() const { return hp; }
};
struct Mid final : public Base {
    Mid() : Base(5) { hp *= 2; }
};
struct Str {
    char *d;
    Str(const char *s = "") : d(new char[strlen(s) + 1]) { strcpy(d, s); }
    Str(const Str &o) : Str(o.d) {}
    Str &operator=(Str o) {
        std::swap(d, o.d);
        return *this;
    }
    ~Str() { delete[] d; }
};
struct HasStr {
    Str s;
    int n;
};
[[nodiscard]] static auto lerp(float a, float b, float t) noexcept -> float { return a + (b - a) * t; }
int (*getfn(int))(int) {
    return [](int x) { return x + 1; };
}
void out(int *const *pp, size_t n, unsigned = 0) { std::cout << **pp << n; }
struct Dflt {
    Dflt(std::string s = "abc") : s(s) {}
    std::string s;
};
int main() {
    Tree t{"r", {{"a", {}}, {"b", {{"c"}}}}};
    t.visit = [](Tree &x) { std::cout << x.name; };
    t.visit(t);
    std::cout << t.count() << t.tags["b"] << "\n";
    auto l = std::make_unique<List>();
    l->next.reset(new List{3, nullptr});
    std::cout << l->v << l->next->v << "\n";
    Grid g;
    g.at(1) = 5;
    std::cout << g.c[1][1] << g.size() << g.cell.v << (g.cell.k == Grid::Cell::K::B) << Grid::helper(1) << "\n";
    Outer o;
    auto *in = o.make();
    std::cout << in->peek(o) << "\n";
    delete in;
    std::vector<int> v{3, 1, 2};
    std::sort(v.begin(), v.end(), Cmp());
    std::sort(v.begin(), v.end(), Cmp{});
    for (size_t i = 0; i < v.size(); ++i) std::cout << v[i];
    std::map<Key, int> m;
    m[{1, 2}] = 3;
    m[Key{0, 5}]++;
    for (auto &&[k, val] : m) std::cout << k.a << val;
    for (State s = Idle; s < Count; ++s) std::cout << names[s];
    say();
    say("b");
    std::cout << logs[0] << logs.back() << "\n";
    auto [n, s] = two();
    std::cout << n << s << Timer{2}.done() << Timer().done() << Mid().get() << "\n";
    HasStr h{"hi", 1}, i = h;
    i = h;
    i.s = "yo";
    h = std::move(i);
    std::cout << h.s.d << lerp(0, 10, .25f) << getfn(0)(1) << "\n";
    int x = 3, *p = &x, &r = x, arr[2]{};
    out(&p, sizeof arr);
    std::cout << (x < 4) << (r > 2) << (x < 4 && r > 2) << (float)x / 2 << -x % 2 << (unsigned char)65 << char('a' + x)
              << "\n";
    std::vector<std::vector<int>> vv(2, std::vector<int>(3, x));
    std::vector<std::pair<int, int>>::iterator it;
    std::cout << vv[1][2] << (x >> 1) << "\n";
    std::string str(3, 'z');
    std::string e = x > 2 ? "big" : str;
    std::string f(std::string("a") + "b");
    std::cout << e << f << (x ? "yes" : "no") << "\n";
    std::optional<Timer> ot;
    if (!ot) ot = Timer{1, 2};
    std::cout << ot->max << std::max(1.f, ot->t) << std::abs(-2) << std::sqrt(4.f) << "\n";
    Dflt ds[3] = {};
    Dflt *dn = new Dflt[2];
    std::cout << ds[2].s << dn[1].s;
    delete[] dn;
    const auto k = std::size_t(4);
    int sized[k];
    static_assert(sizeof(sized) == 16);
    assert(k == 4 && "four");
    unsigned long long total{};
    for (auto c : std::string("ab")) total += c;
    std::cout << total << std::endl;
    struct {
        int a;
        float b;
    } anon[] = {{1, 2}, {3, 4}};
    for (const auto &[a, b] : anon) std::cout << a << b;
    using Fn = std::function<int(int, int)>;
    std::map<char, Fn> ops{{'+', [](int a, int b) { return a + b; }}, {'*', std::multiplies<int>()}};
    std::cout << ops['*'](2, 3) << ops.at('+')(1, 1) << "\n";
    if (auto f = m.find({1, 2}); f != m.end()) std::cout << f->second;
    (void)it;
    int y = 4;
    std::cout << y;
    Timer();
    Timer{};
    new (&h.n) int(5);
    std::cout << h.n << "\n";
}
