// What the files of this folder share.
//
// Invariant: `findings` is whole up to `findings_end`, since a run can stop in the middle of one.
#pragma once

#include "base/heap.h"
#include "trace/inquiry/inquiry.h"
#include "trace/recorder.h"

// Something that the program did, and who did it.
typedef struct {
    const char *operation; // NULL if it is no call of flecs
    ecs_id entity, id;
    int id_number; // in the catalog, from when its halves were alive
    ecs_id actor;  // the system, the observer, or the component whose hook it is
    Position position;
    int step, frames_done, command;
    int stage;          // that it is queued on
    uint8_t actor_kind; // the report that opened the actor's call, or 0 outside any
    bool in_frame, queued;
    bool in_place; // its value has gone to storage though it is queued
} Act;

typedef struct {
    Act act;
    Act trigger; // what called the actor, if that is an observer or a hook
} Origin;

// A report that has not ended yet.
typedef struct {
    ecs_report report;     // without its `commands`
    Origin origin;         // for an observer or hook, `act` is what called it
    int visited;           // by a system
    unsigned calls_before; // of the program's functions, as a system's iteration began
    bool has_begun, is_by_hand;
    bool has_worker; // a worker's turn is in progress, which is no scope of its own
} Scope;

// The last thing that happened to one id of an entity.
typedef struct {
    ecs_id id;
    int id_number;
    enum { FACT_ADDED, FACT_REMOVED, FACT_ON, FACT_OFF } kind;
    Origin origin;
    Origin *removal; // that this addition undoes; only for the asked entity
} Fact;

// The last entity that has had an index.
typedef struct {
    ecs_id entity, parent, prefab;
    char *name;
    int made_at;
    Position made_on;
    bool is_introduced;
    VEC(Fact) facts;
    struct Doom *doom;
} Known;

// A query of any kind, that of a system, observer or pipeline included.
typedef struct {
    ecs_query *query; // NULL once it is gone
    ecs_world *world;
    ecs_id entity;
    int number, turns, looks, limits;
    int last_frame;      // in which a system was run
    uint64_t read_words; // of the values that an OnSet observer is called for: see lang_words
    enum { RUNNER_QUERY, RUNNER_SYSTEM, RUNNER_PIPELINE, RUNNER_OBSERVER } kind;
    bool hears_set, has_matched, matched_last, has_turn, is_heard, is_by_hand;
    Map visited;
} Runner;

// The statement that one of the calls in progress has reached.
typedef struct {
    int step;
    Position position;
} Statement;

typedef struct {
    Asked asked;
    Json findings;
    size_t findings_end;
    bool is_on, is_cut, step_is_seen, step_is_past, line_is_seen;
    Map ended_worlds;   // teardown is not followed
    Map settled_worlds; // their asked frame has passed
    void (*record_statement)(void);
    VEC(Statement) statements; // by the depth of the call
    int frame_step;            // at which the latest frame began
    int highest_frame;         // that `frame_of` has given
    int introduced;

    VEC(Scope) scopes;
    Map commands; // the origins of those that wait, by number
    int first_waiting, last_waiting;
    Map known;
    VEC(Runner *) runners;
    Map runner_by_query, runner_by_place;
    int merged, merged_at; // how many commands the pipeline has just merged, and at which step

    VEC(struct Suspect) suspects;
    struct Stretch *stretch; // of systems on several threads, while one is in progress
    bool races_are_cut;
    Map unheard, told, heard_values, nan_searches;
    Map reached, added_in_frames;

    // Each of these belongs to the file of its topic.
    struct AskedValue *value;
    struct Search *search;
    struct Reads *reads;
    int turn_step, turn;
    bool is_following;
    ecs_id entity_to_follow; // it is not asked about until then, so that any value's origin can share the checkpoints
} Inquiry;

extern Inquiry inquiry;

