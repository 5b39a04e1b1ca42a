// An entity's JSON with each option, and entities read from JSON.
#include <flecs.h>
#include <cstdio>

namespace game {
struct Position { float x, y; };
struct Armour { int32_t value; };
struct Likes {};
struct Fast {};
struct Rare {};
struct Secret { int code; };
enum class Team { Red, Blue };
}
using namespace game;

int main() {
    flecs::world world;
    world.component<Position>().member<float>("x").member<float>("y");
    world.component<Armour>().member<int32_t>("value").add(flecs::OnInstantiate, flecs::Inherit);
    world.component<Rare>().add(flecs::DontFragment);
    world.observer<Position>().event(flecs::OnSet).each([](Position &p) { printf("set %g %g\n", p.x, p.y); });
    auto ann = world.entity("ann"), bo = world.entity("bo").set_doc_name("Bo Peep");
    auto knight = world.prefab("Knight").set<Armour>({3}).auto_override<Fast>();
    auto e = world.entity("castle::guard").is_a(knight).add<Likes>(ann).add<Likes>(bo).add(Team::Blue).add<Rare>();
    e.set<Position>(ann, {1, 2}).set<Secret>({7}).set_doc_brief("Stands \"still\"");
    puts(e.to_json());
    puts(knight.to_json());
    puts(world.entity(flecs::Parent{ann}, "hat").to_json());

    flecs::entity_to_json_desc_t desc = ECS_ENTITY_TO_JSON_INIT;
    desc.serialize_inherited = desc.serialize_doc = true;
    puts(e.to_json(&desc));
    desc = {};
    puts(e.to_json(&desc));
    desc.serialize_builtin = desc.serialize_values = desc.serialize_full_paths = true;
    puts(world.entity("castle::gate").to_json(&desc));

    auto copy = world.entity("copy").add<Fast>();
    copy.from_json(R"json({"parent":"town", "name":"smith", "tags":["Busy"], "pairs":{"game.Likes":["ann", "cy"]},
        "components":{"game.Position":{"y":4}, "(game.Position,bo)":{"x":5, "y":6}, "game.Secret":null}})json");
    printf("%s: %s\n", copy.path().c_str(), copy.type().str().c_str());
    copy.from_json(R"({"tags":["game.Fast"]})");
    copy.set_json<Position>(R"({"x":9})").set_json<Position>(ann, R"({"y":8})");
    puts(copy.to_json());

    world.system<Position>().each([](flecs::entity e, Position &p) {
        e.world().component<Secret>();
        printf("%s %s\n", e.world().to_json(&p).c_str(), e.to_json().c_str());
    });
    world.progress();
    puts("END");
}
