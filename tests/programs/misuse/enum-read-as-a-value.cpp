#include <flecs.h>

enum class Mood { Calm, Angry };

int main() {
    flecs::world world;
    world.entity().add(Mood::Calm).get<Mood>(); // aborts here: get_constant
}