// inquiry.c. A finding is: finding_begin, its fields, finding_end.
Json *finding_begin(const char *kind, ecs_world *world);
void finding_end(void);
void json_position(Json *json, Position position);
void json_id(Json *json, const char *key, ecs_world *world, ecs_id id); // nothing for 0
typedef struct {
    int done;
    bool in_frame;
} FrameCount;
// The window's frames if the program has opened one, and otherwise the world's.
FrameCount frames_of(ecs_world *world);
// A world's frame lasts until its next begins. 0 before the first.
int frame_of(ecs_world *world);
bool in_asked_frame(ecs_world *world); // false unless the topic is matches
bool is_asked_line(Position position);
Statement current_statement(void);
// A key for a map.
uint64_t key_of(uint64_t a, uint64_t b);
uint64_t key_in(const ecs_world *world, ecs_id id);
static inline bool stores_value(const ecs_report *report) {
    return report->kind >= ECS_REPORT_CONSTRUCT && report->kind <= ECS_REPORT_MUTATE;
}
ecs_id asked_entity(const ecs_world *world);
int current_step(void);

// origins.c
void origins_on_report(const ecs_report *report);
Scope *innermost_scope(void);
// What is behind a change of `id` that is made now.
Origin origin_now(ecs_world *world, ecs_id id, bool removes);
Origin origin_of(const ecs_report *report);
Origin origin_of_command(ecs_world *world, int command);
// The next command after *number that waits in the queue. Start with -1.
const Origin *next_waiting(int *number);
void json_origin(Json *json, const char *key, ecs_world *world, const Origin *origin);

// entities.c
void entities_on_report(const ecs_report *report);
void note_doom(const ecs_reason *reason);
// What has happened to, or is queued for, the ids of `entity` that match `pattern`, as items of an open list.
void json_facts(Json *json, ecs_world *world, ecs_id entity, ecs_id pattern);
void write_living_entities(ecs_world *world);
// Tells where an entity without a name comes from. Call it outside any finding.
void introduce(ecs_world *world, ecs_id entity);
bool is_made_in_this_frame(ecs_world *world, ecs_id entity);

// queries.c
Runner *runner_of(const ecs_query *query);
Runner *add_runner(ecs_query *query, ecs_id entity, int kind);
void queries_on_reason(const ecs_reason *reason);
void json_check(Json *json, const char *key, ecs_query *query, ecs_id entity);
void look_at(Runner *runner, const char *when);
// At the end of the asked frame, at the asked step, or at the end of the run.
void look_at_all(ecs_world *world, const char *when);
void look_at_left_out(ecs_query *pipeline);
void write_all_visits(ecs_world *world);
void write_entities_of_query(ecs_world *world);

// pipeline.c
void pipeline_on_reason(const ecs_reason *reason);
void write_system_run(const Scope *scope);

// races.c
void races_on_report(const ecs_report *report);
void end_stretch_of_races(ecs_world *world);

// pitfalls.c
void suspect_missed_writes(Runner *reader);
void pitfalls_on_report(const ecs_report *report);
void settle_pitfalls(ecs_world *world);

// idle.c
void write_totals(ecs_world *world);

// nan.c
void nan_on_report(const ecs_report *report);

// value.c
void value_on_report(const ecs_report *report);
// Takes the value as it is for what the next write is compared with.
void note_value_so_far(void);
void write_last_change(ecs_world *world);

// derivation.c
void follow_if_due(void);
// If its step is the asked one, writes where the numbers of a draw call came from, and ends the run.
void derive_arguments_if_asked(const LangCall *call);
// Writes where these numbers came from, and ends the run.
typedef struct {
    char *path;
    LangPart part;
} NamedNumber;
_Noreturn void finish_with_derivation(ecs_world *world, const NamedNumber *numbers, int count);

// search.c
void search_on_report(const ecs_report *report);
void search_on_statement(void);
void write_hits(void);

// reads.c
void reads_on_reason(const ecs_reason *reason);
void reads_on_report(const ecs_report *report);
