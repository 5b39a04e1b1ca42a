// When objects are built, copied, moved and destroyed.
#include <cstdio>
#include <utility>

struct Noisy {
    int id;
    Noisy(int id = 0) : id(id) { printf("+%d ", id); }
    Noisy(const Noisy &o) : id(o.id + 100) { printf("copy%d ", id); }
    Noisy(Noisy &&o) noexcept : id(o.id) { o.id = -1, printf("move%d ", id); }
    Noisy &operator=(const Noisy &o) { return id = o.id, printf("assign%d ", id), *this; }
    Noisy &operator=(Noisy &&o) noexcept { return id = o.id, printf("moveassign%d ", id), *this; }
    ~Noisy() { printf("-%d ", id); }
};

struct Holder { Noisy a{1}, b{2}; };
struct Derived : Holder {
    Noisy c;
    Derived() : c(3) { printf("body "); }
    ~Derived() { printf("~Derived "); }
};

Noisy make(int id) { return Noisy(id); }
Noisy named(int id) {
    Noisy n(id);
    n.id++;
    return n;
}
Noisy either(bool first) {
    Noisy a(10), b(20);
    if (first) return a;
    return b;
}
Noisy pass(Noisy n) { return n; }
int look(const Noisy &n) { return n.id; }
void two(Noisy, Noisy) { printf("two "); }
Noisy global(900);

int main() {
    puts("");
    { Noisy a = make(1), b = named(2); } puts("");
    { auto c = either(false); } puts("");
    { Noisy d = pass(make(4)); } puts("");
    { Noisy e(5); pass(e); pass(std::move(e)); } puts("");
    { const Noisy &r = make(6); Noisy &&s = 7; printf("alive "); } puts("");
    { const int &id = make(8).id; printf("alive%d ", id); } puts("");
    printf("[%d] ", look(9)); puts("");
    two(1, 2); puts("");
    { Holder h; Holder i = h; Holder j = std::move(h); i = j; j = Holder{}; } puts("");
    { Derived d; Derived e = d; Derived f = std::move(e); Holder sliced = d; } puts("");
    { Noisy list[3] = {1, 2}; } puts("");
    { Noisy *p = new Noisy(3), *q = new Noisy[2]; delete p; delete[] q; } puts("");
    for (int i = 0; i < 3; i++) {
        Noisy n(i);
        if (i == 0) continue;
        static Noisy once(50);
        if (i == 1) break;
    }
    puts("");
    { bool flag = false; Noisy n = flag ? make(1) : make(2); flag && look(3); } puts("");
    { Noisy a(1); auto f = [a] { return a.id; }; auto g = [b = std::move(a)] {}; auto h = f; } puts("");
    { Noisy a(1), b(2); std::swap(a, b); a = 3; } puts("");
}
