struct T {
    int v;
    T(int v = 0) : v(v) { printf("C"); }
    T(const T &o) : v(o.v) { printf("c"); }
    T(T &&o) noexcept : v(o.v) { printf("m"); }
    T &operator=(const T &o) {
        v = o.v;
        printf("=");
        return *this;
    }
    T &operator=(T &&o) noexcept {
        v = o.v;
        printf("<");
        return *this;
    }
    ~T() { printf("~"); }
    bool operator<(const T &o) const { return v < o.v; }
};
void special_members() {
    std::vector<T> v(2);
    puts("");
    v.reserve(5);
    puts("");
    v.emplace(v.begin(), 3);
    puts("");
    std::sort(v.begin(), v.end());
    puts("");
    std::vector<T> w(2, T(1));
    puts("");
    std::map<int, T> m;
    m.insert(std::make_pair(1, T()));
    puts("");
    m.insert_or_assign(1, T());
    puts("");
    std::set<T> s;
    s.insert(T(1));
    s.insert(T(1));
    s.emplace(2);
    puts("");
    std::tuple<T, T> t(1, T(2));
    puts("");
    auto sp = std::make_shared<T>(T(1));
    std::list<T> l;
    l.push_back(1);
    std::deque<T> d;
    d.push_back(1);
    puts("");
    w.pop_back();
    w.clear();
    std::reverse(v.begin(), v.end());
    puts("");
    std::pair<T, int> p{T(1), 2};
    std::optional<T> o = T();
    auto o2 = o;
    o = o2;
    puts("");
}

int main() {
    for (auto test : {special_members}) {
        test();
        std::cout << "\n";
    }
}
