// Corners of the common headers that games use.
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

namespace bit_vectors {

void run() {
    vector<bool> v(5);
    auto it = v.begin();
    auto b = *it;
    b = true;
    cout << v[0];
    for (auto x : v) x = true;
    cout << v[3];
    auto c = v[1];
    v[1] = false;
    cout << c;
    std::fill(v.begin(), v.end(), false);
    v.push_back(true);
    cout << std::count(v.begin(), v.end(), true);
    for (auto &&x : v) x = !x;
    for (const auto &x : v) cout << x;
    std::reverse(v.begin(), v.end());
    v.erase(v.begin() + 1);
    v.insert(v.begin(), true);
    vector<vector<bool>> g(2, vector<bool>(3, true));
    g[1][2] = 0;
    cout << (g[0] == g[1]) << v.size();
    std::sort(v.begin(), v.end());
    v[0] = v[1] | v[2];
    cout << *std::find(v.begin(), v.end(), true) << *v.rbegin() << "\n";
}
} // namespace bit_vectors

namespace flags {
enum class F : uint8_t { A = 1, B = 2 };
inline F operator|(F a, F b) { return F(uint8_t(a) | uint8_t(b)); }
inline F &operator|=(F &a, F b) { return a = a | b; }
enum D { L, R, COUNT };
D &operator++(D &d) { return d = D(d + 1); }

void run() {
    F f = F::A;
    f |= F::B;
    cout << +static_cast<std::underlying_type_t<F>>(f);
    for (D d = L; d < COUNT; ++d) cout << d;
    std::array<int, COUNT> a{};
    std::unordered_map<F, string> m{{F::A, "a"}};
    cout << m[F::A] << a.size();
    std::byte b{3};
    b |= std::byte{4};
    b <<= 1;
    cout << std::to_integer<int>(b & std::byte{6}) << "\n";
}
} // namespace flags

namespace event_bus {
struct Ev {
    virtual ~Ev() = default;
};
struct Hit : Ev {
    int d;
    Hit(int d) : d(d) {}
};
struct Bus {
    std::unordered_map<std::type_index, vector<std::function<void(const Ev &)>>> h;
    template <class E, class F> void on(F &&f) {
        h[typeid(E)].push_back([f = std::forward<F>(f)](const Ev &e) { f(static_cast<const E &>(e)); });
    }
    template <class E, class... A> void emit(A &&...a) {
        E e(std::forward<A>(a)...);
        if (auto it = h.find(typeid(E)); it != h.end())
            for (auto &f : it->second) f(e);
    }
    template <class T, class E> void sub(T *o, void (T::*m)(const E &)) {
        on<E>([=](const E &e) { (o->*m)(e); });
    }
};
struct P {
    int hp = 9;
    void hit(const Hit &h) { hp -= h.d; }
};

void run() {
    Bus b;
    P p;
    b.sub(&p, &P::hit);
    b.on<Hit>(std::bind(&P::hit, &p, std::placeholders::_1));
    b.on<Hit>(std::bind_front(&P::hit, &p));
    b.emit<Hit>(2);
    cout << p.hp << "\n";
}
} // namespace event_bus

namespace path_finding {
struct I2 {
    int x, y;
    bool operator==(const I2 &) const = default;
    auto operator<=>(const I2 &) const = default;
};
struct H {
    size_t operator()(const I2 &p) const noexcept { return std::hash<int>()(p.x) ^ (std::hash<int>{}(p.y) << 1); }
};

void run() {
    using E = std::pair<float, I2>;
    std::priority_queue<E, vector<E>, std::greater<E>> q;
    q.emplace(1.f, I2{1, 2});
    q.push({0.5f, {2, 2}});
    auto cmp = [](const I2 &a, const I2 &b) { return a.x > b.x; };
    std::priority_queue<I2, vector<I2>, decltype(cmp)> r(cmp);
    r.push({1, 1});
    std::set<I2, decltype(cmp)> s;
    s.insert({3, 1});
    std::unordered_map<I2, I2, H> from;
    from[{1, 2}] = {0, 0};
    auto [c, p] = q.top();
    cout << c << p.x << from.count({1, 2});
    std::set<std::pair<int, int>> z{{1, 2}};
    z.erase({1, 2});
    cout << "\n";
}
} // namespace path_finding

