#include <flecs.h>
#include <cstdio>
int main() {
    flecs::world w;
    auto a = w.entity(), b = w.entity().child_of(a), c = w.entity().child_of(b);
    b.clear();
    printf("%d\n", c.depth(flecs::ChildOf)); // warning here: although it is at depth 1
}
