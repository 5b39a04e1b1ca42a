// A world's beginning and end.
#include "base/text.h"
#include "ecs/api/calls.h"
#include "ecs/api/entity.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/names/index.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/sparse.h"
#include "ecs/storage/table.h"
#include "ecs/storage/value.h"
#include "ecs/world/builtins.h"
#include "ecs/world/event.h"
#include "ecs/world/queue/queue.h"
#include "ecs/world/storage_owner.h"
#include "ecs/world/traits.h"
#include "ecs/world/transition.h"
#include "ecs/world/types.h"

struct ecs_end_action {
    void (*action)(ecs_world *world, void *context);
    void *context;
};

void ecs_start(const ecs_options *options) {
    ecs_run = (struct ecs_run){.build = options->build, .reverse_observers = options->reverse_observers};
    ecs_listener = options->listener;
    ecs_through = NULL;
}

bool ecs_world_is_deleted(const ecs_world *world) { return world->life == ECS_ENDED; }
bool ecs_world_is_ending(const ecs_world *world) { return world->life >= ECS_ENDING; }
int32_t ecs_world_serial(const ecs_world *world) { return world->serial; }
void *ecs_world_host(const ecs_world *world) { return world->host; }
void ecs_world_set_host(ecs_world *world, void *host) { world->host = host; }
ecs_id ecs_get_scope(const ecs_world *world) { return ecs_stage_in_use(world)->scope; }
ecs_id ecs_get_with(const ecs_world *world) { return ecs_stage_in_use(world)->with; }

ecs_id ecs_set_scope(ecs_world *world, ecs_id scope) {
    ecs_id previous = ecs_get_scope(world);
    ecs_stage_in_use(world)->scope = scope;
    return previous;
}

ecs_id ecs_set_with(ecs_world *world, ecs_id id) {
    ecs_id previous = ecs_get_with(world);
    ecs_stage_in_use(world)->with = id;
    return previous;
}

void ecs_set_lookup_path(ecs_world *world, const ecs_id *scopes) {
    world->lookup_path.count = 0;
    for (; scopes && *scopes; scopes++) VEC_PUSH(world->lookup_path, *scopes);
}

void ecs_at_end(ecs_world *world, void (*action)(ecs_world *world, void *context), void *context) {
    VEC_PUSH(world->end_actions, (struct ecs_end_action){action, context});
}

ecs_world *ecs_world_new(void) {
    void (*listener)(const ecs_report *) = ecs_listener;
    ecs_listener = NULL;
    ecs_world *world = NEW(ecs_world);
    spend(10000); // with what its entities cost, about the time that a world takes to make, record and delete
    world->serial = ecs_run.world_count++;
    world->owner = &ecs_world_as_owner;
    ecs_set_stage_count(world, 1);
    world->events = NEW(struct ecs_events);
    VEC_PUSH(world->lookup_path, ECS_FLECS_CORE);
    ecs_watch_traits(world);
    ecs_add_builtins(world);
    world->life = ECS_RUNNING;
    ecs_listener = listener;
    ecs_report_on(world, ECS_REPORT_WORLD_CREATED, 0, 0, NULL);
    return world;
}

// Teardown goes in flecs's order, though flecs does not promise one.

static void delete_observers_of_fixed_sources(ecs_world *world) {
    const ecs_record *record = ecs_record_of(world, ECS_OBSERVER);
    ecs_hold(world);
    for (int i = 0; record && i < record->tables.count; i++)
        for (int32_t row = 0; row < record->tables.items[i]->count; row++) {
            ecs_id entity = record->tables.items[i]->entities[row];
            const ecs_query *query = ecs_observer_query(world, entity);
            if (query && !(query->flags & QUERY_ONLY_THIS)) ecs_delete(world, entity);
        }
    ecs_let_go(world);
}

// Components, modules, systems and observers are spared, so that they still work while the rest goes.
static void delete_roots(ecs_world *world, bool targets) {
    const ecs_record *roots = ecs_record_of(world, ecs_child_of(0));
    ecs_ids doomed = {0};
    for (int i = 0; i < roots->tables.count; i++) {
        const ecs_table *table = roots->tables.items[i];
        for (int32_t row = table->count; !(table->flags & ECS_TABLE_MODULE) && row--;) {
            uint8_t uses = ecs_slot_of(world, table->entities[row])->flags;
            if (targets ? uses & ECS_USED_AS_TARGET : !(uses & (ECS_USED_AS_TARGET | ECS_USED_AS_ID)))
                VEC_PUSH(doomed, table->entities[row]);
        }
    }
    // As in a merge, what observers queue waits until all of these are gone.
    struct ecs_queue *queue = ecs_main_stage(world)->queue;
    queue->is_merging = !ecs_run.build->only_stages_queue;
    for (int i = 0; i < doomed.count; i++)
        if (ecs_is_alive(world, doomed.items[i])) ecs_delete(world, doomed.items[i]);
    queue->is_merging = false;
    VEC_FREE(doomed);
    ecs_hold(world);
    ecs_let_go(world);
}

