// Captures, generic lambdas, function pointers and std::function.
#include <functional>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

int add(int a, int b) { return a + b; }
double add(double a, double b) { return a + b + 0.5; }
int negate(int a) { return -a; }
using Unary = int (*)(int);
typedef void (*Action)();
int twice(int (*f)(int), int x) { return f(f(x)); }
Unary choose(bool first) { return first ? negate : [](int x) { return x * x; }; }
auto counter(int start) { return [start]() mutable { return start++; }; }

struct Scene {
    int scale = 3;
    int scaled(int x) const { return x * scale; }
    void run() {
        auto a = [this](int x) { return scaled(x) + scale; };
        auto b = [&] { scale++; };
        auto c = [*this] { return scale; };
        auto d = [=] { return [=] { return scale; }(); };
        b();
        std::cout << a(2) << " " << c() << " " << d() << "\n";
    }
};

int main() {
    int x = 1, y = 2;
    const int limit = 4;
    auto by_value = [=] { return x + y; };
    auto by_ref = [&] { return x + y; };
    auto mixed = [&, y](int k) { x += k; return y; };
    auto bare = [] { int room[limit] = {}; return limit + room[3]; };
    x = 10; y = 20;
    std::cout << by_value() << " " << by_ref() << " " << mixed(5) << " " << x << " " << bare() << "\n";
    auto next = counter(5), other = next;
    next();
    std::cout << next() << other() << "\n";
    auto show = [&](const auto &v, auto sep) { std::cout << v << sep << y; };
    show(1, ' '); show("two", ", "); show(std::string("three"), '\n');
    auto fact = [](auto &&self, int n) -> int { return n ? n * self(self, n - 1) : 1; };
    std::function<int(int)> fib = [&fib](int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); };
    std::cout << fact(fact, 5) << " " << fib(12) << "\n";
    auto owner = [p = std::make_unique<int>(7), &alias = x] { return *p + alias; };
    auto curry = [](auto a) { return [a](auto b) { return a + b; }; };
    std::cout << owner() << " " << curry(1)(2.5) << " " << curry(std::string("a"))("b") << "\n";
    int (*sum)(int, int) = add;
    Unary table[] = {negate, &negate, [](int v) { return v + 1; }, [](auto v) { return v * 3; }};
    Action nothing = nullptr;
    for (auto f : table) std::cout << f(2) << " ";
    std::cout << sum(1, 2) << (*sum)(3, 4) << twice(choose(false), 3) << twice(negate, 3) << !nothing << (table[0] == table[1]) << "\n";
    std::vector<std::function<int()>> later;
    for (int i = 0; i < 3; i++) later.push_back([i] { return i * i; });
    for (auto &f : later) std::cout << f();
    auto pick = [&]() -> int & { return x; };
    pick() = [](int a = 6) { return a; }();
    int values[2] = {1, 2};
    auto copied = [values] { return values[1]; };
    values[1] = 5;
    auto plus = +[](int v) { return v + 100; };
    std::cout << " " << x << copied() << plus(1) << "\n";
    Scene{}.run();
}
