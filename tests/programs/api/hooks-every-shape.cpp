// Hooks take an entity, an iterator or neither; and functions as well as lambdas.
#include <flecs.h>
#include <iostream>
#include <string>

struct Level { int value = 1; };
struct Label { std::string text; };

void removed(flecs::entity e, const Level &level) { std::cout << e.name() << " loses " << level.value << "\n"; }

int main() {
    flecs::world world;
    std::string prefix = "set ";
    world.component<Level>()
        .on_add([](flecs::iter &it, size_t row, Level &level) {
            std::cout << it.event().name() << " " << it.entity(row).name() << " " << level.value << "\n";
        })
        .on_validate([](flecs::entity, Level &level) { return level.value < 100; })
        .on_set([prefix](auto &level) { std::cout << prefix << level.value << "\n"; })
        .on_remove(removed);
    world.component<Label>().on_replace([](Label &before, Label &after) {
        std::cout << "'" << before.text << "' to '" << after.text << "'\n";
    });
    prefix = "changed ";
    auto hero = world.entity("Hero").set<Level>({5}).set<Level>({500});
    hero.set<Label>({"one"}).set<Label>({"two"});
    hero.insert([](Level &level) { level.value = 6; });
    hero.insert([](Label &label) { label.text += "!"; });
    std::cout << hero.get_ref<Label>()->text << "\n";
    hero.clear();
    std::cout << "END\n";
}
