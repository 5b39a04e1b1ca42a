#include <algorithm>
#include <iostream>
#include <numeric>
using namespace std;
struct Item { int key, order; };
void print(const vector<int> &v) { for (int x : v) cout << x << ' '; cout << "\n"; }
void print(const vector<Item> &v) { for (auto x : v) cout << x.order << ' '; cout << "\n"; }
bool by_key(const Item &a, const Item &b) { return a.key < b.key; }
int main() {
    vector<Item> items;
    for (int i = 0; i < 60; i++) items.push_back({i * 17 % 7, i});
    auto a = items, b = items, c = items, d = items, e = items;
    sort(a.begin(), a.end(), by_key);
    stable_sort(b.begin(), b.end(), by_key);
    partial_sort(c.begin(), c.begin() + 10, c.end(), by_key);
    nth_element(d.begin(), d.begin() + 30, d.end(), by_key);
    partition(e.begin(), e.end(), [](Item x) { return x.key < 3; });
    for (auto &sorted : {a, b, c, d, e}) print(sorted);
    vector<int> v(8), out;
    iota(v.begin(), v.end(), 1);
    auto odd = [](int x) { return x % 2; };
    cout << accumulate(v.begin(), v.end(), 0) << ' ' << accumulate(v.begin(), v.end(), 1.0, multiplies<double>()) << ' '
         << count_if(v.begin(), v.end(), odd) << all_of(v.begin(), v.end(), odd) << any_of(v.begin(), v.end(), odd)
         << *max_element(v.begin(), v.end()) << find(v.begin(), v.end(), 4) - v.begin() << binary_search(v.begin(), v.end(), 9)
         << *lower_bound(v.begin(), v.end(), 3) << is_sorted(v.begin(), v.end()) << "\n";
    copy_if(v.begin(), v.end(), back_inserter(out), odd);
    transform(v.begin(), v.end(), back_inserter(out), [](int x) { return x / 3; });
    out.erase(unique(out.begin(), out.end()), out.end());
    rotate(out.begin(), out.begin() + 2, out.end());
    replace(out.begin(), out.end(), 1, -1);
    print(out);
    sort(out.rbegin(), out.rend());
    print(out);
    sort(out.begin(), out.end(), less<int>());
    vector<int> both;
    set_intersection(v.begin(), v.end(), out.begin(), out.end(), back_inserter(both));
    merge(v.begin(), v.end(), out.begin(), out.end(), back_inserter(both));
    stable_partition(both.begin(), both.end(), odd);
    print(both);
    int p[] = {1, 2, 2};
    do cout << p[0] << p[1] << p[2] << ' '; while (next_permutation(begin(p), end(p)));
    auto [low, high] = minmax_element(v.begin(), v.end());
    int count = 3, size = 4, left = 5;
    swap(count, size);
    cout << *low << *high << min(2, 3) << max({1, 9, 4}) << clamp(5.f, 0.f, 1.f) << max<float>(1, 2.5f) << gcd(12, 18) << lcm(4, 6)
         << count << size << left << "\n";
}
