// Namespaces, enums, constants, aliases, overloads, bindings and layout.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <map>
#include <string>

namespace game::units { struct Tank { int armor = 3; }; inline namespace v2 { int version = 2; } }
namespace gu = game::units;
namespace { int hidden = 4; }
namespace game { namespace units { int more() { return version + ::hidden; } } }
using std::cout, std::string;
using namespace std;

enum Color { Red, Green = 5, Blue };
enum class Flags : uint8_t { None, A = 1 << 0, B = 1 << 1, Both = A | B };
constexpr Flags operator|(Flags a, Flags b) { return Flags(uint8_t(a) | static_cast<uint8_t>(b)); }
enum { Anonymous = 9 };

constexpr int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
constexpr int sum_to(int n) { int s = 0; for (int i = 1; i <= n; i++) s += i; return s; }
struct Size { int w, h; constexpr int area() const { return w * h; } };
constexpr Size screen{4, 3};
constexpr const char *names[] = {"zero", "one"};
static_assert(factorial(4) == 24 && screen.area() == 12, "constants");
extern int later;
int later = 11;
static const float pi = 3.14159f;

void f(int) { cout << "int "; }
void f(long) { cout << "long "; }
void f(double) { cout << "double "; }
void f(bool) { cout << "bool "; }
void f(const char *) { cout << "chars "; }
void f(const string &) { cout << "string& "; }
void f(string &&) { cout << "string&& "; }
void f(Color) { cout << "Color "; }
void g(int &) { cout << "ref "; }
void g(const int &) { cout << "const "; }
int defaults(int a, int b = later * 2, Size s = {1, 2});
int defaults(int a, int b, Size s) { return a + b + s.h; }
auto trailing(int a) -> decltype(a * 1.0) { return a / 2.0; }
int total(const int (&values)[3]) { return values[0] + values[1] + values[2]; }
int first(const int values[]) { return *values; }

struct Empty {};
struct Padded { char c; double d; short s; };
struct Tail : Empty { int i; char c; };
struct Sub : Tail { char d; };
union Bits { float f; uint32_t u; };
struct Tagged { int tag; union { int i; float f; }; };
struct Named { char name[8]; int scores[3]; Size size; };

int main() {
    gu::Tank tank;
    cout << tank.armor << gu::more() << Blue << Anonymous << int(Flags::A | Flags::B) << (Flags::Both == (Flags::A | Flags::B)) << "\n";
    int table[factorial(3)], other[sum_to(4)];
    array<int, screen.w> row{};
    cout << sizeof table << " " << sizeof(other) / sizeof(other[0]) << " " << row.size() << names[1] << pi << "\n";
    string s = "s";
    int n = 1; const int k = 2; short h = 3;
    f(1); f(1L); f(1.f); f(true); f("x"); f(s); f(s + s); f(Red); f(h); f('c'); f(&n); f(Anonymous); g(n); g(k); g(3);
    int three[] = {1, 2, 3};
    cout << "\n" << defaults(1) << " " << defaults(1, 2, {3, 4}) << " " << trailing(3) << total(three) << first(three) << "\n";
    cout << sizeof(Empty) << sizeof(Padded) << alignof(Padded) << offsetof(Padded, s) << sizeof(Tail) << sizeof(Sub) << sizeof(Flags) << sizeof(Color) << sizeof(void *) << sizeof(Tagged) << "\n";
    Bits bits{1.0f};
    Tagged tagged{1, {5}};
    tagged.i++;
    cout << bits.u << " " << tagged.i << "\n";
    Named a = {"ann", {1, 2}, 3, 4}, b = a;
    strcpy(b.name, "bo");
    cout << a.name << b.name << b.scores[1] << b.scores[2] << b.size.h << "\n";
    auto [w, height] = screen;
    auto &[x, y, z] = three;
    y = 20;
    map<string, Size> sizes{{"b", {1, 2}}, {"a", {3, 4}}};
    for (const auto &[key, size] : sizes) cout << key << size.area();
    decltype(n) copy = n;
    decltype((n)) alias = n;
    alias++;
    const int *const pointer = &n, **indirect = const_cast<const int **>(&pointer);
    void *raw = &n;
    cout << w << height << three[1] << copy << **indirect << *static_cast<int *>(raw) << int(*reinterpret_cast<unsigned char *>(&n)) << "\n";
    int *heap = new int[n + 1]{7}, (*rows)[2] = new int[n][2]();
    unsigned long long wide = 1; long unsigned int odd = 2; signed char tiny{-3};
    cout << heap[0] << heap[2] << rows[1][1] << wide + odd + tiny << "\n";
    delete[] heap;
    delete[] rows;
}
