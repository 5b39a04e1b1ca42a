// A program can run the frame itself, or choose a pipeline by type.
#include <flecs.h>
#include <iostream>

struct Enemy {};
struct Fixed {};

int main() {
    flecs::world world;
    auto timer = world.timer().interval(1);
    auto tick = world.system().run([](flecs::iter &it) { std::cout << "tick " << it.delta_system_time() << "\n"; });
    tick.set_tick_source(timer);
    auto step = world.system().kind<Fixed>().multi_threaded().run([](flecs::iter &it) { std::cout << "step " << it.delta_time() << "\n"; });
    world.pipeline<Enemy>().with(flecs::System).with<Fixed>().build();
    world.set_threads(1);
    for (int i = 0; i < 2; i++) {
        float delta_time = world.frame_begin(0.5f);
        world.run_pipeline<Enemy>(delta_time / 2);
        step.run(delta_time, nullptr);
        world.frame_end();
        world.progress(0.5f);
    }
    world.reset_clock();
    std::cout << world.get_info()->frame_count_total << " " << world.get_info()->world_time_total << "\n";
    std::cout << "END\n";
}
