// The names from flecs's C API that C++ programs commonly use.
#include "native/flecs/internal.h"

#include <string.h>

static void matches(LangCall *call) { call->result.u = ecs_id_matches(call->args[0].u, call->args[1].u); }

// clang-format off
#define ON_ENTITY(result, name, parameters, body) \
    {result " ecs_" name "(const ecs_world_t *world, ecs_entity_t e" parameters ") " \
     "{ flecs::entity it(world, e); " body "; }"}
#define ON_WORLD(result, name, parameters, body) \
    {result " ecs_" name "(ecs_world_t *world" parameters ") { flecs::world it(world); " body "; }"}
#define ID ", ecs_id_t id"
#define PAIR ", ecs_entity_t first, ecs_entity_t second"

static const LangEntry globals[] = {
    /// The C API's name for a type.
    {"using ecs_entity_t = unsigned long"}, {"using ecs_id_t = unsigned long"}, {"using ecs_size_t = int"},
    {"using ecs_ftime_t = float"}, {"using ecs_float_t = float"}, {"using ecs_flags32_t = unsigned"},
    {"using ecs_flags64_t = unsigned long"}, {"struct ecs_world_t {}"}, {"struct ecs_table_t {}"},
    {"using ecs_ctx_free_t = void (*)(void *)"}, {"using ecs_fini_action_t = void (*)(ecs_world_t *, void *)"},
    {"using EcsComponent = flecs::Component"}, {"using EcsIdentifier = flecs::Identifier"},
    {"using EcsParent = flecs::Parent"},
    /// The id of a pair.
    {"ecs_id_t ecs_pair(ecs_id_t first, ecs_id_t second) { return 1ul << 63 | first << 32 | unsigned(second); }"},
    /// Whether an id matches a pattern that may hold wildcards.
    {"bool ecs_id_match(ecs_id_t id, ecs_id_t pattern)", matches},
    /// The position of the first match of an id in a table's type, or -1.
    {"int ecs_search(const ecs_world_t *world, const ecs_table_t *table, ecs_id_t id, ecs_id_t *found) { "
     "flecs::table it(const_cast<ecs_world_t *>(world), const_cast<ecs_table_t *>(table)); "
     "int at = table ? it.type_index(id) : -1; if (found && at >= 0) *found = it.type().get(at); return at; }"},
    /// As the method of `flecs::entity` or `flecs::world` that has a like name.
    ON_ENTITY("void", "add_id", ID, "it.add(id)"), ON_ENTITY("void", "add_pair", PAIR, "it.add(first, second)"),
    ON_ENTITY("void", "remove_id", ID, "it.remove(id)"),
    ON_ENTITY("void", "remove_pair", PAIR, "it.remove(first, second)"),
    ON_ENTITY("bool", "has_id", ID, "return it.has(id)"),
    ON_ENTITY("bool", "has_pair", PAIR, "return it.has(first, second)"),
    ON_ENTITY("bool", "owns_id", ID, "return it.owns(id)"), ON_ENTITY("void", "modified_id", ID, "it.modified(id)"),
    ON_ENTITY("const void *", "get_id", ID, "return it.try_get(id)"),
    ON_ENTITY("void *", "get_mut_id", ID, "return it.try_get_mut(id)"),
    ON_ENTITY("void", "clear", "", "it.clear()"), ON_ENTITY("void", "delete", "", "it.destruct()"),
    ON_ENTITY("void", "enable", ", bool on", "on ? it.enable() : it.disable()"),
    ON_ENTITY("bool", "is_alive", "", "return it.is_alive()"), ON_ENTITY("bool", "is_valid", "", "return it.is_valid()"),
    ON_ENTITY("const char *", "get_name", "", "const char *name = it.name(); return *name ? name : nullptr"),
    ON_ENTITY("const char *", "get_symbol", "", "const char *name = it.symbol(); return *name ? name : nullptr"),
    ON_ENTITY("ecs_entity_t", "get_parent", "", "return it.parent()"),
    ON_ENTITY("ecs_entity_t", "get_target", ", ecs_entity_t first, int index", "return it.target(first, index)"),
    ON_WORLD("ecs_entity_t", "get_alive", ", ecs_entity_t index", "return it.get_alive(index)"),
    ON_WORLD("ecs_entity_t", "lookup", ", const char *path", "return it.lookup(path, \".\", nullptr)"),
    ON_WORLD("int", "count_id", ID, "return it.count(id)"), ON_WORLD("void", "delete_with", ID, "it.delete_with(id)"),
    ON_WORLD("void", "remove_all", ID, "it.remove_all(id)"),
    ON_WORLD("bool", "defer_begin", "", "return it.defer_begin()"),
    ON_WORLD("bool", "defer_end", "", "return it.defer_end()"),
    ON_WORLD("bool", "is_deferred", "", "return it.is_deferred()"),
    ON_WORLD("bool", "progress", ", float delta_time", "return it.progress(delta_time)"),
    /// As the C library's function.
    {"char *ecs_os_strdup(const char *text) { return text ? strcpy((char *)malloc(strlen(text) + 1), text) : nullptr; }"},
    {"void *ecs_os_malloc(int size) { return malloc(size); }"}, {"void ecs_os_free(void *memory) { free(memory); }"},
    /// Returns at once: time is simulated here.
    {"void ecs_os_sleep(int seconds, int nanoseconds) {}"}, {"void ecs_sleepf(double seconds) {}"},
    /// As `flecs::log::set_level`.
    {"int ecs_log_set_level(int level) { int before = flecs::log::__level; flecs::log::__level = level; return before; }"},
};

