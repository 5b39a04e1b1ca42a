#include <flecs.h>
#include <cstdio>
struct A { int v = 0; }; struct B { int v = 0; };
int main() {
    flecs::world w;
    w.observer<A>().event(flecs::OnAdd).each([](A&) { puts("OnAdd A"); });
    w.observer<B>().event(flecs::OnAdd).each([](B&) { puts("OnAdd B"); });
    auto e = w.entity().set<A>({1});
    puts("insert A, B (has A)");
    e.insert([](A& a, B& b) { a.v = 2; b.v = 3; }); // warning here: OnAdd for A
    puts("insert A, B (has both)");
    e.insert([](A& a, B& b) { a.v = 2; b.v = 3; });
    auto f = w.entity().set<B>({1});
    puts("insert A, B (has B)");
    f.insert([](A& a, B& b) { a.v = 2; b.v = 3; }); // warning here: OnAdd for B
}
