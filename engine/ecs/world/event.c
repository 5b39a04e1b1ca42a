// Who watches which event on which id, and the order in which an event reaches them.
#include "ecs/world/event.h"

#include "ecs/storage/callbacks.h"
#include "ecs/storage/edge.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/storage/rows.h"
#include "ecs/storage/stage.h"
#include "ecs/storage/table.h"
#include "ecs/world/observer.h"
#include "ecs/world/prefab.h"
#include "ecs/world/queue/hold.h"
#include "ecs/world/reach.h"

#include <string.h>

static ecs_audience *find_audience(const Map *by_id, ecs_id id) {
    ecs_audience *audience = by_id ? map_get(by_id, id) : NULL;
    return audience && audience->count ? audience : NULL;
}

ecs_audiences ecs_audiences_of(const ecs_world *world, ecs_id event, ecs_id id) {
    ecs_audiences audiences = {0};
    const Map *by_id = map_get(&world->events->by_event, event);
    ecs_id patterns[ECS_MAX_PATTERNS];
    for (int i = 0, count = by_id ? ecs_patterns_of(id, patterns) : 0; i < count; i++)
        if ((audiences.items[audiences.count] = find_audience(by_id, patterns[i]))) audiences.count++;
    return audiences;
}

static const uint16_t flagged_events[] = {ECS_ON_ADD,          ECS_ON_REMOVE,       ECS_ON_SET,
                                          ECS_ON_TABLE_CREATE, ECS_ON_TABLE_DELETE, ECS_WILDCARD};

static uint32_t flags_for_event(ecs_id event) {
    uint32_t flags = 0;
    for (int i = 0; i < COUNT_OF(flagged_events) - 1; i++)
        if (event == flagged_events[i] || event == ECS_WILDCARD) flags |= (uint32_t)ECS_WATCH_ADD << i;
    return flags;
}

uint32_t ecs_watch_flags(const ecs_world *world, ecs_id id) {
    uint32_t flags = 0;
    for (int i = 0; i < COUNT_OF(flagged_events); i++)
        if (find_audience(map_get(&world->events->by_event, flagged_events[i]), id))
            flags |= flags_for_event(flagged_events[i]);
    return flags;
}

// Tables and edges say whether an event is worth emitting. They learn of the first watcher, and never unlearn it.
static void flag_watched(ecs_world *world, ecs_id event, ecs_id id, bool is_watched) {
    uint32_t flags = flags_for_event(event);
    ecs_record *record = ecs_record_of(world, id);
    if (record) record->flags = is_watched ? record->flags | flags : record->flags & ~flags;
    if (!is_watched || !flags) return;
    if ((flags & ECS_WATCH_SET) && id < ECS_LOW_ID_END) world->set_is_watched[id] = true;
    if ((flags & ECS_WATCH_SET) && (id == ECS_WILDCARD || id == ECS_ANY))
        memset(world->set_is_watched, true, sizeof world->set_is_watched);
    if (!record) return;
    ecs_table **tables = id == ECS_ANY ? world->tables.items : record->tables.items;
    int count = id == ECS_ANY ? world->tables.count : record->tables.count;
    spend(4 * count);
    for (int i = 0; i < count; i++) {
        tables[i]->flags |= flags;
        ecs_watch_edges(tables[i], id, flags);
    }
}

ecs_audience *ecs_count_watcher(ecs_world *world, ecs_id event, ecs_id id, int32_t change) {
    Map *by_id = map_get(&world->events->by_event, event);
    if (!by_id) map_put(&world->events->by_event, event, by_id = NEW(Map));
    ecs_audience *audience = map_get(by_id, id);
    if (!audience) map_put(by_id, id, audience = NEW(ecs_audience));
    audience->count += change;
    if (audience->count <= 1) flag_watched(world, event, id, audience->count);
    // Setting the Parent component counts as adding a ChildOf pair.
    if (ecs_is_pair_of(id, ECS_CHILD_OF))
        ecs_count_watcher(world, event == ECS_ON_ADD ? ECS_ON_SET : event, ECS_PARENT, change);
    return audience;
}

