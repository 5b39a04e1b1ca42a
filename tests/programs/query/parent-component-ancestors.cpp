// up terms over children that hold their parent in the Parent component.
#include <flecs.h>
#include <cstdio>
#include <initializer_list>

struct Speed { int value; };
struct Fuel { int value; };

static void show(const char *title, flecs::query<> query) {
    printf("%s:", title);
    query.run([](flecs::iter &it) {
        while (it.next()) { // warning here: another child
            printf(" [");
            for (auto row : it) printf("%s ", it.entity(row).name().c_str());
            for (int8_t field = 0; field < it.field_count(); field++)
                printf("%s,", !it.is_set(field) ? "-" : it.is_self(field) ? "self" : it.src(field).name().c_str());
            printf("]");
        }
    });
    printf("\n");
}

int main() {
    flecs::world world;
    auto van = world.entity("Van").set<Speed>({60}).set<Fuel>({5});
    auto bike = world.entity("Bike").set<Speed>({15});
    auto bus = world.entity("Bus").set<Speed>({40}).set<Fuel>({9});
    world.entity(flecs::Parent{bike}, "Bell");
    world.entity(flecs::Parent{van}, "Front");
    world.entity(flecs::Parent{bus}, "Rear");
    world.entity(flecs::Parent{van}, "Fan").set<Speed>({900});
    world.entity(flecs::Parent{bus}, "Pump").set<Speed>({300});

    for (const char *text : {"Speed(up), Fuel(up)", "Speed(up), ?Fuel(up)", "Speed(up), !Fuel(up)", "Speed(self|up)",
                             "Speed(self|up), Fuel(up)"})
        show(text, world.query_builder().expr(text).cached().build());
    show("uncached", world.query_builder().expr("Speed(up), Fuel(up)").build());
    puts("END");
}
