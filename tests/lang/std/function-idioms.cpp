struct Foo {
    int v;
};
void take(std::function<void(const Foo &)> f = nullptr) {
    if (f) f({1});
}
void ov(std::function<void(int)> f) { f(1); }
void ov(std::function<void(int, int)> f) { f(1, 2); }
using Cb = std::function<bool(Foo &)>;
struct C {
    Cb cb;
    std::function<int()> g = [] { return 4; };
};
int main() {
    take();
    take([](const Foo &f) { std::cout << f.v; });
    take([](Foo f) { return f.v; });
    ov([](int a) { std::cout << a; });
    ov([](int a, int b) { std::cout << b; });
    C c{[](Foo &f) { return ++f.v; }};
    Foo f{0};
    std::cout << c.cb(f) << c.g();
    C d = c;
    d.cb = {};
    std::cout << !d.cb;
    std::function<Foo(int)> mk = [](int x) { return Foo{x}; };
    std::cout << mk(3).v;
    std::function<int &(Foo &)> r = [](Foo &x) -> int & { return x.v; };
    r(f) = 9;
    std::cout << f.v;
    std::function<double(double)> sq = sqrtf;
    std::cout << sq(4);
    std::function<void(std::unique_ptr<int>)> up = [](std::unique_ptr<int> p) { std::cout << *p; };
    up(std::make_unique<int>(2));
}