static ecs_audience *count_watch(ecs_world *world, const ecs_watch *watch, ecs_id event, int32_t change) {
    ecs_audience *audience = ecs_count_watcher(world, event, watch->id, change);
    if (watch->traverse && watch->id != ECS_PARENT)
        ecs_count_watcher(world, event, ecs_any_of(watch->traverse), change);
    return audience;
}

static ecs_watches *list_for(ecs_audience *audience, const ecs_watch *watch) {
    if (!watch->fixed_source) return &audience->watches[watch->looks];
    ecs_watches *watches = map_get(&audience->by_source[watch->looks], watch->fixed_source);
    if (!watches) map_put(&audience->by_source[watch->looks], watch->fixed_source, watches = NEW(ecs_watches));
    return watches;
}

static int position_by_rank(const ecs_watches *watches, int64_t rank) {
    int at = 0;
    for (int end = watches->count; at < end;) {
        int middle = (at + end) / 2;
        if (watches->items[middle]->rank < rank)
            at = middle + 1;
        else
            end = middle;
    }
    spend(1 + (watches->count - at) / 64);
    return at;
}

static void insert_by_rank(ecs_watches *watches, ecs_watch *watch) {
    int at = position_by_rank(watches, watch->rank);
    *VEC_INSERT(*watches, at) = watch;
}

// Only the program's own observers change places when the order is reversed, and each keeps the order of its terms.
int64_t ecs_next_rank(ecs_world *world, bool is_observer) {
    int64_t rank = ++world->events->last_rank;
    return (is_observer && ecs_run.reverse_observers ? INT32_MAX - rank : rank) << 24;
}

void ecs_watch_add(ecs_world *world, ecs_watch *watch, ecs_id event) {
    ecs_audience *audience = count_watch(world, watch, event, 1);
    world->events->has_table_observers |=
        (flags_for_event(event) & (ECS_WATCH_TABLE_CREATE | ECS_WATCH_TABLE_DELETE)) != 0;
    audience->totals[watch->looks]++;
    insert_by_rank(list_for(audience, watch), watch);
}

void ecs_watch_remove(ecs_world *world, ecs_watch *watch, ecs_id event) {
    ecs_audience *audience = count_watch(world, watch, event, -1);
    watch->is_gone = true;
    audience->totals[watch->looks]--;
    ecs_watches *watches = list_for(audience, watch);
    int at = position_by_rank(watches, watch->rank);
    VEC_REMOVE(*watches, at);
    if (watches->count || !watch->fixed_source) return;
    VEC_FREE(*watches);
    heap_free(watches);
    map_put(&audience->by_source[watch->looks], watch->fixed_source, NULL);
}

// The audience's watches that hear of one of these rows by name, in a vector for the caller to free.
static ecs_watches watches_of_rows(const Map *by_source, ecs_rows rows) {
    ecs_watches found = {0};
    for (int row = rows.offset; by_source->count && row < rows.offset + rows.count && row < rows.table->count; row++) {
        const ecs_watches *own = map_get(by_source, rows.table->entities[row]);
        spend(1);
        for (int i = 0; own && i < own->count; i++) insert_by_rank(&found, own->items[i]);
    }
    return found;
}

static void notify_watches(const ecs_event *event, const ecs_audience *audience, int looks, ecs_id traverse) {
    int count = looks < 0 ? 0 : audience->totals[looks];
    if (!count) return;
    ecs_rows rows = event->rows;
    const ecs_watches *general = &audience->watches[looks];
    ecs_watches own = watches_of_rows(&audience->by_source[looks], rows);
    spend(1 + general->count / 4);
    ecs_table *locked = event->stage ? NULL : rows.table;
    ecs_table_lock(locked);
    for (int g = 0, o = 0; (g < general->count || o < own.count) && rows.offset + rows.count <= rows.table->count;) {
        bool own_is_next = o < own.count && (g >= general->count || own.items[o]->rank < general->items[g]->rank);
        const ecs_watch *watch = own_is_next ? own.items[o++] : general->items[g++];
        if (watch->is_gone || (traverse && watch->traverse != traverse)) continue;
        spend(4);
        if (watch->observer) ecs_observer_notify(watch, event, count);
        for (int row = 0; watch->react && !(rows.table->flags & watch->hidden) && row < rows.count; row++)
            watch->react(event, rows.table->entities[rows.offset + row]);
        if (audience->totals[looks] != count)
            stop_aborted(CODE_UNSAFE_CHANGE,
                         "Create and delete observers outside the callbacks of observers of the same event and id.",
                         "an observer of %s was created or deleted while that event's observers were being called",
                         ecs_label(rows.table->world, event->id));
    }
    ecs_table_unlock(locked);
    VEC_FREE(own);
}

