// Members, inheritance, access, operators and conversions.
#include <iostream>
#include <string>

namespace geo {
struct Vec {
    float x = 0, y = 0;
    Vec operator+(const Vec &o) const { return {x + o.x, y + o.y}; }
    Vec operator-() const { return {-x, -y}; }
    Vec &operator+=(Vec o) { x += o.x; y += o.y; return *this; }
    float &operator[](int i) { return i ? y : x; }
    float operator[](int i) const { return i ? y : x; }
    friend bool operator==(const Vec &a, const Vec &b) { return a.x == b.x && a.y == b.y; }
    static Vec unit() { return Vec{1, 1}; }
    static const Vec zero;
};
const Vec Vec::zero{};
Vec operator*(float k, Vec v) { return {k * v.x, k * v.y}; }
std::ostream &operator<<(std::ostream &out, const Vec &v) { return out << "(" << v.x << ", " << v.y << ")"; }
float length2(Vec v) { return v.x * v.x + v.y * v.y; }
} // namespace geo

class Counter {
public:
    Counter() : Counter(1) { label += "!"; }
    explicit Counter(int step);
    ~Counter();
    Counter &operator++() { value += step; return *this; }
    Counter operator++(int) { Counter old = *this; ++*this; return old; }
    int operator()(int times = 1) const { calls++; return value * times; }
    explicit operator bool() const { return value > 0; }
    operator std::string() const;
    int get() const;
    static int made;
    static constexpr int limit = 3;
    inline static std::string kind = "counter";
    friend void reset(Counter &c);
    friend class Inspector;
    enum Mode { Up, Down };
    struct Stats { int calls; };
    Stats stats() const { return {calls}; }

protected:
    int value = 0;

private:
    int step;
    mutable int calls = 0;
    std::string label{"c"};
};
int Counter::made = 0;
Counter::Counter(int step) : step(step) { made++; }
Counter::~Counter() {}
Counter::operator std::string() const { return label + std::to_string(value); }
int Counter::get() const { return value; }
void reset(Counter &c) { c.value = 0; }
class Inspector { public: static int step(const Counter &c) { return c.step; } };

struct Doubler : Counter {
    using Counter::Counter;
    int extra = 7;
    int get() const { return 2 * Counter::get() + value + extra; }
};

struct Meters {
    double value;
    Meters(double v) : value(v) {}
    operator double() const { return value; }
};
struct Handle {
    geo::Vec *p;
    geo::Vec *operator->() const { return p; }
    geo::Vec &operator*() const { return *p; }
};
struct Range {
    struct Iterator {
        int i;
        int operator*() const { return i; }
        void operator++() { i++; }
        bool operator!=(Iterator o) const { return i != o.i; }
    };
    int n;
    Iterator begin() const { return {0}; }
    Iterator end() const { return {n}; }
};
struct Builder {
    int total = 0;
    Builder &add(int n) & { total += n; return *this; }
    Builder add(int n) && { total += 10 * n; return *this; }
};
struct Node { int value; Node *next = nullptr; };
struct Ref { int &target; const int fixed; };
typedef struct { int a, b; } Plain;

int main() {
    geo::Vec a{1, 2}, b = {.y = 5};
    a += b + -geo::Vec::unit();
    a[0] = 4;
    std::cout << a << 2 * a << (a == b) << length2(a) << geo::Vec::zero[1] << "\n";
    Counter c, d(5);
    ++c; d++;
    std::string text = c;
    std::cout << text << " " << d(3) << d() << d.stats().calls << Counter::made << c.limit << Counter::kind << Counter::Down << Inspector::step(d) << "\n";
    reset(c);
    if (!c && d) std::cout << "reset\n";
    Doubler e(4);
    ++e;
    Counter &base = e;
    std::cout << e.get() << " " << base.get() << " " << e.Counter::get() << " " << static_cast<Doubler &>(base).extra << "\n";
    Meters m = 2;
    m = m * 3 + 1;
    std::cout << m << " " << (m > 5) << " " << int(m) << "\n";
    Handle h{&a};
    h->x = 9;
    std::cout << *h << "\n";
    for (int i : Range{3}) std::cout << i;
    Builder builder;
    std::cout << " " << builder.add(1).add(2).total << " " << Builder().add(1).add(2).total << "\n";
    Node *head = nullptr;
    for (int i = 0; i < 3; i++) head = new Node{i, head};
    while (head) { Node *next = head->next; std::cout << head->value; delete head; head = next; }
    int x = 1;
    Ref r{x, 2};
    r.target += r.fixed;
    struct Local { int twice(int n) { return n * 2; } } local;
    Plain p = {3};
    struct Plain_user { Plain p; } user{1, 2};
    std::cout << " " << x << local.twice(4) << p.a << p.b << user.p.b << "\n";
}
