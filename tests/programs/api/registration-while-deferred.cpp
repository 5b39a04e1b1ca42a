// A type and an enum that are first used inside a system.
#include <flecs.h>
#include <iostream>

namespace fx {
struct Glow {
    float v = 1;
};
enum class Hue { Red, Blue };
} // namespace fx
struct Lamp {};

int main() {
    flecs::world w;
    w.entity("lamp").add<Lamp>();
    w.system().with<Lamp>().each([](flecs::entity e) {
        e.set<fx::Glow>({2}).add(fx::Hue::Blue);
        std::cout << e.world().component<fx::Glow>().path() << " " << e.world().lookup("fx::Glow").is_valid() << " "
                  << e.world().to_entity(fx::Hue::Red).path() << "\n";
    });
    w.progress();
    std::cout << w.lookup("lamp").type().str() << "\nEND\n";
}
