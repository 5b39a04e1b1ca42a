// What the command queue merges away
// Four queues of remove, add and set, and their events.
#include <flecs.h>
#include <iostream>

struct Foo { int value = 0; };

int main() {
    flecs::world world;

    auto a = world.entity("A").set<Foo>({40});
    auto b = world.entity("B").set<Foo>({40});
    auto c = world.entity("C").set<Foo>({40});
    auto d = world.entity("D").set<Foo>({40});

    world.observer<Foo>("Added").event(flecs::OnAdd)
        .each([](flecs::entity e, Foo& foo) {
            std::cout << e.name()
                << " OnAdd(" << foo.value << ")\n";
        });
    world.observer<Foo>("Changed").event(flecs::OnSet)
        .each([](flecs::entity e, Foo& foo) {
            std::cout << e.name()
                << " OnSet(" << foo.value << ")\n";
        });
    world.observer<Foo>("Removed").event(flecs::OnRemove)
        .each([](flecs::entity e, Foo& foo) {
            std::cout << e.name()
                << " OnRemove(" << foo.value << ")\n";
        });

    world.system("QueueA").run([&](flecs::iter&) {
        a.remove<Foo>().add<Foo>();
    }).run();
    world.system("QueueB").run([&](flecs::iter&) {
        b.remove<Foo>().set<Foo>({50}).remove<Foo>();
    }).run();
    world.system("QueueC").run([&](flecs::iter&) {
        c.remove<Foo>().set<Foo>({50});
    }).run();
    world.system("QueueD").run([&](flecs::iter&) {
        d.set<Foo>({50}).remove<Foo>();
    }).run();

    for (flecs::entity e : {a, b, c, d}) {
        const Foo *foo = e.try_get<Foo>();
        std::cout << e.name() << " ends ";
        if (foo) std::cout << "with " << foo->value << "\n";
        else std::cout << "without Foo\n";
    }
    std::cout << "END\n";
}