static void release_values(ecs_table *table, bool builtin) {
    for (int c = 0; c < table->column_count; c++) {
        ecs_column *column = &table->columns[c];
        for (int32_t row = 0; column->type->builtin_hooks == builtin && row < table->count; row++) {
            ecs_value_discard(column->cells[row], ECS_WORLD_ENDED, table->entities[row]);
            column->cells[row] = NULL;
        }
    }
}

// From here on the queue is held for good, and entities keep their rows and names while their values go.
static void destroy_remaining_values(ecs_world *world) {
    ecs_hold(world);
    for (int i = 0; i < world->tables.count; i++) {
        ecs_table *table = world->tables.items[i];
        ecs_diff diff = ecs_diff_of_all(table, true);
        ecs_announce_removed((ecs_rows){table, 0, table->count}, world->root, &diff, ECS_WORLD_ENDED);
    }
    for (int i = 0; i < world->tables.count; i++) {
        ecs_rows_destroy_values(world->tables.items[i], ECS_WORLD_ENDED);
        release_values(world->tables.items[i], false);
    }
    for (int i = 0; i < world->sparse_records.count; i++)
        ecs_sparse_clear(world, world->sparse_records.items[i], ECS_WORLD_ENDED);
    ecs_drop_hold(world);
}

static void free_storage(ecs_world *world) {
    for (int i = 0; i < world->tables.count; i++) {
        release_values(world->tables.items[i], false);
        release_values(world->tables.items[i], true);
    }
    world->life = ECS_ENDED;
    ecs_main_stage(world)->defer = 0;
    for (int i = 0; i < world->tables.count; i++) ecs_table_free(world->tables.items[i]);
    for (int i = 0; i < world->records.capacity; i++)
        if (world->records.slots[i].value) ecs_record_free(world->records.slots[i].value);
    VEC_FREE(world->tables);
    VEC_FREE(world->sparse_records);
    map_free(&world->tables_by_hash);
    map_free(&world->records);
    ecs_free_names(world);
    ecs_free_events(world);
    ecs_free_entity_index(world);
}

void ecs_world_delete(ecs_world *world) {
    ecs_require_world(world);
    const ecs_stage *stage = ecs_main_stage(world);
    if (stage->defer || world->readonly || stage->queue->is_merging || world->life != ECS_RUNNING)
        stop_aborted(
            CODE_WRONG_MODE,
            in_language(
                "End each defer_begin() with defer_end(), and each readonly_begin() with readonly_end(), first.",
                "End each ecs_defer_begin() with ecs_defer_end(), and each ecs_readonly_begin() with ecs_readonly_end(), first."),
            "the world cannot be deleted while it is %s",
            world->life != ECS_RUNNING ? "being deleted already"
            : world->readonly          ? "in readonly mode"
                                       : "deferred");
    for (int i = 0; i < world->tables.count; i++) ecs_require_unlocked(world->tables.items[i], 0);
    ecs_through = NULL;
    int32_t waiting = stage->queue->reported_count;
    if (waiting)
        warn(CODE_WRONG_MODE, format_string("Call %s() on the stage.", ecs_call_name("merge", 0)),
             "the world ends with %d command%s in the queue of stage 0, which nothing has merged", waiting,
             waiting == 1 ? "" : "s");
    ecs_report_on(world, ECS_REPORT_WORLD_ENDING, 0, 0, NULL);
    world->life = ECS_QUITTING;
    delete_observers_of_fixed_sources(world);
    delete_roots(world, true);
    delete_roots(world, false);
    world->life = ECS_ENDING;
    for (int i = 0; i < world->end_actions.count; i++)
        world->end_actions.items[i].action(world, world->end_actions.items[i].context);
    ecs_through = NULL;
    ecs_set_stage_count(world, 1);
    destroy_remaining_values(world);
    ecs_report_end(world);
    free_storage(world);
    ecs_forget_all_types(world);
}
