// Which queue a change joins in flecs 4.2, and when that is merged.
#include <flecs.h>
#include <stdio.h>

struct A {};
struct B {};
struct Count { int left; };

int main() {
    flecs::world world;
    flecs::world stage = world.get_stage(0);
    auto one = world.entity("one"), two = world.entity("two"), other = world.entity("other").add<Count>();
    world.observer().with<A>().event(flecs::OnAdd).each([&](flecs::iter &it, size_t row) {
        it.entity(row).add<B>();
        other.add<B>();
        printf("A on %s: own B %d, other's B %d, stages %d %d\n", it.entity(row).name().c_str(), it.entity(row).has<B>(),
               other.has<B>(), it.world().is_stage(), it.stage().is_stage());
    });

    // An operation through the world merges only what it has set off.
    one.stage(stage).add<A>();
    two.add<A>();
    printf("%d %d\n", one.has<A>(), two.has<B>());

    // So do a system that is run by hand and an immediate one.
    auto made = world.system().kind(0).run([&](flecs::iter &it) {
        it.stage().entity("queued").add<B>();
        it.world().entity("direct").add<B>();
        printf("%d %d\n", world.lookup("queued").has<B>(), world.lookup("direct").has<B>());
    });
    made.run();
    printf("%d %d\n", world.lookup("queued").has<B>(), one.has<A>());

    // The end of readonly mode merges the stage.
    world.system().run([&](flecs::iter &it) { printf("frame %d\n", one.has<A>()); });
    world.progress();
    printf("%d %d\n", one.has<A>(), one.has<B>());

    // A long chain does not nest.
    world.observer<Count>().event(flecs::OnSet).each([](flecs::entity e, Count &count) {
        if (count.left) e.set<Count>({count.left - 1});
    });
    other.stage(stage).set<Count>({1500});
    stage.merge();
    printf("%d\n", other.get<Count>().left);

    world.system().run([&](flecs::iter &it) {
        it.stage().entity().add<A>();
        two.remove<A>(); // aborts here: this goes through the world and so is not queued
    });
    world.progress();
}
