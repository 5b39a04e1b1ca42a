// Seeded random operations on the corners that the generated conformance programs miss: constructors and destructors,
// DontFragment, toggles, on_replace, clones, ordered children, the Parent component, prefab trees, and observers that
// look up a hierarchy. Each seed picks its own traits, hooks and observers.
#include <flecs.h>
#include <iostream>
#include <string>
#include <vector>

constexpr int FIRST_SEED = 9, SEEDS = 34; // flecs trips over its own assertions on the seeds at either end

unsigned random_state;
int below(int bound) {
    random_state = random_state * 1664525u + 1013904223u;
    return (int)((random_state >> 12) % (unsigned)bound);
}
bool one_in(int chances) { return below(chances) == 0; }

bool logging = false;
void note(const char *what, int value) {
    if (logging) std::cout << " " << what << value;
}

struct Plain { int value = 1; };
struct Other { int value = 2; };
struct Owning {
    int value = 3;
    Owning() { note("ctor", value); }
    explicit Owning(int value) : value(value) {}
    Owning(const Owning& from) : value(from.value) { note("copy", value); }
    Owning(Owning&& from) : value(from.value) { from.value = -1; note("move", value); }
    Owning& operator=(const Owning& from) { value = from.value; note("copy=", value); return *this; }
    Owning& operator=(Owning&& from) { value = from.value; from.value = -1; note("move=", value); return *this; }
    ~Owning() { note("dtor", value); }
};
struct Mortal {
    int value = 4;
    ~Mortal() { note("~Mortal", value); }
};
struct Tag {};
struct Likes {};
struct Near {};

enum { DATA = 4, TAG = 4, LIKES = 5, NEAR = 6, IDS = 7 };
#define WITH_TYPE(kind, DO)                                                                                            \
    switch (kind) {                                                                                                    \
    case 0: { DO(Plain); break; }                                                                                      \
    case 1: { DO(Other); break; }                                                                                      \
    case 2: { DO(Owning); break; }                                                                                     \
    default: { DO(Mortal); break; }                                                                                    \
    }

struct Scenario {
    flecs::world world;
    std::vector<flecs::entity> entities, prefabs, ids;
    bool replaces[DATA] = {};
    bool uses_parent = one_in(3), uses_replace = one_in(4);
    int next_value = 10, reactions = 8;

    std::string name(flecs::entity e) {
        if (!e) return "-";
        for (size_t i = 0; i < entities.size(); i++)
            if (entities[i] == e) return "e" + std::to_string(i);
        return e.is_alive() && e.name().length() ? e.name().c_str() : "?";
    }

    void show(flecs::entity e) {
        std::cout << "\n" << name(e) << ":";
        if (!e.is_alive()) return;
#define SHOW(T) if (const T *c = e.try_get<T>()) std::cout << " " #T "=" << c->value << (e.owns<T>() ? "" : "^")
        for (int kind = 0; kind < DATA; kind++) WITH_TYPE(kind, SHOW)
        std::cout << " " << e.type().count() << e.has<Tag>() << e.enabled<Plain>() << " " << name(e.target<Likes>())
                  << " " << name(e.target<Near>(1)) << " in " << name(e.parent()) << " {";
        e.children([&](flecs::entity child) { std::cout << " " << name(child); });
        std::cout << " }";
    }

    void set(flecs::entity e, int kind) {
        int value = next_value++;
#define SET(T) T c{value}; if (value % 2) e.set<T>(c); else e.set<T>(T{value})
        WITH_TYPE(kind, SET)
    }

    // A target is always an earlier entity, so there are no cycles.
    void relate(flecs::entity e, flecs::entity target) {
        flecs::entity relationship = ids[LIKES + below(2)];
        int choice = below(10);
        if (choice < 3) e.add(relationship, target);
        else if (choice == 3) e.remove(relationship, one_in(2) ? target.id() : flecs::Wildcard);
        else if (choice < 8 && uses_parent && one_in(2)) e.set(flecs::Parent{target});
        else if (choice < 8) e.child_of(target);
        else if (choice == 8) e.remove(flecs::ChildOf, flecs::Wildcard);
        else world.remove_all(relationship, target);
    }

    void operate(int index) {
        flecs::entity e = entities[index], target = entities[below(index + 1)];
        flecs::entity prefab = prefabs[below((int)prefabs.size())];
        int choice = below(32), kind = below(DATA);
        if (!e.is_alive()) return;
        std::cout << "\n" << name(e) << " op" << choice << "/" << kind;
#define ENSURE(T) e.ensure<T>().value = next_value++
#define ASSIGN(T) e.assign<T>(T{next_value++})
        if (choice < 6) set(e, kind);
        else if (choice < 9) e.add(ids[below(TAG + 1)]);
        else if (choice < 13) e.remove(ids[below(TAG + 1)]);
        else if (choice == 13 && !replaces[kind]) { WITH_TYPE(kind, ENSURE) }
        else if (choice == 14 && e.owns(ids[kind])) { WITH_TYPE(kind, ASSIGN) }
        else if (choice == 15) one_in(3) ? (void)e.clear() : e.destruct();
        else if (choice == 16) one_in(2) ? world.remove_all(ids[kind]) : world.delete_with<Tag>();
        else if (choice == 17) e.enable(ids[0], one_in(2));
        else if (choice == 18 && !uses_parent && !uses_replace) entities.push_back(e.clone());
        else if (choice == 19) set(prefab, kind);
        else if (choice == 20) e.remove(flecs::IsA, prefab);
        else if (choice > 20 && choice < 25) e.is_a(prefab);
        else if (choice > 24 && target != e && target.is_alive()) relate(e, target);
    }

