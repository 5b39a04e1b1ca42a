// Not recorded from flecs, whose log adds colours and lines of its own.
#include <flecs.h>

int main() {
    flecs::log::trace("hidden");
    flecs::log::set_level(0);
    flecs::log::push("step %d", 1);
    flecs::log::trace("inside");
    flecs::log::pop();
    flecs::log::warn("careful");
}
