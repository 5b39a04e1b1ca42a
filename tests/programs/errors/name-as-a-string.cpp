#include <flecs.h>

int main() {
    flecs::world world;
    std::string name = world.entity("Ship").name(); // error here: c_str
}