namespace trimming {

void run() {
    string s = "  Hello, World  ";
    s.erase(s.begin(), std::find_if(s.begin(), s.end(), [](unsigned char c) { return !std::isspace(c); }));
    s.erase(std::find_if(s.rbegin(), s.rend(), [](unsigned char c) { return !std::isspace(c); }).base(), s.end());
    std::transform(s.begin(), s.end(), s.begin(), ::tolower);
    cout << s;
    s.erase(std::remove(s.begin(), s.end(), 'l'), s.end());
    std::erase(s, 'o');
    s.insert(0, 3 - s.size() % 3, '0');
    s.replace(1, 2, 3, 'x');
    s += {'a', 'b'};
    char buf[8] = {};
    s.copy(buf, 3);
    cout << s << buf << s.compare(0, 2, "0xx", 2) << std::to_string(1.5f).substr(0, 3);
    s.append(2, '!');
    s.erase(0);
    s.insert(s.end(), 'a');
    s = s + char(65);
    cout << std::quoted(s) << string("a").capacity() << "\n";
}
} // namespace trimming

namespace string_parts {

void run() {
    string s = "abc";
    s += 66;
    s = s + "x";
    s.insert(0, "q");
    s.erase(0, 1);
    s.replace(0, 0, "z");
    s.assign(3, 'k');
    s.insert(0, 1, 'j');
    cout << s << (s <=> "a" > 0);
    std::string_view v = s;
    cout << v.substr(1).find('k') << string(v, 1, 2) << v.front();
    s.resize(2);
    s += v.substr(0, 1);
    cout << std::stof("1e2") << "\n";
}
} // namespace string_parts

namespace singletons {
template <class T> class S {
  public:
    static T &get() {
        static T t;
        return t;
    }
    S(const S &) = delete;

  protected:
    S() = default;
};
class G : public S<G> {
    friend class S<G>;
    G() { cout << "G"; }

  public:
    int n = 0;
};
class R {
    struct Impl;
    std::unique_ptr<Impl> p;

  public:
    R();
    ~R();
    R(R &&) noexcept;
    int v() const;
};
struct R::Impl {
    int v = 4;
};
R::R() : p(std::make_unique<Impl>()) {}
R::~R() = default;
R::R(R &&) noexcept = default;
int R::v() const { return p->v; }

void run() {
    G::get().n++;
    R r;
    R q(std::move(r));
    static std::once_flag o;
    std::call_once(o, [] { cout << "1"; });
    std::recursive_mutex m;
    std::lock_guard l(m);
    cout << G::get().n << q.v() << "\n";
}
} // namespace singletons

namespace pools {
template <class T, size_t K> struct Pool {
    alignas(T) std::byte b[K * sizeof(T)];
    size_t n = 0;
    template <class... A> T *make(A &&...a) { return std::launder(new (b + sizeof(T) * n++) T{std::forward<A>(a)...}); }
};

void run() {
    Pool<V2, 4> p;
    cout << p.make(1.f, 2.f)->y << std::popcount(7u) << std::countr_zero(8u) << std::bit_ceil(5u)
         << std::has_single_bit(4u) << std::rotl(1u, 2) << std::bit_width(9u) << "\n";
}
} // namespace pools

namespace own_iterators {
struct R {
    int a, b;
    struct It {
        using iterator_category = std::forward_iterator_tag;
        using value_type = int;
        using difference_type = std::ptrdiff_t;
        using pointer = int *;
        using reference = int;
        int i;
        int operator*() const { return i; }
        It &operator++() {
            ++i;
            return *this;
        }
        bool operator==(const It &) const = default;
    };
    It begin() const { return {a}; }
    It end() const { return {b}; }
};

void run() {
    R r{1, 4};
    vector<int> v(r.begin(), r.end());
    cout << *std::next(r.begin()) << std::accumulate(r.begin(), r.end(), 0);
    vector<string> a{"a", "b"}, b;
    b.insert(b.end(), std::make_move_iterator(a.begin()), std::make_move_iterator(a.end()));
    cout << a[0].size();
    std::reverse_iterator<vector<int>::iterator> ri = v.rbegin();
    cout << *ri;
    std::list<int> l{1, 2, 3}, k{7};
    l.splice(l.begin(), l, std::prev(l.end()));
    l.splice(l.end(), k);
    for (int x : l) cout << x;
    cout << "\n";
}
} // namespace own_iterators

