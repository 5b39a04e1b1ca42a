// Events that travel along traversable relationships: down from an ancestor, and up through a pair that comes or goes.
//
// flecs remembers what each pair reaches, and the order of its events depends on how that list was built. So the lists
// here are filled and invalidated at the same moments.
#include "ecs/world/reach.h"

#include "ecs/storage/ancestry.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/reachable.h"
#include "ecs/storage/record.h"
#include "ecs/storage/table.h"

static _Noreturn void stop_cycle(ecs_world *world, ecs_id pair) {
    ecs_require_no_cycle(world, ecs_second(pair), ecs_first(pair));
    stop_aborted(CODE_INVALID_HIERARCHY, "Use a shorter chain.",
                 "%s makes a chain longer than flecs's limit of %d for passing on events, and flecs asserts here",
                 ecs_label(world, pair), LIMIT_HIERARCHY_DEPTH);
}

static void notify_descendants(const ecs_event *event, const ecs_audiences *audiences, ecs_id traverse) {
    bool is_owned = ecs_table_has(event->rows.table, event->id);
    ecs_notify(event, audiences, ECS_ON_UP, is_owned ? -1 : ECS_ON_SELF_OR_UP, traverse);
}

static void propagate_from(const ecs_event *above, const ecs_audiences *audiences, ecs_id along, int depth);

// Tells those that have the pair of the event, and goes on below each that has no such id of its own.
static void propagate_to_holders(ecs_event *event, const ecs_audiences *audiences, ecs_record *pair, int depth) {
    ecs_world *world = event->rows.table->world;
    ecs_id traverse = ecs_first(pair->id);
    for (int i = 0; (event->rows = ecs_holders_at(world, pair, i)).table; i++) {
        spend(4);
        if (!event->rows.count) continue;
        event->serial = ++world->events->serial;
        notify_descendants(event, audiences, traverse);
        if (!ecs_table_has(event->rows.table, event->id)) propagate_from(event, audiences, traverse, depth + 1);
    }
}

// `along` is the relationship followed so far, or 0. Only IsA may be followed by another.
static void propagate_from(const ecs_event *above, const ecs_audiences *audiences, ecs_id along, int depth) {
    ecs_rows rows = above->rows;
    if (!rows.table->ancestors) return;
    ecs_world *world = rows.table->world;
    nest();
    for (int row = rows.offset; row < rows.offset + rows.count && row < rows.table->count; row++) {
        ecs_id entity = rows.table->entities[row];
        spend(1);
        for (ecs_record *pair = ecs_first_traversable(world, entity); pair; pair = ecs_next_traversable(pair)) {
            ecs_id traverse = ecs_first(pair->id);
            ecs_reach_of(pair)->generation++;
            if (along && along != traverse && along != ECS_IS_A) continue;
            if (pair->parent_children && (pair->flags & ECS_ID_DOOMED)) continue;
            ecs_require_short_chain(world, entity, traverse, depth);
            ecs_event event = *above;
            event.other = NULL;
            if (!event.source) event.source = entity;
            propagate_to_holders(&event, audiences, pair, depth);
        }
    }
    unnest();
}

void ecs_propagate(const ecs_event *event, const ecs_audiences *audiences) { propagate_from(event, audiences, 0, 0); }

// One event's walk up through a pair.
typedef struct {
    const ecs_event *event;
    ecs_world *world;
    bool sets_values;         // a new prefab also gives its instance values
    ecs_reached_ids *reached; // all that has been found
    VEC(ecs_table *) path;    // the tables passed on the way up, whose ids mask those above
} climb;

static void announce(const climb *climb, ecs_reached reached, ecs_id traverse) {
    const ecs_slot *source = ecs_slot_of(climb->world, reached.source);
    if (!source) return;
    ecs_event event = *climb->event;
    event.id = reached.id;
    event.source = reached.source;
    ecs_audiences audiences = ecs_audiences_of(climb->world, event.event, event.id);
    bool has_value = ecs_table_column(source->table, event.id) != NULL;
    spend(5);
    notify_descendants(&event, &audiences, traverse);
    if (!climb->sets_values || !has_value) return;
    event.event = ECS_ON_SET;
    audiences = ecs_audiences_of(climb->world, ECS_ON_SET, event.id);
    notify_descendants(&event, &audiences, traverse);
}

