// What the files of this folder share.
//
// Invariants: `steps` is whole up to `steps_end`, since a run can stop in the middle of a step. Output and folded
// changes wait until another step begins, so that the steps stay in the order in which things happened.
#pragma once

#include "base/map.h"
#include "base/vec.h"
#include "trace/json.h"
#include "trace/trace.h"

// A step's kind is that of its report, or one of these.
enum { STEP_STATEMENT = 58, STEP_OUTPUT, STEP_WARNING, STEP_ABORT, STEP_READ, STEP_DRAW, STEP_KIND_COUNT };

// How many calls deep a frame loop can be, and still have checkpoints for windows.
enum { MAX_SET_ASIDE = 32 };

// A variable as it was last recorded.
typedef struct {
    uint64_t hash;
    const LangType *type;
    uint32_t serial;
    bool is_stale;
} ShownLocal;
typedef VEC(ShownLocal) ShownLocals; // by slot

// A step that later ones may be inside.
typedef struct {
    int number, call; // a statement's call is an index into `frames`
    Position position;
    uint8_t kind;
    bool is_recorded;
    ecs_report report;
} Ancestor;

// A statement's variables, in case it is recorded later. See aim.c.
typedef struct {
    int number;
    Json fields;
    ShownLocals shown;
} SetAside;

typedef struct {
    Json frames, windows, names, diagnostics;
    Json lines; // no JSON, but a flag for each line
    int window_start, frame_start, least_depth, observers, name_count;
    uint32_t digest;
    uint64_t kinds;
    bool is_in_frame;
} Outline;

typedef struct {
    ecs_id entity, id;
} ToggledId;

// An ECS report that has not ended yet.
typedef struct {
    const char *defining; // what a `define` step will be about; storage changes inside are folded into it
    uint8_t kind;
    bool shown;
    int depth;
    ecs_report *batch; // a copy of its report, if it is one
    ecs_world *world;
    ecs_id subject;
} Opening;

// Who has made a draw call. `world` is the entity's, or else the system's.
typedef struct {
    ecs_world *world;
    ecs_id entity;
    ecs_world *system_world;
    ecs_id system;
} Drawer;

// What the calls that one line makes in one system have in common.
typedef struct {
    const char *name;
    int line, file;
    ecs_world *world;
    ecs_id system;
    uint32_t index;
} PictureSite;

enum { KEPT_SITES = 16 };
// As many as raylib has room for.
enum { MAX_MATRICES = 32 };

typedef struct {
    Json bytes; // no JSON
    PictureSite sites[KEPT_SITES];
    uint32_t site_count;
} Picture;

// A call of one of the program's functions.
typedef struct {
    const char *function;
    ecs_id called_for; // the row, if this is an each() callback
    ecs_world *world;  // of that row
    int depth;
    int renamings; // as of its last recorded statement
    ShownLocals locals;
} Frame;

typedef struct {
    ecs_world *world;
    Json json; // its start, and then its end
    bool ended;
    Map names, namesakes, ids, tables;
    Map set_observers; // those that listen for OnSet and nothing else
    // What the steps before a window would have told.
    Map internal; // entities that flecs has made for its own purposes
    Map toggles;  // ToggledId, of those that are off
} RecordedWorld;

typedef struct {
    const char *operation;
    int line;
} QueuedCommand;

// Steps up to a merge whose cause is not known yet.
typedef struct {
    Json steps;
    size_t end; // of the last whole one, or 0
} PausedSteps;