namespace algorithms {

void run() {
    vector<int> v{5, 3, 8, 1, 9, 3}, o;
    std::unique_copy(v.begin(), v.end(), std::back_inserter(o));
    std::remove_copy_if(v.begin(), v.end(), std::back_inserter(o), [](int x) { return x > 4; });
    cout << std::transform_reduce(v.begin(), v.end(), 0, std::plus<>(), [](int x) { return x * x; });
    std::adjacent_difference(v.begin(), v.end(), v.begin());
    std::exclusive_scan(v.begin(), v.end(), v.begin(), 0);
    std::for_each_n(v.begin(), 2, [](int x) { cout << x; });
    cout << std::clamp(5, 1, 3, std::less<>()) << std::is_permutation(v.begin(), v.end(), v.begin())
         << std::lerp(0.f, 2.f, .5f) << std::midpoint(1u, 4u) << std::midpoint(4u, 1u)
         << std::accumulate(v.begin(), v.end(), 0, std::bit_or<int>());
    std::shift_left(v.begin(), v.end(), 1);
    for (int x : v) cout << x;
    cout << std::cmp_less(-1, 1u) << "\n";
}
} // namespace algorithms

namespace tuples {
template <class... T> struct L {};
template <class T>
concept Num = std::integral<T> || std::floating_point<T>;

void run() {
    cout
        << std::is_invocable_r_v<
               int,
               int (*)()> << std::is_object_v<int> << std::is_union_v<V2> << std::is_member_function_pointer_v<int> << std::is_same_v<std::common_type_t<int, float, double>, double> << std::alignment_of_v<V2> << std::tuple_size_v<std::array<int, 3>> << std::regular<int>;
    auto t = std::tuple_cat(std::make_tuple(1), std::make_tuple(2.5, 'c'));
    cout << std::get<2>(t) << std::make_from_tuple<V2>(std::tuple{1.f, 2.f}).y;
    std::apply([](auto... x) { ((cout << x), ...); }, std::pair{1, 2});
    cout << std::make_integer_sequence<int, 3>::size() << "\n";
}
} // namespace tuples

namespace type_traits {
union U {
    int a;
};

void run() {
    cout
        << std::is_class_v<
               U> << std::is_empty_v<std::less<int>> << std::is_trivially_copyable_v<std::optional<int>> << std::is_trivially_copyable_v<std::array<int, 2>> << std::is_copy_constructible_v<vector<std::unique_ptr<int>>> << std::is_signed_v<char> << std::numeric_limits<float>::min()
        << std::
               is_copy_assignable_v<const int> << std::is_default_constructible_v<int &> << std::is_trivially_destructible_v<std::optional<int>> << std::is_invocable_v<decltype(&V2::x), V2 &> << std::is_same_v<std::remove_const_t<const int *>, const int *> << std::is_aggregate_v<std::array<int, 1>> << std::is_aggregate_v<std::pair<int, int>> << sizeof(std::function<void()>)
        << sizeof(std::span<int>) << sizeof(std::tuple<>) << "\n";
}
} // namespace type_traits

namespace nothrow_traits {
void a() noexcept {}
void b() {}

void run() {
    cout
        << std::is_same_v<
               decltype(a),
               decltype(b)> << std::is_nothrow_constructible_v<V2> << std::is_nothrow_constructible_v<Loud, Loud> << std::is_nothrow_constructible_v<Loud, int> << std::is_nothrow_destructible_v<Loud> << "\n";
}
} // namespace nothrow_traits

