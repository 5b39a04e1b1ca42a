// Custom events through the builder and through an entity.
#include <flecs.h>
#include <iostream>
#include <string>

struct Door { int width; };
struct Knock {};
struct Letter { std::string text; };

int main() {
    flecs::world world;
    auto ring = world.entity("Ring");
    auto front = world.entity("Front").set<Door>({1}), back = world.entity("Back").set<Door>({2});
    world.observer<Door>().event<Knock>().event(ring).each([](flecs::iter &it, size_t row, Door &door) {
        std::cout << it.event().name() << " " << it.entity(row).name() << " " << door.width << "\n";
    });
    world.event<Knock>().id<Door>().table(front.table()).emit();
    world.event(ring).id<Door>().entity(back).emit();

    front.observe([](flecs::entity e, Letter &letter) { std::cout << e.name() << " reads " << letter.text << "\n"; });
    front.observe(ring, [] { std::cout << "ding\n"; });
    front.emit(Letter{"one"});
    front.emit(ring);
    world.defer([&] {
        front.enqueue(Letter{"two"});
        world.event<Letter>().entity(front).ctx(Letter{"three"}).enqueue();
        front.enqueue(ring);
        std::cout << "queued\n";
    });
}
