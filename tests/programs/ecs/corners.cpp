// Behaviour of flecs that is easy to get wrong, one world each.
#include <flecs.h>
#include <iostream>

struct Mass { int value = 1; };
struct Cost { int value = 2; };
struct Tag {};
struct Likes {};

void print_event(flecs::iter& it, size_t row) {
    std::cout << it.event().name() << " " << it.event_id().str() << " " << it.entity(row).name() << "\n";
}

void a_cached_edge_stays_silent_for_a_later_observer(flecs::world& world) {
    world.component<Tag>().add(flecs::With, world.component<Mass>());
    world.entity("Early").add<Tag>();
    world.observer().with<Mass>().event(flecs::OnAdd).each(print_event);
    world.entity("SameEdge").add<Tag>();
    world.entity("NewEdge").add<Cost>().add<Tag>();
}

void a_pair_hook_finds_no_name(flecs::world& world) {
    world.component<Cost>().on_add([](flecs::entity e, Cost&) { std::cout << "on_add [" << e.name() << "]\n"; });
    world.entity("Plain").add<Cost>();
    world.entity("Paired").add<Cost, Tag>();
}

void a_write_from_a_hook_can_be_lost(flecs::world& world) {
    world.component<Mass>();
    world.component<Cost>().on_add([](flecs::entity e, Cost&) { e.set<Mass>({50}); });
    std::cout << world.entity().set<Mass>({40}).add<Cost>().get<Mass>().value << "\n";
}

void a_wildcard_observer_yields_prefabs(flecs::world& world) {
    flecs::entity bob = world.entity("Bob");
    world.prefab("Model").add<Likes>(bob).add<Tag>();
    world.entity("Asleep").add<Likes>(bob).add<Tag>().disable();
    world.observer().with<Likes>(flecs::Wildcard).event(flecs::OnAdd).yield_existing().each(print_event);
    world.observer().with<Tag>().event(flecs::OnAdd).yield_existing().each(print_event);
}

void observers_of_a_type_and_of_an_or_chain(flecs::world& world) {
    flecs::entity type = world.prefab().add<Mass>().add<Cost>();
    world.observer().with(type).and_from().event(flecs::OnAdd).each(print_event);
    world.observer().with<Mass>().or_().with<Cost>().with<Tag>().event(flecs::OnAdd).each(print_event);
    world.defer([&] { world.entity("Batched").add<Mass>().add<Tag>().add<Cost>(); });
}

void the_child_of_an_instance_hears_nothing_of_the_prefab(flecs::world& world) {
    world.component<Mass>().add(flecs::OnInstantiate, flecs::Inherit);
    world.observer().with<Mass>().event(flecs::OnAdd).each(print_event);
    flecs::entity ship = world.prefab("Ship").add<Mass>();
    world.prefab("Engine").child_of(ship).add<Mass>().remove<Mass>().auto_override<Cost>();
    std::cout << world.entity("One").is_a(ship).lookup("Engine").type().str() << "\n";
}

void a_prefab_child_leads_to_its_copy(flecs::world& world) {
    flecs::entity ship = world.prefab("Ship");
    world.entity(flecs::Parent{ship}, "Engine");
    flecs::entity cockpit = world.entity(flecs::Parent{ship}, "Cockpit").set<Mass>({7});
    flecs::entity copy = world.entity().is_a(ship).target(cockpit);
    std::cout << copy.type().str() << " " << copy.get<Mass>().value << "\n";
}

void a_slot_of_a_grandparent(flecs::world& world) {
    flecs::entity ship = world.prefab("Ship"), cockpit = world.prefab("Cockpit").child_of(ship).slot();
    flecs::entity seat = world.prefab("Seat").child_of(cockpit).slot_of(ship);
    flecs::entity one = world.entity("One").is_a(ship);
    std::cout << one.target(cockpit).path() << " " << one.target(seat).path() << "\n";
}

void unusual_paths(flecs::world& world) {
    for (const char *path : {"x::y<a::b>::z", "::rooted", "trailing::", "#9000::child"})
        std::cout << world.entity(path).path() << "\n";
    std::cout << world.entity("#9001").id() << " " << world.lookup("#9000::child").name() << " "
              << world.entity("p.q").path(".", "") << "\n";
    flecs::entity first = world.entity("Twin"), second = world.entity().set_name("Twin");
    std::cout << (world.lookup("Twin") == second) << first.name() << "\n";
}

void a_queued_rename_frees_the_old_name_at_once(flecs::world& world) {
    flecs::entity e = world.entity("Old");
    world.defer([&] {
        e.set_name("New");
        std::cout << (world.lookup("New") == e) << (world.entity("Old") == e);
    });
    std::cout << (world.lookup("New") == e) << (world.lookup("Old") == e) << "\n";
}

void ids_with_flags_go_with_their_entities(flecs::world& world) {
    flecs::entity tag = world.entity("Gone"), target = world.entity("Target");
    flecs::entity e = world.entity().add(tag).auto_override(tag).auto_override<Likes>(target);
    tag.destruct();
    std::cout << e.type().str() << "\n";
    target.destruct();
    std::cout << "[" << e.type().str() << "]\n";
}

void unfragmented_pairs(flecs::world& world) {
    world.component<Cost>().add(flecs::DontFragment).add(flecs::OnDeleteTarget, flecs::Delete);
    flecs::entity shop = world.entity("Shop"), e = world.entity("Item").set<Cost>(shop, {9});
    std::cout << e.get<Cost>(flecs::Wildcard).value << " " << e.type().str() << "\n";
    world.remove_all<Cost>(shop);
    std::cout << e.has<Cost>(shop) << "\n";
    shop.destruct();
    std::cout << e.is_alive() << "\n";
}

int main() {
    void (*const corners[])(flecs::world&) = {
        a_cached_edge_stays_silent_for_a_later_observer,
        a_pair_hook_finds_no_name,
        a_write_from_a_hook_can_be_lost,
        a_wildcard_observer_yields_prefabs,
        observers_of_a_type_and_of_an_or_chain,
        the_child_of_an_instance_hears_nothing_of_the_prefab,
        a_prefab_child_leads_to_its_copy,
        a_slot_of_a_grandparent,
        unusual_paths,
        a_queued_rename_frees_the_old_name_at_once,
        ids_with_flags_go_with_their_entities,
        unfragmented_pairs,
    };
    for (auto corner : corners) {
        flecs::world world;
        std::cout << "--\n";
        corner(world);
    }
    std::cout << "END\n";
}
