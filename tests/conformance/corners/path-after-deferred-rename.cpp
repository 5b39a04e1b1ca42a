#include <flecs.h>
#include <cstdio>
struct Hp { int v; };
int main() {
    flecs::world w;
    w.entity("Orc").set<Hp>({1});
    w.system<Hp>().each([](flecs::entity e, Hp&) { e.set_name("OrcChief"); puts(e.path()); }); // warning here: cuts a new name
    w.progress(1);
}