void ecs_notify(const ecs_event *event, const ecs_audiences *audiences, int first, int second, ecs_id traverse) {
    for (int i = 0; i < audiences->count; i++) {
        notify_watches(event, audiences->items[i], first, traverse);
        notify_watches(event, audiences->items[i], second, traverse);
    }
}

static bool still_stand(ecs_rows rows) { return !rows.table->dead && rows.offset + rows.count <= rows.table->count; }

// A child by the Parent component gets the events that its ChildOf pair would.
static void emit_for_parents(const ecs_event *event) {
    ecs_world *world = event->rows.table->world;
    ecs_event as_pair = *event;
    if (event->event == ECS_ON_SET) as_pair.event = ECS_ON_ADD;
    as_pair.rows.count = 1;
    for (int i = 0; i < event->rows.count && still_stand(event->rows); i++, as_pair.rows.offset++) {
        ecs_id parent = ecs_parent(world, event->rows.table->entities[as_pair.rows.offset]),
               pair = ecs_child_of(parent);
        if (parent) ecs_emit_now(&as_pair, &pair, 1);
    }
}

// What an id does beyond its own observers: a prefab's children are made, and ids further up come into reach.
static void emit_through(ecs_event *event, ecs_record *record) {
    ecs_rows rows = event->rows;
    ecs_world *world = rows.table->world;
    if (event->id == ECS_PARENT && !event->about_table) emit_for_parents(event);
    if (!ecs_is_pair(event->id) || !(record->flags & ECS_ID_TRAVERSABLE)) return;
    if (ecs_first(event->id) == ECS_IS_A && event->event == ECS_ON_ADD && !world->instantiating) {
        world->instantiating = true;
        for (int i = 0; i < rows.count && still_stand(rows); i++)
            ecs_instantiate(world, ecs_get_alive(world, ecs_second(event->id)), rows.table->entities[rows.offset + i]);
        world->instantiating = false;
    }
    ecs_forward(event, record);
}

static void emit_id(ecs_event *event, ecs_id watched_event) {
    ecs_table *table = event->rows.table;
    ecs_id id = event->id;
    ecs_record *record = id == ECS_ANY || !ecs_is_wildcard(id) ? ecs_record_of(table->world, id) : NULL;
    if (!record) return;
    if (watched_event != ECS_WILDCARD) emit_through(event, record);
    // A batch can list an id that the entity does not have.
    bool is_outside_table = (record->flags & ECS_ID_DONT_FRAGMENT) || id == ECS_ANY || ecs_is_pair_of(id, ECS_CHILD_OF);
    if (!is_outside_table && !ecs_table_has(table, id)) return;
    ecs_audiences audiences = ecs_audiences_of(table->world, watched_event, id);
    ecs_notify(event, &audiences, ECS_ON_SELF, ECS_ON_SELF_OR_UP, 0);
    if (audiences.count && event->goes_down) ecs_propagate(event, &audiences);
}

// An override's value changes without a set when the override comes, with a new prefab, or goes.
static void emit_set_for_override(const ecs_event *event) {
    ecs_table *table = event->rows.table;
    ecs_world *world = table->world;
    const ecs_record *record = ecs_record_of(world, event->id);
    if (!record || !record->type || (record->flags & ECS_ID_DONT_INHERIT) || !(table->flags & ECS_TABLE_IS_A)) return;
    if (event->id < ECS_LOW_ID_END && !world->set_is_watched[event->id]) return;
    const ecs_column *column = ecs_table_column(table, event->id);
    if (column) ecs_refresh_bases(table);
    ecs_id base = column                          ? column->base
                  : record->flags & ECS_ID_SPARSE ? ecs_search_up(table, 0, event->id, ECS_IS_A)
                                                  : 0;
    if (!base) return;
    ecs_audiences audiences = ecs_audiences_of(world, ECS_ON_SET, event->id);
    // flecs leaves the event as it is: these observers read OnAdd or OnRemove from their iterator.
    ecs_event set = *event;
    set.is_override = true;
    if (event->event == ECS_ON_REMOVE) {
        set.source = base;
        ecs_notify(&set, &audiences, ECS_ON_SELF_OR_UP, ECS_ON_UP, ECS_IS_A);
    } else if (!event->other || !ecs_table_has(event->other, ecs_pair(ECS_IS_A, base))) {
        ecs_notify(&set, &audiences, ECS_ON_SELF, ECS_ON_SELF_OR_UP, 0);
    }
}

