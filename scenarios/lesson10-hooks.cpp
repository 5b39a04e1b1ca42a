// What hooks see of the four queues
// The same queues, with hooks in place of observers.
#include <flecs.h>
#include <iostream>

struct Foo { int value = 0; };

bool watching = false;

void told(flecs::entity e, const char *hook, Foo& foo) {
    if (!watching) return;
    std::cout << e.name() << " " << hook
        << "(" << foo.value << ")\n";
}

int main() {
    flecs::world world;

    world.component<Foo>()
        .on_add([](flecs::entity e, Foo& foo) {
            told(e, "on_add", foo);
        })
        .on_set([](flecs::entity e, Foo& foo) {
            told(e, "on_set", foo);
        })
        .on_remove([](flecs::entity e, Foo& foo) {
            told(e, "on_remove", foo);
        });

    auto a = world.entity("A").set<Foo>({40});
    auto b = world.entity("B").set<Foo>({40});
    auto c = world.entity("C").set<Foo>({40});
    auto d = world.entity("D").set<Foo>({40});

    watching = true;
    world.defer([&] { a.remove<Foo>().add<Foo>(); });
    world.defer([&] {
        b.remove<Foo>().set<Foo>({50}).remove<Foo>();
    });
    world.defer([&] { c.remove<Foo>().set<Foo>({50}); });
    world.defer([&] { d.set<Foo>({50}).remove<Foo>(); });

    for (flecs::entity e : {a, b, c, d}) {
        const Foo *foo = e.try_get<Foo>();
        std::cout << e.name() << " ends ";
        if (foo) std::cout << "with " << foo->value << "\n";
        else std::cout << "without Foo\n";
    }
    std::cout << "END\n";
}
