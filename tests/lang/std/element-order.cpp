// The copies, moves and destructions that containers make, in libstdc++'s order.
#include <cstdio>
#include <map>
#include <vector>
struct Risky {
    int n;
    Risky(int n = 0) : n(n) { printf("C%d ", n); }
    Risky(const Risky &o) : n(o.n) { printf("copy%d ", n); }
    Risky(Risky &&o) : n(o.n) { printf("move%d ", n); }
    Risky &operator=(const Risky &o) { printf("%d=%d ", n, o.n); n = o.n; return *this; }
    Risky &operator=(Risky &&o) { printf("%d<-%d ", n, o.n); n = o.n; return *this; }
    ~Risky() { printf("~%d ", n); }
};
struct Safe {
    int n;
    Safe(int n) : n(n) {}
    Safe(const Safe &o) : n(o.n) { printf("copy%d ", n); }
    Safe(Safe &&o) noexcept : n(o.n) { printf("move%d ", n); }
    ~Safe() { printf("~%d ", n); }
};
#define STEP(...) __VA_ARGS__; puts("")
int main() {
    STEP(std::vector<Risky> v; v.push_back(1); v.emplace_back(2); v.push_back(v[0]));
    STEP(v.insert(v.begin(), Risky(4)));
    STEP(v.insert(v.begin() + 1, Risky(5)));
    STEP(v.insert(v.begin() + 1, v[3]));
    STEP(v.erase(v.begin() + 2));
    STEP(v.resize(2); v.resize(3); v.resize(10));
    STEP(std::vector<Risky> w = {6, 7});
    STEP(v = w);
    STEP(w = std::move(v));
    STEP(std::swap(w[0], w[1]));
    STEP(std::vector<Safe> s; for (int i = 1; i < 4; i++) s.emplace_back(i));
    STEP(std::map<int, Risky> m; m[2] = Risky(2); m.emplace(1, 1); m.insert({3, Risky(3)}); m.try_emplace(4, 4));
    STEP(m.erase(2); m.clear());
    STEP(std::optional<Risky> o; o = Risky(8); o = Risky(9); o.reset());
    STEP(auto p = std::make_pair(Risky(1), 2));
    STEP(std::function<int()> f = [r = Risky(5)] { return r.n; }; auto g = f; f = nullptr);
}
