// A long chain works, and one that is too long meets a limit. Neither is a cycle.
#include <cstdio>
#include <flecs.h>

int main() {
    flecs::world world;
    flecs::entity first = world.entity(), last = first;
    for (int length = 1; length <= 1100; length++) {
        flecs::entity e = world.entity();
        last = e.is_a(last); // limit here: a chain of IsA is longer than the limit
        if (length == 300) printf("%d\n", last.depth(flecs::IsA));
    }
}
