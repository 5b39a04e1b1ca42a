#include <flecs.h>

enum class Code { Ok, Missing = 404 };

int main() {
    flecs::world world;
    world.entity().add(Code::Missing); // aborts here: from 0 to 126
}
