// bind, any, shared_from_this, typeid of an object, inherited constructors, alignas and C's files.
#include <any>
#include <atomic>
#include <cstdio>
#include <functional>
#include <memory>
#include <mutex>
#include <random>

struct Base : std::enable_shared_from_this<Base> {
    int hp;
    Base(int h) : hp(h) {}
    virtual ~Base() = default;
    virtual int hit(int n) { return hp -= n; }
};
struct Armoured : Base {
    using Base::Base;
    int hit(int n) override { return Base::hit(n / 2); }
};
template <class T> struct Vec {
    T x, y;
    template <class U> explicit operator Vec<U>() const { return {U(x), U(y)}; }
};
struct Padded { char tag; alignas(16) float lanes[2]; };
int square(int n) { return n * n; }
template <int (*F)(int)> int apply() { return F(3); }

int main() {
    std::shared_ptr<Base> unit = std::make_shared<Armoured>(10);
    std::function<int(int)> hit = std::bind(&Base::hit, unit.get(), std::placeholders::_1);
    std::function<int(Base &, int)> method = &Base::hit;
    printf("%d ", hit(4));
    printf("%d %ld\n", method(*unit, 2), unit->shared_from_this().use_count());
    printf("%d %d\n", typeid(*unit) == typeid(Armoured), typeid(*unit) == typeid(Base));
    std::any held = 3, copy = held;
    held = Vec<float>{1.5f, 2.5f};
    printf("%d %d %d\n", std::any_cast<int>(copy), !std::any_cast<int>(&held), static_cast<Vec<int>>(std::any_cast<Vec<float> &>(held)).y);
    std::atomic<int> count{1};
    std::mutex mutex;
    for (int i = 0; i < 2; i++) { std::lock_guard guard(mutex); count++; }
    printf("%d %zu %d\n", count.load(), sizeof(Padded), apply<square>());
    std::mt19937 generator(1);
    std::normal_distribution<float> normal(5, 2);
    for (int i = 0; i < 3; i++) printf("%.4f ", normal(generator));
    FILE *file = fopen("log.txt", "w");
    fprintf(file, "%d lives\n", 3);
    fputs("end", file);
    fclose(file);
    file = fopen("log.txt", "r");
    for (char line[16]; fgets(line, sizeof line, file);) printf("[%s]", line);
    printf("%d\n", feof(file) != 0);
    fclose(file);
}
