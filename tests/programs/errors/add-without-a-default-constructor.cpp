#include <flecs.h>

struct Speed { Speed(int value) : value(value) {} int value; };

int main() {
    flecs::world world;
    world.entity().add<Speed>(); // error here: emplace
}
