// Observers. Each term that can trigger one is a watch on that term's id; when it fires, the whole query is checked.
#include "ecs/world/observer.h"

#include "ecs/api/entity.h"
#include "ecs/storage/callbacks.h"
#include "ecs/storage/entity_index.h"
#include "ecs/storage/read.h"
#include "ecs/storage/record.h"
#include "ecs/world/component.h"
#include "ecs/world/queue/hold.h"

#include <string.h>

typedef struct {
    ecs_watch *watch;
    ecs_id event;
} subscription;

typedef struct ecs_observer {
    ecs_world *world;
    ecs_id entity;
    ecs_observer_desc desc;
    ecs_query *query;
    ecs_query *relaxed; // the same with every Not made optional, to read fields from a table that fails a Not
    VEC(ecs_watch *) watches;
    VEC(subscription) subscriptions;
    int64_t rank;
    int32_t event_count, line;
    int32_t last_serial, last_field;            // the event that it was last called for
    bool is_written_as_terms, is_written_as_id; // not as an expression; and with nothing but `id` in its term
    bool is_monitor, checks_query, is_disabled, module_is_disabled;
} ecs_observer;

static ecs_observer *observer_of(ecs_world *world, ecs_id entity) {
    const ecs_value *poly =
        ecs_is_alive(world, entity) ? ecs_own_value(world, entity, ecs_pair(ECS_POLY, ECS_OBSERVER)) : NULL;
    return poly ? poly->as.pointer : NULL;
}

ecs_query *ecs_observer_query(ecs_world *world, ecs_id entity) {
    ecs_observer *observer = observer_of(world, entity);
    return observer ? observer->query : NULL;
}

ecs_observer_desc *ecs_observer_settings(ecs_world *world, ecs_id entity) {
    ecs_observer *observer = observer_of(world, entity);
    return observer ? &observer->desc : NULL;
}

void ecs_observer_disable(ecs_world *world, ecs_id entity, bool by_module, bool disabled) {
    ecs_observer *observer = observer_of(world, entity);
    if (observer) *(by_module ? &observer->module_is_disabled : &observer->is_disabled) = disabled;
}

// For a Not term, the id's arrival is the query's loss.
static ecs_id as_seen_by(const ecs_watch *watch, ecs_id event) {
    if (!watch->is_negated) return event;
    return event == ECS_ON_ADD || event == ECS_ON_SET ? ECS_ON_REMOVE : event == ECS_ON_REMOVE ? ECS_ON_ADD : event;
}

// ---- Calling

// `report` says what happened; this adds whom it happened to.
static void report_notice(const ecs_observer *observer, ecs_report report, ecs_rows rows) {
    report.world = observer->world;
    report.subject = observer->entity;
    report.query = observer->query;
    if (rows.table && rows.count && rows.offset + rows.count <= rows.table->count) {
        report.entities = &rows.table->entities[rows.offset];
        report.count = rows.count;
        report.entity = report.entities[0];
    }
    if (!report.entity) report.entity = report.other;
    if (report.other == report.entity) report.other = 0;
    report.value = ecs_own_value(observer->world, report.other ? report.other : report.entity, report.id);
    ecs_listener(&report);
}

static void call(ecs_observer *observer, query_iter *it, ecs_id event, ecs_id source, int32_t peers) {
    ecs_world *world = observer->world;
    it->system = observer->entity;
    it->locks_tables = !it->stage;
    if (ecs_run.build->only_stages_queue) it->stage = ecs_stage_at(world, 0);
    if (ecs_listener)
        report_notice(
            observer,
            (ecs_report){
                .kind = ECS_REPORT_OBSERVER, .event = event, .id = it->event_id, .other = source, .peers = peers},
            (ecs_rows){it->table, it->offset, it->count});
    spend(20);
    ecs_actor_enter(world, (ecs_actor){observer->entity, NULL, observer->line});
    observer->desc.callback(observer->desc.context, it);
    ecs_actor_leave();
    ecs_report_end(world);
}

// One watch's view of one event.
typedef struct {
    ecs_observer *observer;
    const ecs_watch *watch;
    ecs_event event;
    int32_t peers;
} notice;

static ecs_id reported_event(const notice *notice) {
    return notice->event.is_override ? ECS_ON_SET : notice->event.event;
}

