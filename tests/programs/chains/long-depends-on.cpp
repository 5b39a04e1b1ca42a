// Phases that depend on each other in a long chain.
#include <cstdio>
#include <flecs.h>

int main() {
    flecs::world world;
    flecs::entity phase = world.entity(flecs::OnUpdate);
    for (int i = 0; i < 600; i++) phase = world.entity().add(flecs::Phase).depends_on(phase);
    world.system().kind(phase).run([](flecs::iter &) { puts("last"); });
    world.system().run([](flecs::iter &) { puts("first"); });
    world.progress(1);
    printf("%d\n", phase.depth(flecs::DependsOn));
}
