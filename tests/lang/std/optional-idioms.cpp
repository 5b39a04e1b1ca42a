struct A {
    int v;
    A(int v) : v(v) {}
};
struct B {
    std::optional<A> a;
    std::optional<std::vector<int>> v;
    std::shared_ptr<int> p = std::make_shared<int>(2);
    std::pair<int, std::string> q;
    std::tuple<int, float> t;
};
std::optional<int> f(bool b) { return b ? std::optional<int>(1) : std::nullopt; }
std::optional<std::pair<int, int>> g() { return {{1, 2}}; }
std::optional<int> h() { return {}; }
std::tuple<std::string, std::unique_ptr<int>> u() { return {"a", std::make_unique<int>(3)}; }
int main() {
    B b;
    b.a.emplace(3);
    b.v = {1, 2};
    B c = b;
    std::cout << c.a->v << c.v->size() << c.p.use_count() << c.q.first << std::get<1>(c.t) << f(true).value()
              << g()->second << h().has_value() << (f(1) > 0) << (1 == f(1));
    auto [s, p] = u();
    std::cout << *p;
    std::optional<float> of = 1;
    std::optional o2 = 2;
    std::optional<long> ol = o2;
    std::cout << *of << *ol;
    c.q = {1, "x"};
    c.q = std::make_pair(2, "y");
    c.t = {1, 2.f};
    std::cout << c.q.second << (c.q == std::make_pair(2, std::string("y")));
}
