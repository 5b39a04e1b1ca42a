// Each special member that flecs calls, in order.
#include <flecs.h>
#include <cstdio>

struct Loud {
    int n = 0;
    Loud() { puts("  construct"); }
    Loud(int value) : n(value) { printf("  construct %d\n", n); }
    Loud(const Loud &other) : n(other.n) { printf("  copy %d\n", n); }
    Loud(Loud &&other) : n(other.n) { other.n = -n; printf("  move %d\n", n); }
    Loud &operator=(const Loud &other) { printf("  copy-assign %d over %d\n", other.n, n); n = other.n; return *this; }
    Loud &operator=(Loud &&other) { printf("  move-assign %d over %d\n", other.n, n); n = other.n; other.n = -n; return *this; }
    ~Loud() { printf("  destroy %d\n", n); }
};
struct Tag {};

int main() {
    flecs::world world;
    auto a = world.entity(), b = world.entity(), c = world.entity();
    puts("set a temporary"); a.set<Loud>({1});
    puts("set a variable"); { Loud two(2); b.set(two); }
    puts("emplace, which grows the column"); c.emplace<Loud>(3);
    puts("move the first row"); a.add<Tag>();
    puts("move the last row"); b.add<Tag>();
    puts("remove"); a.remove<Loud>();
    puts("clone"); auto d = b.clone();
    puts("instance"); auto prefab = world.prefab().emplace<Loud>(4); world.entity().is_a(prefab).destruct();
    puts("deferred");
    world.defer([&] { a.set<Loud>({5}); b.set<Loud>({6}); puts("merge"); });
    puts("delete"); b.destruct(); d.clear();
    puts("END");
}