static bool skip(const notice *notice, ecs_skip_reason reason, int32_t term) {
    if (ecs_listener)
        report_notice(notice->observer,
                      (ecs_report){.kind = ECS_REPORT_OBSERVER_SKIPPED,
                                   .event = reported_event(notice),
                                   .id = notice->event.id,
                                   .other = notice->event.source,
                                   .peers = notice->peers,
                                   .reason = (int32_t)reason,
                                   .term = term},
                      notice->event.rows);
    return false;
}

static bool match(const notice *notice, query_iter *it, ecs_query *query, ecs_rows rows, int32_t *failed) {
    query_range range = {rows.table ? rows.table : notice->observer->world->root, rows.offset, rows.count};
    return query_match(it, query, range, notice->watch->term, notice->event.id, failed);
}

static bool table_matches(const notice *notice, query_iter *it, ecs_table *table, int32_t *failed) {
    bool matches = match(notice, it, notice->observer->query, (ecs_rows){table, 0, 0}, failed);
    query_end(it);
    return matches;
}

// On success `it` holds the result to call the observer with.
static bool check_query(const notice *notice, query_iter *it) {
    ecs_observer *observer = notice->observer;
    const ecs_event *event = &notice->event;
    // flecs takes the term's field for its number, so the term after an or-chain counts as part of the chain.
    const query_term *terms = observer->query->terms;
    int32_t field = (uint8_t)terms[terms[notice->watch->term].field].field, failed = -1;
    if (observer->last_serial == event->serial && observer->last_field != field)
        return skip(notice, ECS_SKIP_ALREADY_CALLED, -1);

    // Of the event's two tables, the one that matches is the one without the id of a Not term.
    bool is_negated = notice->watch->is_negated;
    ecs_table *opposite = is_negated ? event->rows.table : event->other;
    if (is_negated && !table_matches(notice, it, event->other, &failed)) return skip(notice, ECS_SKIP_TERM, failed);
    if (observer->is_monitor && table_matches(notice, it, opposite, NULL))
        return skip(notice, ECS_SKIP_MONITOR_UNCHANGED, -1);
    if (is_negated ? !match(notice, it, observer->relaxed, (ecs_rows){opposite, 0, 0}, &failed)
                   : !match(notice, it, observer->query, event->rows, &failed))
        return skip(notice, ECS_SKIP_TERM, failed);
    observer->last_serial = event->serial;
    observer->last_field = field;
    return true;
}

void ecs_observer_notify(const ecs_watch *watch, const ecs_event *event, int32_t peers) {
    ecs_observer *observer = watch->observer;
    notice notice = {observer, watch, *event, peers};
    notice.event.event = as_seen_by(watch, event->event);
    // The observer of a fixed source gets no rows.
    if (watch->fixed_source) {
        if (!event->source) notice.event.source = watch->fixed_source;
        notice.event.rows = (ecs_rows){0};
    }
    uint32_t flags = event->rows.table->flags, allowed = observer->query->flags;
    bool is_hidden = ((flags & ECS_TABLE_PREFAB) && !(allowed & QUERY_MATCH_PREFAB)) ||
                     ((flags & ECS_TABLE_DISABLED) && !(allowed & QUERY_MATCH_DISABLED));
    bool is_off = observer->is_disabled || observer->module_is_disabled;
    if (is_off || is_hidden) {
        skip(&notice, is_off ? ECS_SKIP_DISABLED : ECS_SKIP_ENTITY_HIDDEN, -1);
        return;
    }

    query_iter *it = NEW(query_iter);
    bool matches = !observer->checks_query || check_query(&notice, it);
    if (!observer->checks_query) {
        query_iter_blank(it, observer->query);
        it->table = notice.event.rows.table;
        it->offset = notice.event.rows.offset;
        it->count = notice.event.rows.count;
        it->up_fields = event->source != 0;
    }
    if (matches) {
        int32_t field = (uint8_t)observer->query->terms[watch->term].field;
        it->ids[field] = it->event_id = event->id;
        it->sources[field] = notice.event.source;
        it->term_index = field;
        it->event = notice.event.event;
        it->other_table = event->other;
        it->param = event->payload;
        it->stage = event->stage;
        ecs_table *locked = watch->is_negated && observer->checks_query ? event->other : NULL;
        ecs_table_lock(locked);
        call(observer, it, reported_event(&notice), notice.event.source, peers);
        ecs_table_unlock(locked);
        it->skipped = true;
        query_end(it);
    }
    heap_free(it);
}