// The position in the path of the first table that has `id`; the path's length if none does.
static int masked_at(const climb *climb, ecs_id id) {
    int at = 0;
    while (at < climb->path.count && !ecs_table_has(climb->path.items[at], id)) at++;
    spend(at);
    return at;
}

static void reach(const climb *climb, ecs_reached reached, ecs_id traverse) {
    if (masked_at(climb, reached.id) < climb->path.count) return;
    VEC_PUSH(*climb->reached, reached);
    announce(climb, reached, traverse);
}

static void climb_through(climb *climb, ecs_record *pair);

// Goes on from `table` through the pair at `at`, and returns the position of the last id that this has dealt with.
static int climb_further(climb *climb, ecs_table *table, int at, ecs_record *pair, ecs_id traverse) {
    VEC_PUSH(climb->path, table);
    const struct ecs_reach *known = ecs_reach_of(pair);
    if (ecs_reach_is_valid(known)) {
        for (int i = 0; i < known->ids.count; i++) reach(climb, known->ids.items[i], traverse);
    } else {
        // flecs also passes over the first id after these pairs.
        climb_through(climb, pair);
        while (++at < table->id_count && ecs_is_pair_of(table->ids[at], ecs_index(traverse)))
            climb_through(climb, table->listings[at].record);
    }
    climb->path.count--;
    return at;
}

static void climb_through(climb *climb, ecs_record *pair) {
    ecs_world *world = climb->world;
    ecs_id target = ecs_get_alive(world, ecs_second(pair->id)), traverse = ecs_first(pair->id);
    if (climb->path.count >= LIMIT_HIERARCHY_DEPTH) stop_cycle(world, pair->id);
    if (!target) return;
    ecs_table *table = ecs_slot_of(world, target)->table;
    struct ecs_reach *own = ecs_reach_of(pair);
    // A pair passed on the way gets its own list as well: first what the table below masks, then the rest.
    bool fills_own = &own->ids != climb->reached && !ecs_reach_is_valid(own);
    if (fills_own) own->ids.count = 0;
    int first_reached = climb->reached->count;
    nest();
    for (int at = 0; at < table->id_count; at++) {
        ecs_id id = table->ids[at];
        ecs_record *record = table->listings[at].record;
        spend(2);
        if (traverse == ECS_IS_A && !(record->flags & ECS_ID_INHERIT)) continue;
        if (record == pair) stop_cycle(world, id);
        if (traverse == ECS_CHILD_OF && id == ECS_PARENT) {
            at = climb_further(climb, table, at, ecs_record_ensure(world, ecs_child_of(ecs_parent(world, target))),
                               traverse);
        } else if (ecs_is_pair_of(id, ecs_index(traverse)) || ecs_is_pair_of(id, ECS_IS_A)) {
            at = climb_further(climb, table, at, record, traverse);
        } else {
            if (fills_own && masked_at(climb, id) == climb->path.count - 1)
                VEC_PUSH(own->ids, (ecs_reached){target, id});
            reach(climb, (ecs_reached){target, id}, traverse);
        }
    }
    unnest();
    if (!fills_own) return;
    for (int i = first_reached; i < climb->reached->count; i++) VEC_PUSH(own->ids, climb->reached->items[i]);
    own->valid_at = own->generation;
}

void ecs_forward(const ecs_event *event, ecs_record *pair) {
    ecs_table *table = event->rows.table;
    struct ecs_reach *known = ecs_reach_of(pair);
    ecs_id traverse = ecs_first(pair->id);
    climb climb = {event, table->world, traverse == ECS_IS_A && event->event == ECS_ON_ADD, &known->ids, {0}};
    if (ecs_reach_is_valid(known)) {
        for (int i = 0; i < known->ids.count; i++) announce(&climb, known->ids.items[i], traverse);
    } else {
        known->ids.count = 0;
        climb_through(&climb, pair);
        VEC_FREE(climb.path);
        if (event->event == ECS_ON_ADD || event->event == ECS_ON_REMOVE) known->valid_at = known->generation;
    }

    // What these entities now reach, or no longer do, their descendants do too.
    for (int i = 0; table->ancestors && i < known->ids.count; i++) {
        ecs_event below = *event;
        below.id = known->ids.items[i].id;
        below.source = known->ids.items[i].source;
        if (ecs_table_has(table, below.id)) continue;
        ecs_audiences audiences = ecs_audiences_of(table->world, event->event, below.id);
        ecs_propagate(&below, &audiences);
    }
}
