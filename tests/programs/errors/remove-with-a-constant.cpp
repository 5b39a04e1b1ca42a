#include <flecs.h>

enum class Mood { Calm, Angry };

int main() {
    flecs::world world;
    world.entity().remove(Mood::Calm); // error here: Wildcard
}
