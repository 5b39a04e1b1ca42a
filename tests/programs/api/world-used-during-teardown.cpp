// A callback may take a handle to the world while it is being torn down.
#include <flecs.h>
#include <iostream>

struct Seat { int number; };

int main() {
    {
        flecs::world world;
        world.observer<Seat>().event(flecs::OnRemove).each([](flecs::entity e, Seat &seat) {
            flecs::world same = e.world();
            std::cout << seat.number << " " << same.is_deferred() << "\n";
        });
        world.entity().set<Seat>({4});
    }
    std::cout << "END\n";
}
