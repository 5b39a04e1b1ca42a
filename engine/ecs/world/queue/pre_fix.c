// The command queue of flecs 68631db. A batch lists every add and remove that changes the table on the way, and cancels
// none against another, so its events need not match what happened.
// Since a remove and a later add may end in no move at all, an override gets its prefab's value back right away.
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/queue/queue.h"

static void queued(ecs_world *world, const ecs_command *command) {
    if (command->kind != ECS_CMD_REMOVE) return;
    ecs_table *table = ecs_slot_of(world, command->entity)->table;
    ecs_value *own = table->flags & ECS_TABLE_IS_A ? ecs_own_value(world, command->entity, command->id) : NULL;
    if (!own) return;
    const ecs_column *column = ecs_table_column(table, own->id);
    ecs_id base = column ? column->base : ecs_search_up(table, 0, own->id, ECS_IS_A);
    ecs_value *inherited = ecs_own_value(world, base, own->id);
    if (column && ecs_is_alive(world, base) && !inherited && column->id == command->id)
        stop_aborted(
            CODE_FLECS_QUIRK, "Remove the component from the instances before their prefab loses it.",
            "flecs crashes on this queued remove: it copies %s back from the prefab %s, which no longer has it",
            ecs_label(world, own->id), ecs_label(world, base));
    if (!inherited) return;
    ecs_value_assign(own, inherited, false);
    ecs_value_report(ECS_REPORT_WRITE, own, command->number, base);
}

static bool writes_in_place(const ecs_chain *chain, ecs_id id) {
    (void)chain;
    (void)id;
    return true;
}

const ecs_build ecs_pre_fix = {"pre-fix", queued, writes_in_place, ecs_batch_fold};
