void algorithms() {
    std::vector<int> v{1, 2, 3, 4}, o(4);
    std::partial_sum(v.begin(), v.end(), o.begin());
    std::cout << o[3] << std::inner_product(v.begin(), v.end(), o.begin(), 0);
    std::copy_n(v.begin(), 2, o.begin());
    std::copy_backward(v.begin(), v.begin() + 2, o.end());
    std::reverse_copy(v.begin(), v.end(), o.begin());
    std::fill_n(o.begin(), 1, 9);
    std::replace_if(
        o.begin(), o.end(), [](int x) { return x == 1; }, 7);
    std::cout << o[0] << o[3] << std::equal(v.begin(), v.end(), o.begin(), o.end())
              << std::equal(v.begin(), v.end(), v.begin()) << *std::mismatch(v.begin(), v.end(), o.begin()).second
              << std::includes(v.begin(), v.end(), v.begin() + 1, v.end())
              << std::search(v.begin(), v.end(), v.begin() + 2, v.end()) - v.begin()
              << std::none_of(v.begin(), v.end(), [](int x) { return !x; })
              << *std::find_if_not(v.begin(), v.end(), [](int x) { return x < 2; })
              << std::equal_range(v.begin(), v.end(), 2).second - v.begin() << std::minmax({3, 1}).first
              << std::minmax(2, 1).second << std::midpoint(1, 4);
    std::make_heap(v.begin(), v.end());
    std::cout << v[1];
    std::sort_heap(v.begin(), v.end());
    std::transform(v.begin(), v.end(), o.begin(), o.begin(), std::plus<>());
    std::generate_n(o.begin(), 1, [] { return 1; });
    std::deque<int> d;
    std::copy(v.begin(), v.end(), std::front_inserter(d));
    std::set_difference(v.begin(), v.end(), v.begin(), v.begin() + 1, std::back_inserter(d));
    std::cout << d[0] << d.size() << std::ssize(v) << std::empty(v) << *std::data(v) << *std::rbegin(v)
              << *std::cbegin(v);
}

struct B {
    int x = 1;
};
struct D : B {
    int y = 2;
};
struct Del {
    void operator()(int *p) const {
        puts("del");
        delete p;
    }
};
void smart_pointers() {
    std::shared_ptr<B> b = std::make_shared<D>();
    std::cout << std::static_pointer_cast<D>(b)->y << b.use_count();
    std::unique_ptr<int, Del> u(new int(1));
    u.reset();
    std::shared_ptr<int> s(new int(2), [](int *p) {
        puts("sd");
        delete p;
    });
    s.reset(new int(3));
    std::shared_ptr<int> f = std::make_unique<int>(5);
    std::unique_ptr<int> n = nullptr;
    n = std::make_unique<int>();
    n = nullptr;
    std::cout << *s << *f << (n != nullptr) << (s == f);
    std::weak_ptr<int> w = s, w2;
    w2 = w;
    if (auto l = w2.lock()) std::cout << l.use_count();
    std::vector<std::reference_wrapper<int>> r{*s};
    r[0].get()++;
    int &ri = r[0];
    std::cout << ri;
    std::shared_ptr<void> v = s;
    std::cout << v.use_count();
}

void tuples() {
    std::tuple<int> one{1};
    auto t = std::tuple{1, 2.0};
    std::tuple<long, float> c = t;
    int a;
    std::tie(a) = one;
    auto &[x, y] = t;
    x = 5;
    std::pair<int, int> p;
    std::tie(p.first, p.second) = std::make_pair(3, 4);
    std::swap(p.first, p.second);
    std::map<std::tuple<int, int>, int> m;
    m[{1, 2}] = 3;
    std::set<std::pair<int, int>> s{{1, 2}};
    auto u = t;
    u = std::make_tuple(7, 1.0);
    std::swap(u, t);
    const auto ct = t;
    auto [k, l] = ct;
    std::cout << std::get<0>(t) << std::get<1>(c) << a << p.first << m.count({1, 2}) << s.contains({1, 2}) << k
              << sizeof t << std::get<0>(p) << (t != u) << std::invoke([](int z) { return z; }, 2)
              << std::hash<std::string>{}("abc") % 1000;
}

int main() {
    for (auto test : {algorithms, smart_pointers, tuples}) {
        test();
        std::cout << "\n";
    }
}