static const char macros[] =
    "ecs_assert(condition, ...) assert(condition)\n"
    "ecs_trace(...) flecs::log::trace(__VA_ARGS__)\n"
    "ecs_dbg(...) flecs::log::dbg(__VA_ARGS__)\n"
    "ecs_warn(...) flecs::log::warn(__VA_ARGS__)\n"
    "ecs_err(...) flecs::log::err(__VA_ARGS__)\n"
    "ecs_childof(e) ecs_pair(flecs::ChildOf, e)\n"
    "ecs_isa(e) ecs_pair(flecs::IsA, e)\n"
    "ecs_dependson(e) ecs_pair(flecs::DependsOn, e)\n"
    "ecs_pair_first(world, pair) ecs_get_alive(world, ECS_PAIR_FIRST(pair))\n"
    "ecs_pair_second(world, pair) ecs_get_alive(world, ECS_PAIR_SECOND(pair))\n"
    "ecs_strip_generation flecs::strip_generation\n"
    "ecs_get_version flecs::get_generation\n"
    "ecs_entity_t_lo(e) unsigned(e)\n"
    "ecs_entity_t_hi(e) unsigned((e) >> 32)\n"
    "ECS_PAIR flecs::PAIR\n"
    "ECS_AUTO_OVERRIDE flecs::AUTO_OVERRIDE\n"
    "ECS_TOGGLE flecs::TOGGLE\n"
    "ECS_IS_PAIR(id) (ecs_id_t(id) >> 60 == 8)\n"
    "ECS_PAIR_FIRST(id) unsigned(ecs_id_t(id) << 4 >> 36)\n"
    "ECS_PAIR_SECOND(id) unsigned(ecs_id_t(id))\n"
    "ECS_GENERATION(e) (ecs_id_t(e) >> 32 & 65535)\n"
    "ECS_ENTITY_MASK 0xFFFFFFFFull\n"
    "ECS_GENERATION_MASK (0xFFFFull << 32)\n"
    "ECS_ID_FLAGS_MASK (0xFull << 60)\n"
    "ECS_COMPONENT_MASK (~0ull >> 4)\n"
    "FLECS_MOV(value) std::move(value)\n"
    "FLECS_HI_COMPONENT_ID 256\n"
    "FLECS_VERSION_MAJOR 4\n"
    "FLECS_VERSION_MINOR 1\n";
// clang-format on

const char *bind_macro(const char *name) {
    if (!strncmp(name, "Ecs", 3)) return bind_has_constant(name + 3) ? format_string(" flecs::%s", name + 3) : NULL;
    bool plausible = !strncmp(name, "ecs_", 4) || strstr(name, "ECS_");
    return plausible ? macro_in_table(macros, name) : NULL;
}

static const LangSection sections[] = {LANG_SECTION("", globals)};
BIND_LIBRARY(bind_c_library, sections);
