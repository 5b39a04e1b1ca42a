// Two fields come from the parent, and the children are linked with the Parent component.
#include <flecs.h>
#include <cstdio>
struct Wheel { int size; };
struct Speed { int value; };
struct Fuel { int value; };
int main() {
    flecs::world ecs;
    ecs.system<const Wheel, const Speed, const Fuel>("Report")
        .term_at(1).up()
        .term_at(2).up()
        .each([](flecs::entity e, const Wheel&, const Speed& s, const Fuel& f) {
            printf("%s of %s: speed %d, fuel %d (its parent has fuel %d)\n", e.name().c_str(),
                e.parent().name().c_str(), s.value, f.value, e.parent().get<Fuel>().value);
        });
    auto van = ecs.entity("Van").set<Speed>({60}).set<Fuel>({5});
    auto bus = ecs.entity("Bus").set<Speed>({40}).set<Fuel>({9});
    ecs.entity(flecs::Parent{van}, "Front").set<Wheel>({15});
    ecs.entity(flecs::Parent{bus}, "Rear").set<Wheel>({22});
    ecs.progress(0.1f); // warning here: another child
    printf("END\n");
}
