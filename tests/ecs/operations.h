// Runs bytes as a program of ECS operations, hooks and observers included. Any program may stop as misuse; none may
// break an invariant, touch freed memory, or construct or destroy a value twice. Shared by the fuzzer and a seeded
// test.
#pragma once

#include "ecs/host.h"

enum { ENTITIES = 8, DATA = 5, IDS = 10, REACTIONS = 24 };

static struct {
    const uint8_t *bytes;
    size_t left;
    ecs_id entities[ENTITIES], ids[IDS];
    int reactions, defers, open_reports;
    bool is_reckless; // also uses dead entities, and suspends the queue inside callbacks
} program;

static inline unsigned pick(unsigned choices) {
    if (!program.left) return 0;
    program.left--;
    return *program.bytes++ % choices;
}

static inline ecs_id pick_entity(void) {
    ecs_id *entity = &program.entities[pick(ENTITIES)];
    if (!ecs_is_alive(world, *entity) && !(program.is_reckless && *entity && pick(16) == 1)) *entity = ecs_new(world);
    return *entity;
}

static inline ecs_id pick_plain_id(unsigned choices) {
    ecs_id id = program.ids[pick(choices)];
    return ecs_is_alive(world, id) ? id : program.ids[0];
}

static inline ecs_id pick_id(bool wildcards, bool all_entities) {
    static const ecs_id builtin[] = {ECS_CHILD_OF, ECS_IS_A, ECS_PREFAB, ECS_DISABLED, ECS_ORDERED_CHILDREN};
    unsigned shape = pick(12);
    if (shape < 5) return pick_plain_id(IDS);
    if (shape == 5) return builtin[2 + pick(3)];
    if (shape == 6) return pick(2) ? pick_entity() : ECS_AUTO_OVERRIDE | pick_plain_id(IDS);
    ecs_id first = shape < 10 ? pick_plain_id(IDS) : builtin[shape - 10];
    if (!wildcards || pick(2)) return ecs_pair(first, pick_entity());
    return pick(4) && (first != ECS_CHILD_OF || !all_entities) ? ecs_pair(first, ECS_WILDCARD)
                                                               : ecs_pair(ECS_WILDCARD, pick_entity());
}

static inline ecs_id pick_data(void) {
    ecs_id id = pick_plain_id(DATA);
    id = pick(4) ? id : ecs_pair(id, pick_entity());
    return ecs_type_of(world, id) ? id : program.ids[0];
}

static inline void operate(ecs_id entity);

static inline void react(ecs_id entity) {
    if (program.reactions <= 0 || pick(3) != 1 || world->life >= ECS_ENDING) return;
    program.reactions--;
    bool suspends = program.is_reckless && ecs_is_deferred(world) && pick(4) == 1;
    if (suspends) ecs_defer_suspend(world);
    bool is_own = ecs_is_alive(world, entity) && ecs_index(entity) > ecs_index(program.ids[IDS - 1]);
    operate(pick(2) && is_own ? entity : pick_entity());
    if (suspends) ecs_defer_resume(world);
}

static inline void react_to_event(void *context, query_iter *it) {
    (void)context;
    for (int row = 0; row < it->count; row++) react(query_entity(it, row));
}

static inline bool react_to_hook(void *context, const ecs_hook_call *call) {
    (void)context;
    assert(*number_in(call->value) >= -1);
    react(call->entity);
    return true;
}

static inline void add_observer(void) {
    static const ecs_id events[] = {ECS_ON_ADD,  ECS_ON_SET,   ECS_ON_REMOVE,
                                    ECS_MONITOR, ECS_WILDCARD, ECS_ON_TABLE_CREATE};
    static const uint8_t opers[] = {TERM_AND, TERM_AND, TERM_NOT, TERM_OPTIONAL};
    query_desc query = {.term_count = 1 + (int)pick(3)};
    for (int i = 0; i < query.term_count; i++) {
        query_term *term = &query.terms[i];
        term->id = pick(3) ? pick_plain_id(IDS) : ecs_pair(pick(2) ? pick_plain_id(IDS) : ECS_CHILD_OF, ECS_WILDCARD);
        term->oper = opers[pick(4)];
        if (pick(4) == 1) term->source.flags = pick(2) ? REF_UP : REF_SELF | REF_UP;
    }
    ecs_observer_desc desc = {
        .events = {events[pick(COUNT_OF(events))]}, .yield_existing = pick(4) == 1, .callback = react_to_event};
    query_refusal refusal = {0};
    ecs_id observer = ecs_observer_create(world, &query, &desc, &refusal);
    if (observer && program.is_reckless && pick(4) == 1) program.entities[pick(ENTITIES)] = observer;
}

// A careful program only points to entities of a lower index, which rules out cycles.
static inline bool may_point(ecs_id entity, ecs_id target) {
    return program.is_reckless || ecs_index(target) < ecs_index(entity);
}

static inline void add_id(ecs_id entity, ecs_id id) {
    if (!ecs_is_pair(id) || may_point(entity, ecs_second(id))) ecs_add(world, entity, id);
}

