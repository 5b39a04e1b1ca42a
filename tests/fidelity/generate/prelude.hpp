// What every random C++ program starts with. Callbacks are made here, so that a batch of programs compiles them once.
#include <cstdio>
#include <flecs.h>
#include <string>

struct Health {
    int value = 100;
};
struct Mana {
    int value = 0;
};
struct Shield {
    int value = 5;
};
struct Npc {};
struct Frozen {};
struct Likes {};
struct Near {};
struct Owes {
    int value = 0;
};
struct Ping {
    int value = 0;
};

// Tells of each of its special members.
struct Loud {
    int value = 7;
    Loud() { puts("    Loud()"); }
    Loud(int given) : value(given) {}
    Loud(const Loud &other) : value(other.value) { printf("    Loud(copy %d)\n", value); }
    Loud(Loud &&other) noexcept : value(other.value) { printf("    Loud(move %d)\n", value); }
    Loud &operator=(const Loud &other) { return printf("    Loud = copy %d\n", value = other.value), *this; }
    Loud &operator=(Loud &&other) noexcept { return printf("    Loud = move %d\n", value = other.value), *this; }
    ~Loud() { printf("    ~Loud(%d)\n", value); }
};

using Reaction = void (*)(flecs::world &world, flecs::entity self);
flecs::entity e[8], p[4];
bool is_emplacing; // then a value is announced before it is constructed
int budget = 12;   // of reactions, so that no loop is endless

const char *name_of(flecs::entity entity) { return entity.name().size() ? entity.name().c_str() : "?"; }

void react(Reaction reaction, flecs::entity self) {
    flecs::world world = self.world();
    if (reaction && !is_emplacing && budget-- > 0) reaction(world, self);
}

#define SHOW_VALUE(T)                                                                                                  \
    if (const T *found = entity.try_get<T>()) printf(" " #T "%s%d", entity.owns<T>() ? "=" : "~", found->value);

void show(flecs::entity entity) {
    if (!entity.is_alive()) return (void)puts("dead");
    flecs::string type = entity.type().str();
    printf("%s depth %d [%s]", entity.path().c_str(), entity.depth(flecs::ChildOf), type.size() ? type.c_str() : "");
    SHOW_VALUE(Health)
    SHOW_VALUE(Mana) SHOW_VALUE(Shield) SHOW_VALUE(Loud) printf(" %d%d", entity.has<Npc>(), entity.has<Frozen>());
    entity.children([](flecs::entity child) { printf(" >%s", name_of(child)); });
    for (int i = 0; entity.target<Likes>(i); i++) printf(" likes %s", name_of(entity.target<Likes>(i)));
    puts("");
}

void show_row(flecs::iter &it, size_t row) {
    printf(" %s", name_of(it.entity(row)));
    for (int field = 0; field < it.field_count(); field++) {
        if (!it.is_set(field)) {
            printf(" -");
            continue;
        }
        printf(" %s", it.id(field).str().c_str());
        if (!it.is_self(field)) printf("@%s", name_of(it.src(field)));
        const void *value = it.size(field) ? it.field_at(field, it.is_self(field) ? row : 0) : nullptr;
        if (value && !is_emplacing) printf("=%d", *(const int *)value);
    }
    puts("");
}

void observe(flecs::observer_builder<> &builder, const char *name, Reaction reaction) {
    builder.each([=](flecs::iter &it, size_t row) {
        printf("  %s %s %s:", name, name_of(it.event()), it.event_id().str().c_str());
        show_row(it, row);
        react(reaction, it.entity(row));
    });
}

void listen(flecs::entity entity) {
    entity.observe<Ping>([](flecs::entity self, Ping &ping) { printf("  %s hears %d\n", name_of(self), ping.value); });
}

flecs::system make_system(flecs::system_builder<> &builder, const char *name, Reaction reaction) {
    return builder.each([=](flecs::iter &it, size_t row) {
        printf("  %s %g:", name, it.delta_system_time());
        show_row(it, row);
        react(reaction, it.entity(row));
    });
}

// Workers really run at once in flecs, so each only notes what it sees, in a log of its own.
std::string logs[4];

void make_threaded_system(flecs::system_builder<> &builder, const char *name, Reaction reaction) {
    builder.multi_threaded().each([=](flecs::iter &it, size_t row) {
        flecs::world stage = it.world();
        logs[stage.get_stage_id()] += std::string(" ") + name + ":" + name_of(it.entity(row));
        reaction(stage, it.entity(row));
    });
}

void show_logs() {
    for (std::string &log : logs) printf("worker%s\n", log.c_str()), log.clear();
}

void through(flecs::world stage, Reaction reaction, flecs::entity self) { reaction(stage, flecs::entity(stage, self)); }

void show_share(flecs::iter &it) {
    while (it.next())
        for (size_t row : it) printf("  on stage %d:", it.world().get_stage_id()), show_row(it, row);
}

void show_results(flecs::query<> &query) {
    query.run([](flecs::iter &it) {
        while (it.next()) {
            printf("  result of %d\n", int(it.count()));
            for (size_t row : it) show_row(it, row);
        }
    });
}

int by_value(flecs::entity_t, const void *a, flecs::entity_t, const void *b) {
    return *(const int *)a - *(const int *)b;
}

#define HOOK(T, kind)                                                                                                  \
    void kind##_##T(flecs::world &world, Reaction reaction) {                                                          \
        world.component<T>().kind([=](flecs::entity self, T &component) {                                              \
            printf("  " #kind " " #T " %s %d\n", name_of(self), is_emplacing ? 0 : component.value);                   \
            react(reaction, self);                                                                                     \
        });                                                                                                            \
    }
// When an entity has only one of two components, what flecs does on insert depends on uninitialised memory.
#define INSERT(T, U)                                                                                                   \
    void insert_##T(flecs::entity entity) {                                                                            \
        entity.insert([](T &first) { first.value += 500; });                                                           \
    }                                                                                                                  \
    void insert_two_##T(flecs::entity entity) {                                                                        \
        if (entity.world().is_deferred() || entity.owns<T>() == entity.owns<U>())                                      \
            entity.insert([](T &first, U &second) { first.value = ++second.value; });                                  \
    }                                                                                                                  \
    void visit_##T(flecs::entity entity) {                                                                             \
        entity.get([](const T &a, const U &b) { printf("  got %d %d\n", a.value, b.value); });                         \
    }
#define CALLBACKS(T, U) HOOK(T, on_add) HOOK(T, on_set) HOOK(T, on_remove) INSERT(T, U)
CALLBACKS(Health, Mana)
CALLBACKS(Mana, Shield)
CALLBACKS(Shield, Health)
CALLBACKS(Loud, Health)
