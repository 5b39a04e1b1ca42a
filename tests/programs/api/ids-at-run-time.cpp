// Reading and copying components that are known only by id.
#include <flecs.h>
#include <cstdio>
#include <cstring>
#include <iostream>

struct A {
    char c;
    double d;
};
struct B {
    short s[3];
};
struct Tag {};
struct Saveable {};
#define REG(T) world.component<T>().add<Saveable>()

int main() {
    flecs::world world;
    REG(A);
    REG(B);
    REG(Tag);
    auto e = world.entity("e").add<Tag>().set<A>({'x', 1.5}).set<B>({{1, 2, 3}}).add<Tag, A>();
    e.each([&](flecs::id id) {
        std::cout << id.str();
        if (flecs::entity t = id.type_id()) std::cout << " : " << t.name() << " " << t.get<flecs::Component>().size;
        if (id.is_entity() && id.entity().has<Saveable>()) std::cout << " saveable";
        if (id == world.id<B>()) {
            auto *b = static_cast<B *>(e.get_mut(id));
            std::cout << " " << b->s[2];
        }
        std::cout << "\n";
    });
    world.query_builder<const flecs::Component>().with<Saveable>().build().each(
        [](flecs::entity c, const flecs::Component &i) {
            printf("%-4s %2d %d\n", c.name().c_str(), i.size, i.alignment);
        });
    auto copy = world.entity("copy");
    e.each([&](flecs::id id) {
        if (id.is_pair()) return;
        if (id.type_id())
            copy.set_ptr(id, e.get(id));
        else
            copy.add(id);
    });
    unsigned char bytes[sizeof(B)];
    memcpy(bytes, &copy.get<B>(), sizeof bytes);
    std::cout << copy.type().str() << " " << copy.get<A>().c << int(bytes[2]) << "\n";
    auto c = world.component<A>();
    std::cout << c.name() << c.has<Saveable>() << (c == world.id<A>()) << (c.id() == world.entity<A>().id())
              << c.table().has<flecs::Component>() << "\nEND\n";
}
