// A hierarchy made, walked and rearranged by path.
#include <flecs.h>
#include <algorithm>
#include <cstring>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

struct Size {
    size_t bytes;
};
struct Dir {};
size_t total(flecs::entity e) {
    size_t sum = e.has<Size>() ? e.get<Size>().bytes : 0;
    e.children([&sum](flecs::entity c) { sum += total(c); });
    return sum;
}

int main() {
    flecs::world fs;
    for (auto [path, bytes] : std::vector<std::pair<const char *, size_t>>{
             {"usr/bin/ls", 120}, {"usr/lib/libc", 2000}, {"etc/hosts", 7}, {"usr/bin/cat", 40}}) {
        auto f = fs.entity(path, "/", "/").set<Size>({bytes});
        for (auto p = f.parent(); p; p = p.parent()) p.add<Dir>();
    }
    std::function<void(flecs::entity, int)> show = [&](flecs::entity e, int depth) {
        std::cout << std::string(depth * 2, ' ') << e.name() << (e.has<Dir>() ? "/" : "") << " " << total(e)
                  << std::endl;
        std::vector<flecs::entity> kids;
        e.children([&](flecs::entity c) { kids.push_back(c); });
        std::sort(kids.begin(), kids.end(),
                  [](const flecs::entity &a, const flecs::entity &b) { return strcmp(a.name(), b.name()) < 0; });
        for (auto &k : kids) show(k, depth + 1);
    };
    show(fs.lookup("usr"), 0);
    fs.lookup("usr/bin", "/", "/").child_of(fs.lookup("etc"));
    show(fs.lookup("etc"), 0);
    fs.lookup("etc::bin::ls").remove(flecs::ChildOf, flecs::Wildcard);
    std::cout << fs.lookup("ls").path("/", "/") << " " << fs.lookup("etc::bin::cat").depth(flecs::ChildOf) << "\n";
    fs.delete_with(flecs::ChildOf, fs.lookup("etc"));
    std::cout << fs.count<Size>() << "\nEND\n";
}