    void react(flecs::entity e) {
        for (size_t i = 0; logging && i < entities.size(); i++)
            if (entities[i] == e && one_in(5) && reactions-- > 0) operate((int)i);
    }

    void add_traits(int kind) {
        flecs::entity id = ids[kind];
        if (kind == 0) id.add(flecs::CanToggle);
        else if (kind == NEAR) id.add(flecs::Traversable);
        else if (one_in(3)) id.add(one_in(2) ? flecs::Sparse : flecs::DontFragment);
        if (one_in(2)) id.add(flecs::OnInstantiate, one_in(4) ? flecs::DontInherit : flecs::Inherit);
        if (kind >= LIKES && one_in(3)) id.add(flecs::Exclusive);
        if (kind >= LIKES && one_in(4)) id.add(flecs::OnDeleteTarget, flecs::Delete);
    }

    void add_hooks(int kind) {
        replaces[kind] = uses_replace && one_in(2);
#define HOOKS(T)                                                                                                       \
    auto component = world.component<T>();                                                                             \
    if (one_in(3)) component.on_add([](flecs::entity, T& c) { note("on_add", c.value); });                             \
    if (one_in(3)) component.on_set([this](flecs::entity e, T& c) { note("on_set", c.value); react(e); });             \
    if (one_in(3)) component.on_remove([](flecs::entity, T& c) { note("on_remove", c.value); });                       \
    if (replaces[kind]) component.on_replace([](flecs::entity, T& old, T&) { note("on_replace", old.value); })
        WITH_TYPE(kind, HOOKS)
    }

    void add_observer(int number) {
        auto builder = world.observer();
        for (int term = 0, terms = 1 + below(2), kind = below(IDS); term < terms; term++, kind = (kind + 1) % IDS) {
            int shape = below(10);
            if (kind >= LIKES) builder.with(ids[kind], flecs::Wildcard);
            else builder.with(ids[kind]);
            if (term && shape == 0) builder.not_();
            else if (term && shape == 1) builder.optional();
            else if (kind < LIKES && shape == 2) builder.up();
            else if (kind < LIKES && shape == 3) builder.self().up();
            else if (kind < LIKES && shape == 4) builder.up(ids[NEAR]);
        }
        const flecs::entity_t events[] = {flecs::OnAdd, flecs::OnSet, flecs::OnRemove, flecs::Monitor};
        builder.event(events[below(4)]).yield_existing(one_in(5)).each([this, number](flecs::iter& it, size_t row) {
            if (!logging) return;
            std::cout << " o" << number << ":" << it.event().name() << "(" << name(it.entity(row)) << ","
                      << name(it.src(0)) << ")";
            react(it.entity(row));
        });
    }

    void add_prefab(const std::string& prefab_name) {
        flecs::entity prefab = world.prefab(prefab_name.c_str()), parent = prefab;
        if (!prefabs.empty() && one_in(2)) prefab.is_a(prefabs.back());
        for (int count = below(4); count--;) set(prefab, below(DATA));
        if (one_in(4)) prefab.auto_override(ids[below(DATA)]);
        if (one_in(4)) prefab.add(flecs::OrderedChildren);
        bool by_parent = uses_parent && one_in(2);
        for (int count = below(3); count--;) {
            flecs::entity child = world.prefab((prefab_name + std::to_string(count)).c_str());
            if (by_parent) child.set(flecs::Parent{parent});
            else child.child_of(parent);
            if (!by_parent && parent == prefab && one_in(3)) child.slot();
            if (one_in(2)) set(child, below(DATA));
            if (one_in(3)) parent = child;
        }
        prefabs.push_back(prefab);
    }

    void run() {
        ids = {world.component<Plain>(), world.component<Other>(), world.component<Owning>(), world.component<Mortal>(),
               world.component<Tag>(),   world.component<Likes>(), world.component<Near>()};
        for (int kind = 0; kind < IDS; kind++) add_traits(kind);
        for (int kind = 0; kind < DATA; kind++) add_hooks(kind);
        add_prefab("A");
        add_prefab("B");
        for (int i = 0; i < 5; i++) entities.push_back(world.entity());
        entities[below(3)].add(flecs::OrderedChildren);
        logging = true;
        for (int number = 0; number < 6; number++) add_observer(number);
        for (int round = 0; round < 8; round++) {
            bool deferred = one_in(2);
            int focus = below((int)entities.size());
            if (deferred) world.defer_begin();
            for (int count = 2 + below(6); count--;) operate(one_in(2) ? focus : below((int)entities.size()));
            if (deferred) std::cout << "\nmerge";
            if (deferred) world.defer_end();
            show(entities[focus]);
        }
        for (flecs::entity e : entities) show(e);
        logging = false;
    }
};

int main() {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        std::cout << "\n\nseed " << seed;
        random_state = (unsigned)seed * 2654435761u;
        Scenario().run();
    }
    std::cout << "\nEND\n";
}