void ecs_emit_now(const ecs_event *original, const ecs_id *ids, int32_t id_count) {
    ecs_event event = *original;
    ecs_world *world = event.rows.table->world;
    event.serial = ++world->events->serial;
    event.goes_down = event.rows.table->ancestors > 0;
    ecs_stage *stage = ecs_main_stage(world);
    int32_t defer = stage->defer;
    if (defer < 0) stage->defer = -defer;
    bool changes_overrides = event.rows.count && !event.value_follows &&
                             (event.event == ECS_ON_ADD ||
                              (event.event == ECS_ON_REMOVE && event.other && (event.other->flags & ECS_TABLE_IS_A)));
    nest();
    for (int pass = 0; pass < 3; pass++) {
        if (pass == 1 && !map_get(&world->events->by_event, ECS_WILDCARD)) continue;
        if (pass == 2 && !changes_overrides) continue;
        for (int i = 0; i < id_count && still_stand(event.rows); i++) {
            spend(10);
            event.id = ids[i];
            if (pass < 2)
                emit_id(&event, pass ? ECS_WILDCARD : event.event);
            else
                emit_set_for_override(&event);
        }
    }
    unnest();
    stage->defer = defer;
}

void ecs_emit_described(ecs_world *world, const ecs_event_desc *desc) {
    static const ecs_id whole_entity = ECS_ANY;
    ecs_rows rows = {desc->table, desc->offset, desc->count};
    if (desc->entity) {
        ecs_require_alive(world, desc->entity, "emit");
        rows = ecs_rows_of(world, desc->entity);
    }
    if (!rows.table)
        stop_aborted(CODE_INVALID_ARGUMENT, "Call .entity(e) before emit.",
                     "an event must be emitted for an entity or a table");
    if (!rows.count) rows.count = rows.table->count - rows.offset;
    if (rows.offset < 0 || rows.count < 0 || rows.count > rows.table->count - rows.offset)
        stop_aborted(CODE_INVALID_ARGUMENT, "Keep the offset and count within the table.",
                     "an event was emitted for rows that do not exist");
    ecs_stage *stage = ecs_given_stage(world);
    ecs_through = NULL;
    ecs_hold(world);
    ecs_emit_now(&(ecs_event){.event = desc->event, .rows = rows, .payload = desc->payload, .stage = stage},
                 desc->id_count ? desc->ids : &whole_entity, desc->id_count ? desc->id_count : 1);
    ecs_let_go(world);
    ecs_through = stage;
}

void ecs_emit(ecs_world *world, const ecs_event_desc *desc) {
    ecs_require_world(world);
    if (!desc->event || desc->event == ECS_WILDCARD)
        stop_aborted(CODE_INVALID_ARGUMENT, "Emit a particular event.", "the event to emit cannot be 0 or a wildcard");
    ECS_REPORT(world, OPERATION, .text = "emit", .entity = desc->entity, .id = desc->id_count ? desc->ids[0] : 0,
               .event = desc->event);
    ecs_emit_described(world, desc);
    ecs_operation_end(world);
}

void ecs_free_events(ecs_world *world) {
    Map *by_event = &world->events->by_event;
    for (int e = 0; e < by_event->capacity; e++) {
        Map *by_id = by_event->slots[e].value;
        for (int i = 0; by_id && i < by_id->capacity; i++) {
            ecs_audience *audience = by_id->slots[i].value;
            for (int looks = 0; audience && looks < ECS_LOOKS; looks++) {
                VEC_FREE(audience->watches[looks]);
                map_free(&audience->by_source[looks]);
            }
            heap_free(audience);
        }
        if (by_id) map_free(by_id);
    }
    map_free(by_event);
}
