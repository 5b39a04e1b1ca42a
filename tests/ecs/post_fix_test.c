// Properties of the command queue, on seeded random queues of add, set, remove and clear over several entities and ids.
// The conditions are those under which post-fix promises them: owned ids, no Exclusive, ChildOf or With, and observers
// that write nothing.
#include "ecs/host.h"
#include "ecs/random.h"

enum { SEEDS = 400, ENTITIES = 3, DATA_IDS = 4, IDS = 7, MAX_COMMANDS = 14, FIRST_QUEUED_VALUE = 100 };

typedef struct {
    enum { ADD, SET, REMOVE, REMOVE_WILDCARD, CLEAR } kind;
    int entity, id, value;
} command;

typedef struct {
    bool has[ENTITIES][IDS];
    int value[ENTITIES][IDS];
} state;

static ecs_id entities[ENTITIES], ids[IDS], relationship;
static command commands[MAX_COMMANDS];
static int command_count;

// What the observers have been told.
static struct {
    bool removed[ENTITIES][IDS];
    int first_removed_value[ENTITIES][IDS];
} told;

static int position_in(const ecs_id *all, ecs_id one) {
    int at = 0;
    while (all[at] != one) at++;
    return at;
}

static void on_event(void *context, query_iter *it) {
    (void)context;
    int entity = position_in(entities, query_entity(it, 0)), id = position_in(ids, it->event_id);
    int value = id < DATA_IDS ? get(entities[entity], ids[id]) : 0;
    if (it->event != ECS_ON_REMOVE || told.removed[entity][id]) return;
    told.removed[entity][id] = true;
    told.first_removed_value[entity][id] = value;
}

static state read_state(void) {
    state now;
    memset(&now, 0, sizeof now);
    for (int e = 0; e < ENTITIES; e++)
        for (int i = 0; i < IDS; i++) {
            now.has[e][i] = ecs_has(world, entities[e], ids[i]);
            if (now.has[e][i] && i < DATA_IDS) now.value[e][i] = get(entities[e], ids[i]);
        }
    return now;
}

static void build_world(const ecs_build *build, int seed) {
    start_with((ecs_options){.build = build});
    random_state = (uint64_t)seed;
    memset(&told, 0, sizeof told);
    ecs_id bob = named("Bob");
    relationship = named("Likes");
    ids[0] = component("Plain");
    ids[1] = component_with("Owning", WITH_ALL_MEMBERS);
    ids[2] = component("Apart");
    ecs_add(world, ids[2], ECS_SPARSE);
    ids[3] = ecs_pair(component("Owes"), bob);
    ids[4] = named("Tag");
    ids[5] = ecs_pair(relationship, bob);
    ids[6] = ecs_pair(relationship, named("Eve"));
    for (int e = 0; e < ENTITIES; e++) entities[e] = ecs_new(world);
    for (int i = 0; i < IDS; i++)
        observe(ids[i], (ecs_observer_desc){.events = {ECS_ON_ADD, ECS_ON_REMOVE, ECS_ON_SET}, .callback = on_event});
    for (int e = 0; e < ENTITIES; e++)
        for (int i = 0; i < IDS; i++) {
            if (random_below(2)) continue;
            if (i < DATA_IDS)
                set(entities[e], ids[i], 1 + e * IDS + i);
            else
                ecs_add(world, entities[e], ids[i]);
        }

    // Few entities and ids at a time, so that commands meet.
    unsigned entity_span = 1 + random_below(ENTITIES), id_span = 1 + random_below(IDS), first_id = random_below(IDS);
    command_count = 1 + (int)random_below(MAX_COMMANDS);
    for (int c = 0; c < command_count; c++) {
        static const uint8_t kinds[] = {ADD,  ADD, ADD, SET, SET, SET, SET, REMOVE, REMOVE, REMOVE, REMOVE_WILDCARD,
                                        CLEAR};
        commands[c].kind = kinds[random_below(COUNT_OF(kinds))];
        commands[c].entity = (int)random_below(entity_span);
        commands[c].id = (int)((first_id + random_below(id_span)) % IDS);
        commands[c].value = FIRST_QUEUED_VALUE + c;
        if (commands[c].kind == SET && commands[c].id >= DATA_IDS) commands[c].kind = ADD;
    }
}

static state run_commands(const ecs_build *build, int seed, bool deferred) {
    build_world(build, seed);
    if (deferred) ecs_defer_begin(world);
    for (const command *c = commands; c < commands + command_count; c++) {
        ecs_id entity = entities[c->entity];
        if (c->kind == ADD) ecs_add(world, entity, ids[c->id]);
        if (c->kind == SET) set(entity, ids[c->id], c->value);
        if (c->kind == REMOVE) ecs_remove(world, entity, ids[c->id]);
        if (c->kind == REMOVE_WILDCARD) ecs_remove(world, entity, ecs_pair(relationship, ECS_WILDCARD));
        if (c->kind == CLEAR) ecs_clear(world, entity);
    }
    if (deferred) defer_end();
    return read_state();
}

static bool removes(const command *c, int entity, int id) {
    if (c->entity != entity) return false;
    if (c->kind == REMOVE_WILDCARD) return ecs_is_pair_of(ids[id], relationship);
    return c->kind == CLEAR || (c->kind == REMOVE && c->id == id);
}

// Whether each id that an entity had, and that a command removes, raises OnRemove with the value that it had by then.
static bool removes_really_remove(const ecs_build *build, int seed) {
    build_world(build, seed);
    state expected = read_state();
    ecs_world_delete(world);
    run_commands(build, seed, true);
    for (int e = 0; e < ENTITIES; e++)
        for (int i = 0; i < IDS; i++) {
            const command *c = commands, *end = commands + command_count;
            for (; c < end && !removes(c, e, i); c++)
                if (c->kind == SET && c->entity == e && c->id == i) expected.value[e][i] = c->value;
            if (c == end || !expected.has[e][i]) continue;
            if (!told.removed[e][i] || told.first_removed_value[e][i] != expected.value[e][i]) return false;
        }
    return true;
}

static void a_queued_remove_really_removes(void) {
    for (int seed = 0; seed < SEEDS; seed++) CHECK(removes_really_remove(&ecs_post_fix, seed));
}

static void it_often_does_not_before_the_fix(void) {
    int failures = 0;
    for (int seed = 0; seed < SEEDS; seed++) failures += !removes_really_remove(&ecs_pre_fix, seed);
    CHECK(failures > SEEDS / 20);
}

static void the_final_state_is_that_of_an_immediate_run_or_there_is_a_warning(void) {
    int warned = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        state immediate = run_commands(&ecs_post_fix, seed, false);
        ecs_world_delete(world);
        run_result.diagnostic_count = 0;
        state merged = run_commands(&ecs_post_fix, seed, true);
        ecs_world_delete(world);
        CHECK(!memcmp(immediate.has, merged.has, sizeof merged.has));
        CHECK(!memcmp(immediate.value, merged.value, sizeof merged.value) || run_result.diagnostic_count);
        warned += run_result.diagnostic_count > 0;
    }
    CHECK(warned > 0 && warned < SEEDS / 4);
}

int main(void) {
    RUN(a_queued_remove_really_removes);
    RUN(it_often_does_not_before_the_fix);
    RUN(the_final_state_is_that_of_an_immediate_run_or_there_is_a_warning);
    return finish();
}
