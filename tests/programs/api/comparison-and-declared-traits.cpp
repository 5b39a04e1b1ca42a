// Comparison hooks, type info, and traits that a specialisation declares.
#include <flecs.h>
#include <cstdio>

struct Rank { int n; bool operator<(const Rank &b) const { return n < b.n; } };
struct Mark { int n; };
struct Loose { int n; };
struct Shared { int n; };
struct Tag {};
enum class Level : unsigned char { Low = 1, High = 100 };
template <> struct flecs::sparse<Loose> : std::true_type {};
template <> struct flecs::on_instantiate_trait<Shared> {
    static constexpr bool declared = true;
    static constexpr flecs::on_instantiate value = flecs::on_instantiate::inherit;
};

template <typename T> void compare(flecs::world &world, T a, T b) {
    const flecs::type_info_t *info = world.type_info<T>();
    printf("size %d:", info->size);
    if (!(info->hooks.flags & ECS_TYPE_HOOK_CMP_ILLEGAL)) printf(" order %d", info->hooks.cmp(&a, &b, info));
    if (!(info->hooks.flags & ECS_TYPE_HOOK_EQUALS_ILLEGAL)) printf(" equal %d", info->hooks.equals(&a, &b, info));
    puts("");
}

int main() {
    flecs::world world;
    compare(world, Rank{1}, Rank{2});
    world.component<Rank>().on_compare();
    compare(world, Rank{1}, Rank{2});
    world.component<Mark>().on_equals([](const Mark *a, const Mark *b, const flecs::type_info_t *) { return a->n % 2 == b->n % 2; });
    compare(world, Mark{1}, Mark{3});
    compare(world, Level::High, Level::Low);
    compare(world, 1.5f, 1.5f);
    printf("%d %d\n", !world.type_info<Tag>(), world.type_info<Tag, Mark>()->component == world.id<Mark>());
    printf("%d %d %d\n", world.component<Loose>().has(flecs::Sparse), world.component<Mark>().has(flecs::Sparse),
           world.component<Shared>().has(flecs::OnInstantiate, flecs::Inherit));
}
