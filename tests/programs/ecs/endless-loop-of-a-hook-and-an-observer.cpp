#include <flecs.h>

struct Heat { int value = 0; };
struct Glow { int value = 0; };

int main() {
    flecs::world world;
    world.component<Heat>().on_set([](flecs::entity e, Heat& heat) { e.set<Glow>({heat.value}); });
    world.observer<Glow>().event(flecs::OnSet).each([](flecs::entity e, Glow& glow) {
        e.set<Heat>({glow.value}); // limit here: the on_set hook of Heat, then the observer on line
    });
    world.entity().set<Heat>({1});
}
