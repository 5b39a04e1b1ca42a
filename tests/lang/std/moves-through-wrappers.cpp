// What is taken out of a temporary tuple, optional or variant is moved, and so is a map's key.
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

namespace from_temporaries {

void run() {
    std::tuple<Loud, int> t;
    Loud a = std::get<0>(std::move(t));
    cout << "\n";
    std::optional<Loud> o(std::in_place, 3);
    Loud b = *std::move(o);
    Loud c = std::move(o).value();
    cout << "\n";
    std::variant<int, Loud> v = Loud(2);
    Loud d = std::get<Loud>(std::move(v));
    cout << "\n";
}
} // namespace from_temporaries

namespace move_only {
std::optional<std::unique_ptr<int>> mk() { return std::make_unique<int>(3); }
std::tuple<std::unique_ptr<int>, int> mt() { return {std::make_unique<int>(4), 1}; }

void run() {
    auto p = *mk();
    auto q = mk().value();
    auto r = std::get<0>(mt());
    std::unique_ptr<int> s;
    int i;
    std::tie(s, i) = mt();
    auto t = mt();
    t = mt();
    cout << *p << *q << *r << *s;
    std::apply([](std::unique_ptr<int> a, int) { cout << *a; }, mt());
    auto w = mk().value_or(nullptr);
    cout << "\n";
}
} // namespace move_only

namespace map_keys {

void run() {
    std::map<string, int> m;
    string k = "hello";
    m[std::move(k)] = 1;
    cout << k.size();
    k = "x";
    m.try_emplace(std::move(k), 2);
    cout << k.size();
    k = "y";
    m.insert_or_assign(std::move(k), 2);
    cout << k.size();
    k = "z";
    m.insert({std::move(k), 1});
    cout << k.size() << "\n";
    std::map<int, Loud> n;
    n.insert({1, Loud(1)});
    cout << "|";
    n.insert(std::make_pair(2, Loud(2)));
    cout << "|";
    n.emplace(3, 3);
    cout << "|";
    n[4] = Loud(4);
    cout << "|";
    n.emplace(std::piecewise_construct, std::forward_as_tuple(5), std::forward_as_tuple(5));
    cout << "\n";
}
} // namespace map_keys

namespace deque_middle {

void run() {
    std::deque<Loud> d;
    for (int i = 0; i < 6; i++) d.emplace_back(i);
    cout << "|";
    Loud *p = &d[0];
    d.erase(d.begin() + 1);
    cout << "|";
    d.erase(d.begin() + 3);
    cout << "|";
    d.insert(d.begin() + 1, Loud(9));
    cout << "|";
    d.emplace(d.begin() + 4, 8);
    cout << "|";
    d.erase(d.begin() + 1, d.begin() + 3);
    for (auto &n : d) cout << n.v;
    cout << "\n";
}
} // namespace deque_middle

namespace deque_sides {

void run() {
    for (int n = 2; n < 7; n++)
        for (int i = 0; i < n; i++)
            for (int k = 1; i + k <= n && k < 4; k++) {
                std::deque<Loud> d(n);
                if (k == 1)
                    d.erase(d.begin() + i);
                else
                    d.erase(d.begin() + i, d.begin() + i + k);
                d.emplace(d.begin() + std::min<int>(i, d.size()), 1);
                cout << "\n";
            }
    cout << "\n";
}
} // namespace deque_sides

namespace rotation {

void run() {
    vector<Loud> v;
    v.reserve(20);
    for (int i = 0; i < 7; i++) v.emplace_back(i);
    cout << "\n";
    std::rotate(v.begin(), v.begin() + 2, v.end());
    cout << "\n";
    std::rotate(v.begin(), v.begin() + 1, v.end());
    cout << "\n";
}
} // namespace rotation

int main() {
    from_temporaries::run();
    move_only::run();
    map_keys::run();
    deque_middle::run();
    deque_sides::run();
    rotation::run();
}