// flecs has no query for such an observer, so it yields every table of the id, prefabs and disabled ones too.
static bool is_bare(const ecs_observer *observer) {
    const query_term *term = observer->query->terms;
    uint16_t special =
        TERM_TRANSITIVE | TERM_REFLEXIVE | TERM_SUBTYPES | TERM_TOGGLE | TERM_SPARSE | TERM_DONT_FRAGMENT;
    return !observer->checks_query && observer->is_written_as_terms && term_matches_this(term) &&
           term->oper == TERM_AND && !(term->traits & special) && !(term->source.flags & REF_UP) &&
           !ecs_is_pair_of(term->id, ECS_CHILD_OF) && term->id != ECS_ANY &&
           (observer->is_written_as_id || ecs_is_wildcard(term->id) || term->id == ECS_PREFAB ||
            term->id == ECS_DISABLED);
}

static bool next_bare_table(const ecs_observer *observer, query_iter *it, int *position) {
    ecs_id id = observer->query->terms[0].id;
    const ecs_record *record = ecs_record_of(observer->world, id);
    while (record && *position < record->tables.count) {
        ecs_table *table = record->tables.items[(*position)++];
        if (!table->count) continue;
        query_iter_blank(it, observer->query);
        it->table = table;
        it->count = table->count;
        it->ids[0] = table->ids[ecs_table_find(table, id, 0)];
        return true;
    }
    return false;
}

static void yield_existing(ecs_observer *observer, bool on_delete) {
    ecs_hold(observer->world);
    query_iter *it = NEW(query_iter);
    for (int i = 0; i < observer->event_count; i++) {
        ecs_id event = observer->desc.events[i];
        if ((event == ECS_ON_REMOVE) != on_delete) continue;
        bool bare = is_bare(observer);
        if (!bare) query_begin(it, observer->query);
        for (int position = 0; bare ? next_bare_table(observer, it, &position) : query_next(it);) {
            ecs_table *table = it->table;
            it->event = event;
            it->event_id = it->ids[0];
            ecs_table_lock(table);
            call(observer, it, event ? event : ECS_ON_ADD, it->sources[0], 1);
            ecs_table_unlock(table);
        }
    }
    heap_free(it);
    ecs_let_go(observer->world);
}

// ---- Creating

static bool has_event(const ecs_id *events, int32_t count, ecs_id event) {
    while (count--)
        if (events[count] == event) return true;
    return false;
}

// A tag is never set, so OnSet stands for OnAdd there.
static void adapt_events(ecs_world *world, ecs_id id, ecs_id *events, int32_t count) {
    ecs_id replacement = has_event(events, count, ECS_ON_ADD) ? 0 : ECS_ON_ADD;
    for (int i = 0; i < count; i++)
        if (events[i] == ECS_ON_SET && ecs_id_is_tag(world, id)) events[i] = replacement;
}

static void watch_id(ecs_observer *observer, int term_index, ecs_id id) {
    const query_term *term = &observer->query->terms[term_index];
    if (ecs_is_pair(id) && !ecs_is_value_pair(id))
        id = ecs_pair(ecs_first(id) == ECS_ANY ? ECS_WILDCARD : ecs_first(id),
                      ecs_second(id) == ECS_ANY ? ECS_WILDCARD : ecs_second(id));
    bool looks_up = (term->source.flags & REF_UP) != 0, looks_at_self = (term->source.flags & REF_SELF) != 0;
    ecs_id traverse = looks_up ? term->traverse : 0;
    // In an observer of several terms flecs forgets that a plain term said self(), though its query remembers.
    if (observer->checks_query && !looks_up && term_matches_this(term) && term->oper <= TERM_OR &&
        term->access == ACCESS_DEFAULT && !ecs_is_pair(id) && (ecs_traits_of(observer->world, id) & ECS_ID_INHERIT)) {
        looks_up = true;
        traverse = ECS_IS_A;
    }
    ecs_watch *watch = NEW(ecs_watch);
    *watch = (ecs_watch){
        .observer = observer,
        .id = id,
        .traverse = traverse,
        .term = (int8_t)term_index,
        .looks = (int8_t)(!looks_up       ? ECS_ON_SELF
                          : looks_at_self ? ECS_ON_SELF_OR_UP
                                          : ECS_ON_UP),
        .is_negated = term->oper == TERM_NOT,
        .fixed_source = term_matches_this(term) ? 0 : term->source.id,
        .rank = observer->rank + observer->watches.count,
    };
    VEC_PUSH(observer->watches, watch);

    ecs_id events[ECS_MAX_EVENTS];
    memcpy(events, observer->desc.events, sizeof events);
    adapt_events(observer->world, id, events, observer->event_count);
    for (int i = 0; i < observer->event_count; i++) {
        events[i] = as_seen_by(watch, events[i]);
        if (!events[i] || has_event(events, i, events[i])) continue;
        VEC_PUSH(observer->subscriptions, (subscription){watch, events[i]});
        ecs_watch_add(observer->world, watch, events[i]);
    }
}

