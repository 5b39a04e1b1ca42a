// What C++20 adds that scenarios use, and the rarer corners of declarations.
#include <cstdarg>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

using namespace std::string_literals;

struct Base {
    int id;
    bool operator==(const Base &) const = default;
};
struct Item : Base {
    std::string name;
    int slots[2];
    bool operator==(const Item &) const = default;
};
struct Pair {
    int a, b;
    friend bool operator==(const Pair &, const Pair &) = default;
};
enum class Mood { Calm, Angry };
enum class Later : short;
enum class Later : short { Soon = 3 };

struct Bag {
    int total = 0;
    Bag(std::initializer_list<int> values) {
        for (int value : values) total += value;
    }
};

struct Copied {
    int generation;
    Copied(int generation = 1) : generation(generation) {}
    Copied(const Copied &other, int step = 1) : generation(other.generation + step) {}
    Copied &operator=(const Copied &);
};
Copied &Copied::operator=(const Copied &) = default;
struct Wrapper {
    Copied parts[2];
};

struct Number {
    Number(float f) : real(f) {}
    union {
        int whole;
        float real;
    };
};

namespace shelf {
struct Row {
    int values[3];
};
const int *begin(const Row &row) { return row.values; }
const int *end(const Row &row) { return row.values + 3; }
} // namespace shelf

extern "C" {
int from_c(int x) { return x + 1; }
}

void say(const char *format, ...) {
    va_list args;
    va_start(args, format);
    vprintf(format, args);
    va_end(args);
}

decltype(auto) front(std::vector<int> &values) { return values[0]; }
const std::string &greeting = "hello"s + "!";

int main() {
    Item a{{1}, "sword", {1, 2}}, b = a;
    b.slots[1] = 3;
    say("%d %d %d\n", a == a, a != b, Pair{1, 2} == Pair(1, 2));
    using enum Mood;
    say("%d %d %d\n", int(Angry), int(Later::Soon), int(Later{2}));
    say("%d %d\n", Bag{}.total, Bag{1, 2, 3}.total);
    Wrapper first, second = first;
    first = second;
    say("%d %g\n", first.parts[1].generation, Number(2.5f).real);
    for (int step = 2; int value : shelf::Row{{1, 2, 3}}) say("%d ", value * step);
    std::vector values{4, 5};
    std::pair both(1, 2.5);
    front(values) = from_c(6);
    auto list = {1, 2};
    say("%d %g %zu %s %d\n", values[0], both.second, list.size(), greeting.c_str(), 1 [list.begin()]);
}
