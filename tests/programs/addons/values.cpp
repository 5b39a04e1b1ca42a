// Every sort of described type, written as JSON and as an expression, and read back.
#include <flecs.h>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <string>
#include <vector>

struct Numbers { bool b; char c; uint8_t u8; int16_t i16; uint32_t u32; int64_t i64; uint64_t u64; double d; };
struct Toppings { uint32_t bits; };
struct Link { flecs::entity target; flecs::entity_t raw; const char *label; };
struct Bag { std::string owner; std::vector<int> coins; };
struct Sum { int a, b; };
struct Total { int32_t a, total; };
struct Trio { float v[3]; };
struct Packed { char pad; float x; int16_t grid[2]; };
enum Mood : uint8_t { MoodCalm, MoodAngry = 4 };
ECS_STRUCT(Fuel, { float litres; int32_t cans[2]; });
ECS_BITMASK(Sides, { Left = 1, Right = 2 });

template <class T> flecs::opaque<std::vector<T>, T> vector_support(flecs::world &world) {
    return flecs::opaque<std::vector<T>, T>()
        .as_type(world.vector<T>())
        .serialize([](const flecs::serializer *s, const std::vector<T> *data) {
            for (const T &x : *data) s->value(x);
            return 0;
        })
        .count([](const std::vector<T> *data) { return data->size(); })
        .resize([](std::vector<T> *data, size_t size) { data->resize(size); })
        .ensure_element([](std::vector<T> *data, size_t i) {
            if (data->size() <= i) data->resize(i + 1);
            return &data->data()[i];
        });
}

template <class T> void show(flecs::world &world, const T &value) {
    printf("%s\n  %s\n", world.to_json(&value).c_str(), world.to_expr(&value).c_str());
}
template <class T> void load(flecs::world &world, T &value, const char *json) {
    const char *rest = world.from_json(&value, json);
    printf("rest '%s': %s\n", rest ? rest : "(failed)", world.to_json(&value).c_str());
}

int main() {
    flecs::log::set_level(-4);
    flecs::world world;
    for (double x : {0.0, -0.5, 0.1, 1000.0, 10000.0, -20000.0, 12300000.0, 1e-11, 123456.789, 1e20, 3.3e30, (double)NAN, -1e999})
        show(world, x);
    show(world, 0.1f);

    world.component<Numbers>().member<bool>("b").member<char>("c").member<uint8_t>("u8").member<int16_t>("i16")
        .member<uint32_t>("u32").member<int64_t>("i64").member<uint64_t>("u64").member<double>("d").range(0, 9);
    Numbers n = {true, 'x', 200, -3, 4000000000u, -5000000000, 5000000000, 2.25};
    show(world, n);
    show(world, Numbers{});
    load(world, n, R"({"d": 1e3, "c": "q", "u64": "7", "i64": 1234567890123456789, "b": 0} tail)");
    load(world, n, R"({"u8": 300})");
    load(world, n, R"({"i16": 2.9, "u32": -1})");
    load(world, n, R"({"other": {"a": [1, 2]}, "u8": 1})");
    load(world, n, R"([1])");

    auto toppings = world.component<Toppings>();
    const char *names[] = {"Bacon", "Lettuce", "Tomato", "Egg", "Ham", "Kale", "Leek", "Onion"};
    for (unsigned i = 0; i < 8; i++) {
        toppings.bit(names[i], 1u << i);
        show(world, Toppings{(2u << i) - 1});
    }
    Toppings t = {};
    load(world, t, R"("Egg|Bacon")");
    show(world, MoodAngry);
    Mood mood = MoodAngry;
    load(world, mood, R"("Calm")");
    load(world, mood, R"("Bored")");
    printf("%d %d\n", world.component<Mood>().has<flecs::Enum>(), world.component<Mood>().get<flecs::Type>().kind);
    show(world, Fuel{1.5f, {2, 3}});
    show(world, Sides(3));

    world.component<Link>().member<flecs::entity>("target").member(flecs::Entity, "raw").member(flecs::String, "label");
    flecs::entity moon = world.entity("earth::moon");
    Link link = {moon, 0, nullptr};
    show(world, link);
    load(world, link, R"({"target": "earth", "raw": "earth.moon", "label": "a \"b\"\n"})");
    show(world, link);

    world.component<std::string>().opaque(flecs::String)
        .serialize([](const flecs::serializer *s, const std::string *data) {
            const char *text = data->c_str();
            return s->value(flecs::String, &text);
        })
        .assign_string([](std::string *data, const char *text) { *data = text; });
    world.component<std::vector<int>>().opaque(vector_support<int>);
    world.component<Bag>().member<std::string>("owner").member<std::vector<int>>("coins");
    Bag bag = {"Ann", {1, 2, 3}};
    show(world, bag);
    load(world, bag, R"({"coins": [9], "owner": "Bo"})");
    load(world, bag, R"({"coins": []})");

    world.component<Total>().member<int32_t>("a").member<int32_t>("total");
    world.component<Sum>().opaque(world.component<Total>().id()).serialize([](const flecs::serializer *s, const Sum *data) {
        s->member("a"), s->value(data->a);
        s->member("total"), s->value(data->a + data->b);
        return 0;
    });
    show(world, Sum{2, 3});

    world.component<Trio>().array<float>(3);
    Trio trio = {{1, 2, 3}};
    load(world, trio, "[7, 8]");
    world.component<Packed>().member(&Packed::grid, "grid").member<float>("x", 0, offsetof(Packed, x));
    show(world, Packed{0, 4, {5, 6}});

    // A type that exists only as a description.
    auto point = world.component("Point").member<float>("x").member<double>("y");
    auto line = world.component("Line").member(point, "ends", 2).member<int32_t>("width");
    void *value = world.entity().ensure(line);
    flecs::cursor at = world.cursor(line, value);
    at.push(), at.push(), at.elem(1), at.push(), at.set_int(3), at.next(), at.set_string("4.5");
    printf("%s %s %g\n", at.get_member().c_str(), at.get_type().name().c_str(), at.get_float());
    at.pop(), at.pop(), at.member("width"), at.set_float(2);
    printf("%d %s, size %d\n", at.member("depth"), world.to_expr(line, value).c_str(), line.get<flecs::Component>().size);
    puts("END");
}
