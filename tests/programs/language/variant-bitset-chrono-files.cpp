// <variant>, <bitset>, <chrono>, <fstream> and sscanf.
#include <flecs.h>
#include <bitset>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <thread>
#include <variant>
using namespace std::chrono_literals;

template <class... Ts> struct overloaded : Ts... { using Ts::operator()...; };
template <class... Ts> overloaded(Ts...) -> overloaded<Ts...>;
struct Walk { float speed; };
struct Order { std::variant<std::monostate, Walk, std::string, int> what; };

int main() {
    flecs::world world;
    world.entity().set<Order>({Walk{2}});
    world.entity().set<Order>({"wait for the signal, and then run"}).add(flecs::Final);
    world.entity().set<Order>({});
    world.each([](Order &order) {
        std::visit(overloaded{[](Walk w) { std::cout << "walk " << w.speed; }, [](const std::string &s) { std::cout << s; }, [](auto) { std::cout << "other"; }}, order.what);
        order.what = 3;
        std::cout << ' ' << order.what.index() << std::get<3>(order.what) << !std::get_if<Walk>(&order.what) << '\n';
    });
    std::variant<int, double, bool> a = 1.5, b = true;
    std::cout << a.index() << b.index() << (a == b) << (a < b) << (a != b) << std::holds_alternative<bool>(b) << sizeof a << '\n';
    std::cout << std::visit([](auto x, auto y) { return double(x + y); }, a, b) << '\n';

    std::bitset<70> wide;
    wide.set(69).set(1)[2] = true;
    std::bitset<6> mask("1010");
    std::cout << wide.count() << ' ' << (wide >> 66).to_ulong() << ' ' << ~mask << ' ' << (mask | std::bitset<6>(1)) << ' ' << (mask << 3) << ' ' << mask.test(1) << mask.all() << '\n';

    using namespace std::chrono;
    auto span = 1s + 250ms;
    duration<float> real = span;
    std::cout << span.count() << ' ' << real.count() << ' ' << duration_cast<seconds>(span).count() << ' ' << (span > 1s) << ' ' << (2 * span / 500ms) << ' ' << (1.5s).count() << ' ' << (2min % 7s).count() << ' ' << round<seconds>(2500ms).count() << '\n';
    auto start = steady_clock::now();
    std::this_thread::sleep_for(20ms);
    std::cout << (steady_clock::now() - start >= 20ms) << (start + 1h > steady_clock::now()) << '\n';

    { std::ofstream out("scores.txt"); out << "ann " << 3 << '\n'; }
    std::ofstream more("scores.txt", std::ios::app);
    more << "bob 4" << std::endl;
    std::ifstream in("scores.txt");
    std::string name;
    for (int score; in >> name >> score;) std::cout << name << '=' << score << '\n';
    std::stringstream all;
    all << std::ifstream("scores.txt").rdbuf();
    std::cout << all.str().size() << '\n';

    char word[8], rest[16];
    int n = 0, used = 0;
    float x = 0;
    int count = sscanf(" go 12,0.5 a-b;c", "%7s %d,%f %[^;]%n", word, &n, &x, rest, &used);
    printf("%d %s %d %.1f %s %d %d %d\n", count, word, n, x, rest, used, sscanf("x", "%d", &n), sscanf("", "%d", &n));
}