typedef struct {
    TraceSettings settings;
    Json steps, ids, tables, output, folded, snapshot_draft;
    size_t steps_end, folded_end, snapshot_bytes, byte_limit;
    ecs_report folded_about; // the world, entity and kind of thing that the folded changes belong to
    int step_count, id_count, table_count, depth;
    int recorded_count, work_before_step;
    bool stopped;   // no more steps are recorded or numbered
    bool truncated; // and that was for lack of room
    Position truncated_at;
    VEC(Opening) openings;
    VEC(Frame) frames;
    int frame_count;
    unsigned calls_entered;
    VEC(RecordedWorld) worlds;
    VEC(QueuedCommand) commands; // from `first_command` on, since the queue was last empty
    int first_command, waiting_commands, open_merges;
    int frames_begun, open_frames; // a frame inside another world's is not counted
    bool starts_frame;             // the next step is the first of a frame
    int first_screen_step;
    Picture picture;
    Drawer movers[MAX_MATRICES]; // for each matrix that has been pushed, the row to which it was moved
    unsigned matrix_depth;
    int renamings; // a variable that holds an entity shows its name, which can change while its bytes do not
    bool is_tearing_down;
    VEC(PausedSteps) paused; // see merge_cause.c; `steps` has only what follows the last
    size_t paused_size;
    bool has_cut_value, has_queries;
    ecs_report probed; // the OnAdd call whose value has not been read yet
    Text sentence, value;

    Text unshown_output;
    Position output_position;
    int output_depth;
    size_t output_length; // as JavaScript counts it
    size_t printed;       // by the steps so far
    Map statement_sentences;

    bool selects;
    enum { IN_WINDOW, BEFORE_WINDOW, AFTER_WINDOW } stretch;
    size_t steps_start;
    Json window;
    VEC(Ancestor) path; // by depth
    uint64_t opening_kinds;
    bool outlines;
    bool charges_looks; // as `report_owned_writes` was last told
    int counted_until;  // see end_of_counting
    int frames_before_screen;
    SetAside set_aside[MAX_SET_ASIDE]; // by depth
    Map statements_seen;
    Outline outline;
} Recorder;

extern Recorder recorder;

// steps.c. A step is: step_begin, its fields, its words in `recorder.sentence`, step_end.
// Numbers the step, and returns where its fields go, or NULL if it is not recorded. `report` may be NULL.
Json *step_begin(int kind, const ecs_report *report);
// Begins the text of a step that has its number already.
Json *step_open(int kind, int number);
void stop_recording(void);
// An outline and the pictures need the number of every step, however few are recorded.
static inline bool numbers_every_step(void) {
    return recorder.settings.gives_outline || recorder.settings.selection.has_pictures;
}
void step_end(void);
// Records what has been waiting: printed text and folded changes.
void steps_flush(void);
// Whether the innermost report that has not ended is of this kind.
bool is_inside(ecs_report_kind kind);
void say(const char *words);
// At most `limit` bytes, and then an ellipsis.
void say_clipped(const char *words, size_t size, size_t limit);
// The same in quotation marks, on one line.
void say_quoted(const char *text, size_t size, size_t limit);
void say_number(uint64_t number);

// selection.c
bool select_step(int kind, const ecs_report *report);
// The first step from here on at which anything but the start of a frame could have a statement recorded, begin a
// window or end the run.
int end_of_counting(void);
static inline void lower(int *bound, int to) {
    if (to < *bound) *bound = to;
}
void window_begin(void);
void window_end(void);
void frame_step_ended(void);

// aim.c
void set_aside_if_new(void);
// NULL unless the step of that depth and number has had its variables set aside.
SetAside *set_aside_for(int depth, int number);

// outline.c
void outline_step(int kind, const ecs_report *report);
void outline_frame_ended(void);
// The next step is that of this diagnostic.
void outline_diagnostic(int index);
void outline_write(Json *json);
void outline_release(void);

