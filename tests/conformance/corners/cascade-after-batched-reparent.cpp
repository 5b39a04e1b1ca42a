#include <flecs.h>
#include <cstdio>
struct Pos { int x; }; struct Held { int n; };
int main() {
    flecs::world w;
    auto q = w.query_builder<const Pos, const Pos*>().term_at(1).cascade().build();
    auto hand = w.entity("hand");
    auto sword = w.entity("sword").set<Pos>({2});
    auto gem = w.entity("gem").set<Pos>({3}).child_of(sword);
    w.defer_begin();
    sword.child_of(hand).set<Held>({1});
    w.defer_end();
    q.each([](flecs::entity e, const Pos&, const Pos*) { printf("%s depth %d\n", e.name().c_str(), e.depth(flecs::ChildOf)); }); // warning here: although it is at depth 2
}
