// What the commands that already wait for an entity mean for a new one, by the rules of the build.
#include "ecs/world/queue/waiting.h"

#include "ecs/storage/entity_index.h"
#include "ecs/storage/id.h"
#include "ecs/storage/read.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"

static bool removal_waits(const ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_chain *chain = ecs_chain_of(world, entity);
    if (!chain || !chain->removals.count) return false;
    ecs_id patterns[ECS_MAX_PATTERNS];
    int count = ecs_patterns_of(id, patterns);
    patterns[0] = 0; // a clear
    for (int i = 0; i < count; i++)
        if (map_get(&chain->removals, patterns[i])) return true;
    return false;
}

ecs_value *ecs_writable_value(ecs_world *world, ecs_id entity, ecs_id id) {
    if (ecs_run.build->value_waits_behind_remove && removal_waits(world, entity, id)) return NULL;
    return ecs_own_value(world, entity, id);
}

static bool takes_away(const ecs_command *command, ecs_id id) {
    if (command->kind == ECS_CMD_REMOVE) return ecs_id_matches(id, command->id);
    return command->kind == ECS_CMD_CLEAR || command->kind == ECS_CMD_DELETE;
}

ecs_value *ecs_shared_value(ecs_world *world, ecs_id entity, ecs_id id) {
    const ecs_chain *chain = ecs_run.build->ensure_shares_value ? ecs_chain_of(world, entity) : NULL;
    const ecs_command *commands = ecs_stage_in_use(world)->queue->commands.items;
    for (int32_t at = chain ? chain->last : -1; at >= 0; at = commands[at].previous) {
        spend(1);
        if (takes_away(&commands[at], id)) break;
        if (commands[at].value && commands[at].id == id) return commands[at].value;
    }
    return NULL;
}

// The prefab whose value the entities of a table override with their own, or 0.
static ecs_id overridden_prefab(ecs_table *table, ecs_id id) {
    const ecs_column *column = ecs_table_column(table, id);
    return column ? column->base : ecs_search_up(table, 0, id, ECS_IS_A);
}

ecs_value *ecs_starting_value(ecs_world *world, ecs_id entity, ecs_id id) {
    ecs_table *table = ecs_slot_of(world, entity)->table;
    bool is_being_removed = ecs_own_value(world, entity, id) != NULL;
    ecs_value *overridden = is_being_removed ? ecs_own_value(world, overridden_prefab(table, id), id) : NULL;
    return overridden ? overridden : ecs_inherited_value(table, id);
}

static void reset_override(ecs_world *world, const ecs_command *remove) {
    ecs_table *table = ecs_slot_of(world, remove->entity)->table;
    ecs_value *own = table->flags & ECS_TABLE_IS_A ? ecs_own_value(world, remove->entity, remove->id) : NULL;
    if (!own) return;
    ecs_id prefab = overridden_prefab(table, own->id);
    ecs_value *overridden = ecs_own_value(world, prefab, own->id);
    if (overridden) {
        ecs_value_assign(own, overridden, false);
        ecs_value_report(ECS_REPORT_WRITE, own, remove->number, prefab);
    } else if (own->place == ECS_IN_TABLE && own->id == remove->id && ecs_is_alive(world, prefab)) {
        stop_aborted(
            CODE_FLECS_QUIRK, "Remove the component from the instances before their prefab loses it.",
            "flecs crashes on this queued remove: it copies %s back from the prefab %s, which no longer has it",
            ecs_label(world, own->id), ecs_label(world, prefab));
    }
}

void ecs_removal_queued(ecs_world *world, const ecs_command *removal) {
    if (removal->kind == ECS_CMD_REMOVE && ecs_run.build->remove_resets_override) reset_override(world, removal);
    if (ecs_run.build->value_waits_behind_remove) map_put(&removal->chain->removals, removal->id, removal->chain);
}
