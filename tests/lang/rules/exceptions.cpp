// What an exception destroys, copies and tries again, and where it may not go.
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

int fails_at;
struct Part {
    int id;
    Part() : Part(++count) {}
    Part(int n) : id(n) { if (n == fails_at) throw n; }
    Part(const Part &other) : Part(other.id + 10) {}
    ~Part() { printf("~%d ", id); }
    static inline int count;
};
struct Three { Part a, b, c; };
struct Derived : Part { Part own = 7, last = 8; };

struct Error {
    Error() {}
    Error(const Error &) { printf("copy "); }
    Error(Error &&) { printf("move "); }
};

template <class F> void attempt(int failing, F f) {
    fails_at = failing;
    Part::count = 0;
    try { f(); } catch (int) { printf("caught"); }
    puts("");
}

int config() { static Part part(5); return part.id; }

template <bool B> struct Mover {
    Mover() {}
    Mover(const Mover &) { printf("copied "); }
    Mover(Mover &&) noexcept(B) { printf("moved "); }
};
template <class T> void relay(T &&t) noexcept(noexcept(t())) { t(); }
void quiet() noexcept {}
void loud() { throw 1; }
void promised() noexcept { loud(); }

int main() {
    attempt(3, [] { Part list[3] = {1, 2, 3}; });
    attempt(3, [] { Part list[4]; });
    attempt(2, [] { Part list[4] = {9}; });
    attempt(3, [] { new Part[4]; });
    attempt(3, [] { Three t{1, 2, 3}; });
    attempt(3, [] { Three t; });
    attempt(13, [] { Three t, u = t; });
    attempt(8, [] { Derived d; });
    attempt(0, [] { Part outer(1); try { throw Part(2); } catch (const Part &) { Part inner(3); throw 0; } });
    attempt(5, config);
    attempt(0, [] { printf("%d", config()); });

    try { Error e; throw e; } catch (const Error &) {}
    Error outer;
    try { throw outer; } catch (const Error &) {}
    try { throw Error(); } catch (Error) {}
    puts("");

    std::vector<Mover<true>> safe(1);
    std::vector<Mover<false>> unsafe(1);
    safe.reserve(4), unsafe.reserve(4);
    printf("%d %d %d %d\n", noexcept(quiet()), noexcept(loud()), noexcept(1 + 1), noexcept(Mover<true>(std::declval<Mover<true>>())));
    attempt(0, [] { relay([] { loud(); }); });
    puts("END");
    fflush(stdout);
}
