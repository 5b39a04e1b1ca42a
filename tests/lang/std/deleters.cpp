#include <cstdio>
#include <map>
#include <memory>
#include <type_traits>
#include <vector>

struct Base { virtual ~Base() { puts("~Base"); } };
struct Derived : Base {};
struct Counting { int *count; void operator()(int *p) const { ++*count, delete p; } };
struct Item {
    int id;
    Item(int n) : id(n) {}
    Item(const Item &b) : id(b.id) { printf("c%d ", id); }
    Item(Item &&b) noexcept : id(b.id) { printf("m%d ", id); }
    Item &operator=(const Item &b) { return printf("=c%d ", id = b.id), *this; }
    Item &operator=(Item &&b) noexcept { return printf("=m%d ", id = b.id), *this; }
};

int main() {
    int count = 0;
    auto say = [](int *p) { printf("free %d\n", *p), delete p; };
    auto add = [&](int *p) { count += *p, delete p; };
    {
        std::unique_ptr<int, Counting> a(new int(1), {&count}), b(nullptr, {&count});
        b = std::move(a);
        b.reset(new int(2));
        std::shared_ptr<int> shared = std::move(b);
        std::unique_ptr<int, decltype(say)> c(new int(3), say);
        std::unique_ptr<int, decltype(add)> d(new int(10), add), e = std::move(d);
        printf("%zu %zu %d %d\n", sizeof a, sizeof c, *a.get_deleter().count, d == nullptr);
        shared.reset(new int(4), say);
        std::unique_ptr<Base> base = std::make_unique<Derived>();
        base = nullptr;
    }
    printf("%d %d\n", count, std::is_trivially_copyable_v<std::pair<int, int>>);

    Item extra[] = {7, 8, 9};
    for (int at : {0, 3, 4}) {
        std::vector<Item> v;
        v.reserve(12);
        for (int i = 0; i < 4; i++) v.emplace_back(i);
        v.insert(v.begin() + at, extra, extra + 3), puts("");
        v.insert(v.begin() + at + 3, 2, extra[0]), puts("");
    }
    std::map<int, Item> items;
    items.emplace(1, extra[0]), items.emplace(1, extra[1]), puts("");

    std::vector<bool> bits(3);
    auto bit = bits[1];
    bit = true;
    bits[0] = bits[1], bits[1].flip();
    swap(bits[0], bits[2]);
    printf("%d%d%d %d\n", (bool)bits[0], (bool)bit, (bool)bits.back(), bits[2] && !bits.at(0));
}