// catalog.c: the trace's ids and tables, and what things are called.
RecordedWorld *recorded(const ecs_world *world);
int catalog_id(ecs_world *world, ecs_id id);
int catalog_table(ecs_table *table);
// Remembers what later sentences need from a report.
void catalog_notice(const ecs_report *report);
// Gives an unnamed observer or the like a name for sentences.
void catalog_describe(ecs_world *world, ecs_id entity, const char *what);
// These append to `out`. With `leaving`, an entity that has just lost its name still goes by it.
void label_entity(Text *out, ecs_world *world, ecs_id entity, bool leaving);
void label_id(Text *out, ecs_world *world, ecs_id id);
// A pair's relationship and target, without brackets.
void label_halves(Text *out, ecs_world *world, ecs_id pair, const char *separator);
void label_table(Text *out, ecs_table *table);
// Only index and version, which a JavaScript number holds exactly.
static inline ecs_id short_entity(ecs_id entity) { return entity << 16 >> 16; }
void json_entity(Json *json, const char *key, ecs_id entity);
void json_entities(Json *json, const char *key, const ecs_id *entities, int count);
// Valid until the next call.
const char *value_text(const ecs_value *value);
// The same, cut only at LIMIT_WHOLE_VALUE_TEXT.
const char *whole_value_text(const ecs_value *value);

// snapshot.c
void snapshot_start(RecordedWorld *world);
// Before a window: remembers what its snapshot needs from a report, which is `folded` into a definition or not.
void snapshot_notice(const ecs_report *report, bool folded);
// Marks the world as ended, with a last snapshot if that was asked for.
void snapshot_end(RecordedWorld *world);

// sentences.c
void say_report(const ecs_report *report);
// A step leaves its stage out where there is only one that it could be.
static inline bool names_stage(const ecs_report *report) {
    return report->stage && (ecs_stage_number(report->stage) || ecs_stage_count(report->world) > 1);
}
// `$` and a letter stand for a part of the report; see say_part.
void say_template(const ecs_report *report, const char *template);

// terms.c
// A term in the query language, on the run's heap.
char *term_text(ecs_world *world, const struct ecs_query *query, int index);
void json_terms(Json *json, const struct ecs_query *query);

// ecs_steps.c
const char *step_kind_name(int kind);
uint64_t opening_kinds(void);
// These two write the rest of a step that has begun, and end it.
void write_report(Json *json, const ecs_report *report);
void write_ancestor_statement(Json *json, int call, const SetAside *variables); // which may be NULL
void write_world(Json *json, const ecs_world *world);
void record_folded_changes(void);
void record_read(void);

// draw_steps.c, drawer.c, pictures.c
void write_screen(Json *json);
Drawer drawer_of(const DrawCall *drawn);
void picture_add(const DrawCall *drawn, const Drawer *drawer);
void picture_hand_over(bool is_finished);

// step_fields.c
void write_step_fields(Json *json, const ecs_report *report);
void write_entity_id_and_value(Json *json, const ecs_report *report);
void write_label(Json *json, const char *key, ecs_world *world, ecs_id entity);

// batch_causes.c
typedef struct {
    const ecs_effect *items[32];
    int count;
} Causes;
// For a report that is directly inside a batch, one effect of each command that is behind it, in their order.
Causes causes_of(const ecs_report *report);
// The last effect that accounts for a change of `id`, or NULL if the batch has none.
const ecs_effect *effect_behind(const ecs_report *batch, ecs_id id, bool removes);
bool is_removal(const ecs_report *report);

// merge_cause.c
void write_merge_cause(ecs_merge_cause cause);
// Gives this cause to the merges that wait for one. `steps` is the whole trace afterwards.
void settle_merge_cause(ecs_merge_cause cause);

// program_steps.c
LangListener program_listener(void);
// Appends the statement that starts there, as far as it stands on that line, with each run of blanks as one space.
void quote_statement(Text *out, Position position);
// The variables of the innermost call that differ from what `frame` has shown.
void write_locals(Json *json, Frame *frame);
// For a write in place: the variables of the innermost call that it has changed.
void write_changed_locals(Json *json);
void record_output(bool finished);
static inline uint64_t position_key(Position at) {
    return (uint64_t)at.line << 32 | (uint32_t)at.file << 22 | at.column;
}
void record_diagnostic(const Diagnostic *diagnostic);