static void watch_terms(ecs_observer *observer) {
    const ecs_query *query = observer->query;
    bool all_optional = (query->flags & QUERY_HAS_THIS) != 0, about_tables = true, has_table_term = false;
    for (int i = 0; i < query->term_count; i++)
        all_optional &= query->terms[i].oper == TERM_OPTIONAL || !term_matches_this(&query->terms[i]);
    for (int i = 0; i < observer->event_count; i++)
        about_tables &=
            observer->desc.events[i] == ECS_ON_TABLE_CREATE || observer->desc.events[i] == ECS_ON_TABLE_DELETE;

    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (term->access == ACCESS_FILTER && observer->checks_query && !about_tables) continue;
        if (term_has_no_source(term) || term->source.variable > 0) continue;
        // One plain term is enough to hear of every table that could match.
        if (about_tables && term_matches_this(term) && term->oper == TERM_AND && !(term->source.flags & REF_UP)) {
            if (has_table_term) continue;
            has_table_term = true;
        }
        if (term->oper == TERM_AND_FROM || term->oper == TERM_OR_FROM) {
            const ecs_table *type = ecs_table_of(observer->world, term->id);
            for (int at = 0; at < type->id_count; at++)
                if (!(type->listings[at].record->flags & ECS_ID_DONT_INHERIT)) watch_id(observer, i, type->ids[at]);
        } else if (all_optional) {
            watch_id(observer, i, ECS_ANY);
            return;
        } else if (term->oper != TERM_OPTIONAL || (!about_tables && !observer->is_monitor)) {
            watch_id(observer, i, term->id);
        }
    }
}

static void read_events(ecs_observer *observer) {
    ecs_observer_desc *desc = &observer->desc;
    int32_t count = 0;
    while (count < ECS_MAX_EVENTS && desc->events[count]) count++;
    if (!count)
        stop_aborted(CODE_INVALID_QUERY,
                     in_language("Add .event(flecs::OnAdd) or the like.", "Give it .events = {EcsOnAdd} or the like."),
                     "an observer needs at least one event");
    if (has_event(desc->events + 1, count - 1, ECS_MONITOR))
        stop_aborted(
            CODE_INVALID_QUERY,
            "Remove the other events. A monitor is called with OnAdd when an entity starts to match, and with OnRemove when it stops.",
            "Monitor must be an observer's only event");
    if (desc->yield_existing && (desc->yield_on_create || desc->yield_on_delete))
        stop_aborted(CODE_INVALID_QUERY, "Use one or the other.",
                     "an observer cannot have both yield_existing and a YieldOn flag");
    observer->is_monitor = desc->events[0] == ECS_MONITOR;
    if (observer->is_monitor) {
        desc->events[0] = ECS_ON_ADD;
        desc->events[1] = ECS_ON_REMOVE;
        count = 2;
    }
    for (int i = 0; desc->yield_existing && i < count; i++)
        *(desc->events[i] == ECS_ON_REMOVE ? &desc->yield_on_delete : &desc->yield_on_create) = true;
    observer->event_count = count;
}

