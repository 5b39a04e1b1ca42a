// Intervals, rates, tick sources and the time scale.
#include <flecs.h>
#include <iostream>

struct Clock {};

int main() {
    flecs::world world;
    auto say = [](flecs::iter &it) { std::cout << it.system().name() << "(" << it.delta_time() << "," << it.delta_system_time() << ") "; };
    auto second = world.timer("Second").interval(1.0f);
    auto third = world.timer().rate(3, second);
    auto once = world.timer().timeout(1.5f);
    world.timer<Clock>().interval(2);
    auto interval = world.system("Interval").interval(0.7f).run(say);
    world.system("Rate").rate(2).run(say);
    world.system("Ticked").tick_source(second).run(say);
    world.system("Third").tick_source(third).run(say);
    world.system("Once").tick_source(once).run(say);
    world.system("Typed").tick_source<Clock>().run(say);
    world.system("Follower").rate(interval, 2).run(say);
    for (int i = 0; i < 16; i++) {
        if (i == 8) second.stop();
        if (i == 10) second.start();
        if (i == 11) world.set_time_scale(2);
        if (i == 12) interval.interval(0.25f);
        world.progress(i == 14 ? 5 : 0.5f);
        std::cout << world.delta_time() << " " << second.get<flecs::TickSource>().tick << "\n";
    }
    std::cout << interval.interval() << " " << once.timeout() << " " << world.get_info()->world_time_total << "\n";
    world.system().run([](flecs::iter &it) { it.world().quit(); });
    std::cout << world.progress(1) << world.should_quit() << "\n";
    std::cout << "END\n";
}
