// The units module, and a program's own units.
#include <flecs.h>
#include <cstdio>

struct Weather { float wind, heat; };

void list(flecs::entity parent) {
    parent.children([](flecs::entity e) {
        if (auto unit = e.try_get<flecs::Unit>())
            printf("%s %s %d^%d %d\n", e.path().c_str(), unit->symbol ? unit->symbol : "-", unit->translation.factor,
                   unit->translation.power, e.has<flecs::Primitive>() ? e.get<flecs::Primitive>().kind : 0);
    });
}

int main() {
    flecs::world world;
    world.import<flecs::units>();
    using units = flecs::units;
    for (flecs::entity quantity : {world.entity<units::Data>(), world.entity<units::Speed>(), world.entity<units::DataRate>()})
        list(quantity);
    puts(world.entity<units::luminous_intensity::Candela>().path());
    puts(world.entity<units::datarate::BitsPerSecond>().target(flecs::Quantity).name());

    world.component<Weather>()
        .member<float, units::speed::KiloMetersPerHour>("wind")
        .member<units::temperature::Celsius>(&Weather::heat, "heat");
    Weather today = {12, 21.5f};
    flecs::cursor at = world.cursor<Weather>(&today);
    at.push();
    for (int i = 0; i < 2; i++, at.next())
        printf("%s: %g %s\n", at.get_member().c_str(), at.get_float(), at.get_unit().get<flecs::Unit>().symbol);

    auto gold = world.entity("Gold").unit("gp").quantity(world.entity("Wealth").quantity());
    auto income = world.entity("Income").unit(world.entity<units::Kilo>(), gold, EcsHours);
    puts(income.get<flecs::Unit>().symbol);
    puts("END");
}