static inline void operate(ecs_id entity) {
    static const char *const names[] = {"a", "b", "a.b", "c.d.e"};
    unsigned choice = pick(40);
    ecs_id data = pick_data(), other = pick_entity();
    if (ecs_is_pair(data) && !may_point(entity, ecs_second(data))) data = program.ids[0];
    bool is_copyable = program.is_reckless || !(ecs_slot_of(world, entity)->table->flags & ECS_TABLE_MODULE);
    bool is_open = !ecs_type_of(world, data)->hooks[ECS_HOOK_REPLACE].call;
    if (choice < 10)
        add_id(entity, pick_id(false, false));
    else if (choice < 16)
        set(entity, data, (int)pick(100));
    else if (choice < 22)
        ecs_remove(world, entity, pick_id(true, false));
    else if (choice < 25)
        ecs_delete(world, entity);
    else if (choice == 25)
        ecs_clear(world, entity);
    else if (choice == 26)
        ecs_delete_with(world, pick_id(true, true));
    else if (choice == 27)
        ecs_remove_all(world, pick_id(true, true));
    else if (choice == 28 && is_open)
        *number_in(ecs_ensure(world, entity, data)) = 7;
    else if (choice == 29 && ecs_has(world, entity, data))
        ecs_modified(world, entity, data);
    else if (choice == 30 && is_copyable)
        ecs_clone(world, 0, entity, pick(2));
    else if (choice == 31)
        ecs_set_identifier(world, entity, ECS_NAME, pick(4) ? names[pick(2)] : NULL);
    else if (choice == 32)
        program.entities[pick(ENTITIES)] = named(names[pick(4)]);
    else if (choice == 33 && (ecs_traits_of(world, data) & ECS_ID_CAN_TOGGLE))
        ecs_toggle(world, entity, data, pick(2));
    else if (choice == 34)
        ecs_enqueue(world, &(ecs_event_desc){.event = ECS_ON_SET, .ids = &data, .id_count = 1, .entity = entity});
    else if (choice == 35 && may_point(entity, other))
        ecs_set(world, entity, ECS_PARENT, &(ecs_value){.as.parent = other}, ECS_SET_COPY);
    else if (choice == 36)
        program.entities[pick(ENTITIES)] = ecs_new_with_parent(world, entity, NULL);
    else if (choice == 37 && (program.is_reckless || !ecs_is_deferred(world)))
        add_observer();
    else if (choice == 38 && program.is_reckless)
        ecs_delete(world, program.ids[1 + pick(IDS - 1)]);
    else
        heap_free(ecs_path(world, 0, ecs_target(world, entity, pick_plain_id(IDS), 0), ".", NULL));
}

static inline void define_ids(void) {
    static const ecs_id traits[][2] = {
        {ECS_SPARSE},
        {ECS_DONT_FRAGMENT},
        {ECS_EXCLUSIVE},
        {ECS_CAN_TOGGLE},
        {ECS_TRAVERSABLE},
        {ECS_ON_INSTANTIATE, ECS_INHERIT},
        {ECS_ON_INSTANTIATE, ECS_DONT_INHERIT},
        {ECS_ON_DELETE_TARGET, ECS_DELETE},
        {ECS_ON_DELETE, ECS_DELETE},
    };
    for (int i = 0; i < IDS; i++) {
        char name[] = {(char)('A' + i), 0};
        ecs_id id = program.ids[i] =
            i < DATA ? component_with(name, pick(2) ? WITH_ALL_MEMBERS : WITH_CONSTRUCTOR) : named(name);
        for (unsigned count = pick(3); count--;) {
            const ecs_id *trait = traits[pick(COUNT_OF(traits))];
            ecs_add(world, id, trait[1] ? ecs_pair(trait[0], trait[1]) : trait[0]);
        }
        if (i && pick(8) == 1) ecs_add(world, id, ecs_pair(ECS_WITH, program.ids[pick((unsigned)i)]));
        if (pick(8) == 1 && !ecs_has(world, id, ECS_TRAVERSABLE)) ecs_add(world, id, ECS_SYMMETRIC);
        for (int kind = 0; i < DATA && kind <= ECS_HOOK_REPLACE; kind++)
            if (pick(kind == ECS_HOOK_REPLACE ? 12 : 3) == 1)
                ecs_set_hook(world, id, (ecs_hook_kind)kind, (ecs_hook){react_to_hook, NULL, NULL});
    }
}

static inline void check_report(const ecs_report *report) {
    ecs_report_kind kind = report->kind;
    program.open_reports += kind == ECS_REPORT_WORLD_ENDING || kind == ECS_REPORT_OPERATION ||
                            kind == ECS_REPORT_DEFINE || kind == ECS_REPORT_HOOK || kind == ECS_REPORT_OBSERVER ||
                            kind == ECS_REPORT_ENQUEUE || kind == ECS_REPORT_MERGE || kind == ECS_REPORT_BATCH ||
                            kind == ECS_REPORT_COMMAND;
    program.open_reports -= kind == ECS_REPORT_END;
    assert(program.open_reports >= 0);
    assert(!report->value || !report->value->released);
}

static inline void run_program(void) {
    start_with((ecs_options){pick(2) ? &ecs_pre_fix : &ecs_post_fix, pick(2), check_report});
    program.is_reckless = pick(4) == 1;
    program.reactions = REACTIONS;
    define_ids();
    for (unsigned count = pick(5); count--;) add_observer();
    while (program.left) {
        unsigned choice = pick(12);
        if (choice == 1) {
            ecs_defer_begin(world);
            program.defers++;
        } else if (choice <= 3 && program.defers) {
            program.defers--;
            defer_end();
        } else {
            operate(pick_entity());
        }
        seen.count = 0;
    }
    while (program.defers--) defer_end();
    ecs_world_delete(world);
    assert(!live_cells && !program.open_reports);
}

static inline RunStatus run_operations(const uint8_t *bytes, size_t size) {
    memset(&program, 0, sizeof program);
    program.bytes = bytes;
    program.left = size;
    RunStatus status = run_guarded(run_program);
    heap_release();
    return status;
}