static bool make_queries(ecs_observer *observer, const query_desc *given, query_refusal *refusal) {
    query_desc *desc = heap_copy(given, sizeof *given);
    const query_term *lead = given->terms;
    observer->is_written_as_terms = !given->expression;
    observer->is_written_as_id = lead->id && !lead->first.id && !lead->source.id && !lead->access;
    desc->entity = 0;
    desc->cache_kind = CACHE_NONE;
    if (!desc->term_count && !desc->expression && ecs_run.build->empty_observer_sees_any)
        desc->terms[desc->term_count++] = (query_term){.id = ECS_ANY};
    const ecs_query *query = observer->query = query_create(observer->world, desc, refusal);
    bool has_not = false, has_source = false;
    for (int i = 0; query && i < query->term_count; i++) {
        query_term *term = &desc->terms[i];
        *term = query->terms[i];
        has_source |= term->source.variable <= 0;
        has_not |= term->oper == TERM_NOT;
        if (term->oper == TERM_NOT) term->oper = TERM_OPTIONAL;
    }
    if (query && !has_source)
        stop_aborted(CODE_INVALID_QUERY, in_language("Add a term with .with<T>().", "Give its .query a term."),
                     "an observer needs at least one term whose source is $this or an entity");
    if (query) {
        uint8_t oper = query->terms[0].oper;
        observer->checks_query = query->term_count > 1 || observer->is_monitor || oper == TERM_OPTIONAL ||
                                 oper == TERM_AND_FROM || oper == TERM_OR_FROM;
        desc->term_count = query->term_count;
        desc->expression = NULL;
        desc->callbacks.query_deleted = NULL;
    }
    if (has_not && observer->checks_query) observer->relaxed = query_create(observer->world, desc, refusal);
    heap_free(desc);
    return query && (observer->relaxed || !has_not || !observer->checks_query);
}

ecs_id ecs_observer_create(ecs_world *world, const query_desc *query, const ecs_observer_desc *desc,
                           query_refusal *refusal) {
    ecs_require_world(world);
    if (world->life >= ECS_ENDING)
        stop_aborted(CODE_WRONG_MODE,
                     "Create observers before the world is deleted, not in the hooks and observers that run then.",
                     "an observer cannot be created while the world is being deleted");
    ecs_observer *observer = NEW(ecs_observer);
    *observer = (ecs_observer){.world = world, .desc = *desc, .rank = ecs_next_rank(world, true), .line = here.line};
    read_events(observer);
    if (!make_queries(observer, query, refusal)) return 0;

    ecs_define_begin(world, "observer");
    ecs_id entity = observer->entity = query->entity ? query->entity : ecs_entity_init(world, &(ecs_entity_desc){0});
    ecs_value *poly = ecs_bind_poly(world, entity, ECS_OBSERVER);
    if (poly->as.pointer)
        stop_aborted(CODE_NAME_CONFLICT, "Give each observer its own name.", "%s is an observer already",
                     ecs_label(world, entity));
    poly->as.pointer = observer;
    observer->is_disabled = ecs_has(world, entity, ECS_DISABLED);
    if (!observer->checks_query)
        adapt_events(world, observer->query->terms[0].id, observer->desc.events, observer->event_count);
    watch_terms(observer);
    if (desc->parent) ecs_add(world, entity, ecs_child_of(desc->parent));
    ECS_REPORT(world, END, .entity = entity, .query = observer->query, .entities = desc->events,
               .count = observer->is_monitor ? 1 : observer->event_count);
    if (observer->desc.yield_on_create) yield_existing(observer, false);
    if (!ecs_is_deferred(world) && ecs_is_alive(world, entity))
        ecs_modified_now(world, entity, ecs_pair(ECS_POLY, ECS_OBSERVER));
    return entity;
}

void ecs_observer_delete(ecs_observer *observer) {
    if (!observer) return;
    if (observer->desc.yield_on_delete) yield_existing(observer, true);
    for (int i = 0; i < observer->subscriptions.count; i++)
        ecs_watch_remove(observer->world, observer->subscriptions.items[i].watch,
                         observer->subscriptions.items[i].event);
    for (int i = 0; i < observer->watches.count; i++) ecs_retire(observer->watches.items[i]);
    VEC_FREE(observer->subscriptions);
    VEC_FREE(observer->watches);
    query_destroy(observer->query);
    if (observer->relaxed) query_destroy(observer->relaxed);
    if (observer->desc.deleted) observer->desc.deleted(observer->desc.context);
    ecs_retire(observer);
}
