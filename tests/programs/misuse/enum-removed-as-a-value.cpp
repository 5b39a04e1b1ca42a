#include <flecs.h>

enum class Mood { Calm, Angry };

int main() {
    flecs::world world;
    world.entity().add(Mood::Calm).remove<Mood>(); // warning here: Wildcard
}
