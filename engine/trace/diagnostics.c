#include "trace/diagnostics.h"

#include "advice/fix.h"
#include "advice/migration/migrate.h"
#include "base/source.h"
#include "trace/recorder.h"

#include <string.h>

// A fix as the trace has it. It is made before the JSON, since making it may run into a limit.
typedef struct {
    const char *title; // NULL if there is none
    Edits edits;       // one for each file
} Offer;

static struct {
    LangBlockers *blockers;
    VEC(Diagnostic *) errors; // the run's own, and then the other blockers
    VEC(Offer) offers;        // for each; fewer, if making them ran into a limit
} prepared;

static Diagnostic *find_error(void) {
    for (int i = 0; i < run_result.diagnostic_count; i++)
        if (run_result.diagnostics[i].is_error) return &run_result.diagnostics[i];
    return NULL;
}

// The names of one missing header come together, after everything else.
static int compare_headers(const void *a, const void *b) {
    const char *first = ((const Diagnostic *)a)->remedy.header, *second = ((const Diagnostic *)b)->remedy.header;
    return strcmp(first ? first : "", second ? second : "");
}

static void list_errors(void) {
    Diagnostic *error = find_error();
    LangBlockers *blockers = prepared.blockers;
    if (error) VEC_PUSH(prepared.errors, error);
    if (!error || !blockers) return;
    sort_stable(blockers->items, blockers->count, sizeof(Diagnostic), compare_headers);
    for (Diagnostic *blocker = blockers->items; blocker && blocker < blockers->items + blockers->count; blocker++)
        if (blocker->code != error->code || memcmp(&blocker->position, &error->position, sizeof(Position)) != 0)
            VEC_PUSH(prepared.errors, blocker);
}

static struct {
    const Diagnostic *cause;
    Fix fix;
    Offer warning; // the fix, if the cause is a warning
} migration;

static void find_migration(void) {
    migration.fix = migration_for(prepared.errors.items, prepared.errors.count, &migration.cause);
    if (migration.cause && !migration.cause->is_error)
        migration.warning = (Offer){migration.fix.title, edits_by_file(&migration.fix)};
}

static void find_fixes(void) {
    for (int i = 0; i < prepared.errors.count && i < LIMIT_ADVISED; i++) {
        const Diagnostic *error = prepared.errors.items[i];
        // A query that flecs refuses is a warning, and what needed it then fails in the same place.
        bool follows_warning = !i && !error->remedy.kind && error > run_result.diagnostics &&
                               error[-1].position.line == error->position.line;
        Fix fix = error == migration.cause && migration.fix.title ? migration.fix
                                                                  : fix_for(error - follows_warning, lang_is_snippet());
        VEC_PUSH(prepared.offers, (Offer){fix.title, edits_by_file(&fix)});
    }
}

void diagnostics_prepare(LangBlockers *blockers) {
    memset(&prepared, 0, sizeof prepared);
    prepared.blockers = blockers;
    memset(&migration, 0, sizeof migration);
    run_result.on_warning = NULL; // a warning about the whole program is no step
    run_afterwards(list_errors);
    run_afterwards(find_migration);
    run_afterwards(find_fixes);
}

static void write_edit(Json *json, Edit edit) {
    json_number(json, "start", (uint64_t)source_offset(edit.start));
    json_number(json, "end", (uint64_t)source_offset(edit.end));
    json_string(json, "text", edit.text);
}

// The edit in the error's own file stands in the fix itself, even if it changes nothing.
static void write_fix(Json *json, const Offer *fix, Position error) {
    Edit own = {error, error, ""};
    int other_count = fix->edits.count;
    for (int i = 0; i < fix->edits.count; i++)
        if (fix->edits.items[i].start.file == error.file) own = fix->edits.items[i], other_count--;
    json_open(json, "fix", "{");
    json_string(json, "title", fix->title);
    write_edit(json, own);
    if (other_count) json_open(json, "others", "[");
    for (const Edit *edit = fix->edits.items; edit && edit < fix->edits.items + fix->edits.count; edit++) {
        if (edit->start.file == error.file) continue;
        json_open(json, NULL, "{");
        if (edit->start.file) json_string(json, "file", sources.files[edit->start.file].name);
        write_edit(json, *edit);
        json_raw(json, "}");
    }
    json_raw(json, other_count ? "]}" : "}");
}

// `index` is its place among the errors.
static void write_diagnostic(Json *json, const Diagnostic *diagnostic, int index) {
    const Offer *fix = diagnostic->is_error && index < prepared.offers.count ? &prepared.offers.items[index] : NULL;
    if (diagnostic == migration.cause && !diagnostic->is_error) fix = &migration.warning;
    json_open(json, NULL, "{");
    json_string(json, "severity", diagnostic->is_error ? "error" : "warning");
    json_string(json, "code", code_name(diagnostic->code));
    json_number(json, "line", (uint64_t)diagnostic->position.line);
    json_number(json, "column", (uint64_t)diagnostic->position.column);
    if (diagnostic->position.file) json_string(json, "file", sources.files[diagnostic->position.file].name);
    json_string(json, "message", diagnostic->message);
    if (*diagnostic->hint) json_string(json, "hint", diagnostic->hint);
    if (diagnostic->remedy.header) {
        json_string(json, "header", diagnostic->remedy.header);
        json_string(json, "name", diagnostic->remedy.name);
    }
    if (diagnostic->remedy.kind == REMEDY_STUB) json_string(json, "stub", diagnostic->remedy.name);
    if (diagnostic->remedy.version) json_string(json, "version", diagnostic->remedy.version);
    if (diagnostic->remedy.limit_factor) json_number(json, "raiseLimits", (uint64_t)diagnostic->remedy.limit_factor);
    if (fix && fix->title) write_fix(json, fix, diagnostic->position);
    json_raw(json, "}");
}

void write_diagnostics(Json *json) {
    json_open(json, "diagnostics", "[");
    for (int i = 0; i < run_result.diagnostic_count; i++) write_diagnostic(json, &run_result.diagnostics[i], 0);
    json_raw(json, "]");
    if (prepared.errors.count < 2) return;
    json_open(json, "blockers", "[");
    for (int i = 1; i < prepared.errors.count; i++) write_diagnostic(json, prepared.errors.items[i], i);
    json_raw(json, "]");
}