namespace spans {
int sum(std::span<const int> s) {
    int t = 0;
    for (int x : s) t += x;
    return t;
}
void z(std::span<int, 3> s) { s[0] = 7; }

void run() {
    int a[] = {1, 2, 3};
    vector<int> v{4};
    std::array<int, 2> r{5, 6};
    z(a);
    std::span s(v);
    std::span t{a};
    cout << sum(a) << sum(v) << sum(r) << sum({v.begin(), v.end()}) << s.size_bytes() << t.subspan(1).front()
         << std::as_bytes(s).size() << "\n";
}
} // namespace spans

namespace optionals {
std::optional<V2> f(bool b) {
    if (b) return V2{1, 2};
    return {};
}
std::optional<V2> g() { return {{3, 4}}; }

void run() {
    std::optional<int> a;
    a = 3;
    a = {};
    cout << a.has_value() << (a < 2) << (a != std::nullopt) << (std::nullopt == a);
    a = 5;
    cout << (a > 2) << (a >= 5) << (3 < a);
    auto o = std::make_optional<string>(3, 'x');
    cout << *o << f(0).value_or(V2{7, 8}).x << g()->y;
    std::optional<std::reference_wrapper<int>> r = *a;
    r->get()++;
    std::optional<bool> b = false;
    cout << *a << (b == false) << (b ? 1 : 0);
    cout << "\n";
}
} // namespace optionals

namespace smart_pointers {
struct B {
    virtual ~B() {}
};
struct D : B, std::enable_shared_from_this<D> {};

void run() {
    auto d = std::make_shared<D>();
    std::weak_ptr<B> w = d;
    std::weak_ptr<D> wd = d;
    w = wd;
    std::shared_ptr<B> b = d;
    cout << (b == d) << (w.lock() == d) << (nullptr != d);
    std::shared_ptr<void> v = d;
    cout << v.use_count();
    std::shared_ptr<D> e(wd);
    auto arr = std::make_shared<int[]>(3);
    cout << arr[1];
    std::unique_ptr<B> u;
    u = std::make_unique<D>();
    vector<std::unique_ptr<B>> vs;
    vs.emplace_back(new D);
    std::erase_if(vs, [&](auto &p) { return p.get() == u.get(); });
    std::set<std::shared_ptr<B>> s{b};
    auto b2 = std::shared_ptr<B>(std::move(d));
    cout << !d;
    std::shared_ptr<B> b3 = std::move(e);
    cout << !e << b.use_count() << "\n";
}
} // namespace smart_pointers

namespace clocks {
using namespace std::chrono_literals;

void run() {
    using C = std::chrono::high_resolution_clock;
    auto t = C::now();
    std::chrono::duration<float> d = 16ms;
    auto ms = std::chrono::time_point_cast<std::chrono::milliseconds>(t);
    auto tt = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    C::time_point z = C::time_point::min();
    cout << d.count() << (t != z) << "\n";
}
} // namespace clocks

namespace moved_streams {

void run() {
    std::istringstream in("3 4\n#.#\nname: bob,7");
    int w, h;
    in >> w >> h >> std::ws;
    string l;
    std::getline(in, l);
    std::ostringstream o;
    o << std::setw(5) << std::setfill('0') << w << std::fixed << std::setprecision(1) << 2.55f << (uint8_t)65
      << (unsigned short)3;
    cout << o.str();
    std::stringstream a;
    a << "x";
    std::stringstream b(std::move(a));
    cout << b.str();
    cout << "\n";
}
} // namespace moved_streams

namespace library_exceptions {
struct My : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void run() {
    try {
        throw My("a");
    } catch (const std::exception &e) {
        cout << e.what();
    }
    try {
        std::stof("1e99");
        cout << "no";
    } catch (std::out_of_range &) {
        cout << "F";
    }
    cout << "\n";
}
} // namespace library_exceptions

int main() {
    bit_vectors::run();
    flags::run();
    event_bus::run();
    path_finding::run();
    trimming::run();
    string_parts::run();
    singletons::run();
    pools::run();
    own_iterators::run();
    algorithms::run();
    tuples::run();
    type_traits::run();
    nothrow_traits::run();
    spans::run();
    optionals::run();
    smart_pointers::run();
    clocks::run();
    moved_streams::run();
    library_exceptions::run();
}
