// Each worker has thread_local variables of its own, which end with its thread.
#include <atomic>
#include <cstdio>
#include <flecs.h>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

struct Job {
    int seen, calls;
    bool on_main;
};

std::atomic<int> made{0}, ended{0};
struct Scratch {
    std::vector<int> items{1, 2};
    Scratch() { made++; }
    ~Scratch() { ended++; }
};
thread_local Scratch scratch;
thread_local int calls = 10;

int main() {
    flecs::world world;
    for (int i = 0; i < 5; i++) world.entity().set<Job>({});
    std::thread::id main_thread = std::this_thread::get_id();
    std::mutex guard;
    int total = 0;
    world.system<Job>().multi_threaded().each([&](Job &job) {
        static thread_local std::string marks = "x";
        marks += "x";
        scratch.items.push_back(0);
        job = {int(scratch.items.size() * 100 + marks.size()), ++calls, std::this_thread::get_id() == main_thread};
        if (job.on_main) {
            std::scoped_lock lock(guard);
            total++;
        } else {
            std::unique_lock lock(guard);
            total++;
        }
    });
    auto frame = [&] {
        world.progress(1);
        world.each([](const Job &job) { printf("%d/%d/%d ", job.seen, job.calls, job.on_main); });
        printf("made %d, ended %d, total %d, calls here %d\n", made.load(), ended.load(), total, calls);
    };
    world.set_threads(3);
    frame();
    frame();
    world.set_threads(2);
    frame();
    world.set_task_threads(2);
    frame();
    frame();
    puts("END");
}
