#include "trace/diagnostics.h"

#include "advice/fix.h"
#include "base/source.h"
#include "trace/recorder.h"

#include <string.h>

// A fix as the trace has it. It is made before the JSON, since making it may run into a limit.
typedef struct {
    const char *title; // NULL if there is none
    Edit edit;
} Offer;

static struct {
    LangBlockers *blockers;
    Offer of_error;
    VEC(Offer) of_blockers; // fewer than the blockers, if making them ran into a limit
} prepared;

static const Diagnostic *find_error(void) {
    for (int i = 0; i < run_result.diagnostic_count; i++)
        if (run_result.diagnostics[i].is_error) return &run_result.diagnostics[i];
    return NULL;
}

static Offer offer_for(const Diagnostic *error) {
    Fix fix = fix_for(error, lang_is_snippet());
    return fix.title ? (Offer){fix.title, fix_as_one_edit(&fix)} : (Offer){0};
}

// The names of one missing header come together, after everything else.
static int compare_headers(const void *a, const void *b) {
    const char *first = ((const Diagnostic *)a)->remedy.header, *second = ((const Diagnostic *)b)->remedy.header;
    return strcmp(first ? first : "", second ? second : "");
}

static void find_fixes(void) {
    if (prepared.blockers)
        sort_stable(prepared.blockers->items, prepared.blockers->count, sizeof(Diagnostic), compare_headers);
    const Diagnostic *error = find_error();
    // A query that flecs refuses is a warning, and what needed it then fails in the same place.
    if (error && !error->remedy.kind && error > run_result.diagnostics &&
        error[-1].position.line == error->position.line)
        error--;
    if (error) prepared.of_error = offer_for(error);
    for (int i = 0; prepared.blockers && i < prepared.blockers->count; i++)
        VEC_PUSH(prepared.of_blockers, offer_for(&prepared.blockers->items[i]));
}

void diagnostics_prepare(LangBlockers *blockers) {
    memset(&prepared, 0, sizeof prepared);
    prepared.blockers = blockers;
    run_afterwards(find_fixes);
}

static void write_diagnostic(Json *json, const Diagnostic *diagnostic, const Offer *fix) {
    json_open(json, NULL, "{");
    json_string(json, "severity", diagnostic->is_error ? "error" : "warning");
    json_string(json, "code", code_name(diagnostic->code));
    json_number(json, "line", (uint64_t)diagnostic->position.line);
    json_number(json, "column", (uint64_t)diagnostic->position.column);
    if (diagnostic->position.file) json_string(json, "file", sources.files[diagnostic->position.file].name);
    json_string(json, "message", diagnostic->message);
    if (*diagnostic->hint) json_string(json, "hint", diagnostic->hint);
    if (diagnostic->remedy.header) json_string(json, "header", diagnostic->remedy.header);
    if (diagnostic->remedy.kind == REMEDY_STUB) json_string(json, "stub", diagnostic->remedy.name);
    if (diagnostic->is_error && fix->title) {
        json_open(json, "fix", "{");
        json_string(json, "title", fix->title);
        json_number(json, "start", (uint64_t)source_offset(fix->edit.start));
        json_number(json, "end", (uint64_t)source_offset(fix->edit.end));
        json_string(json, "text", fix->edit.text);
        json_raw(json, "}");
    }
    json_raw(json, "}");
}

void write_diagnostics(Json *json) {
    const LangBlockers *blockers = prepared.blockers;
    const Diagnostic *error = find_error();
    json_open(json, "diagnostics", "[");
    for (int i = 0; i < run_result.diagnostic_count; i++)
        write_diagnostic(json, &run_result.diagnostics[i], &prepared.of_error);
    json_raw(json, "]");
    bool is_open = false;
    for (int i = 0; blockers && i < blockers->count; i++) {
        const Diagnostic *blocker = &blockers->items[i];
        if (!strcmp(blocker->message, error->message) &&
            !memcmp(&blocker->position, &error->position, sizeof(Position)))
            continue;
        if (!is_open) json_open(json, "blockers", "["), is_open = true;
        write_diagnostic(json, blocker, i < prepared.of_blockers.count ? &prepared.of_blockers.items[i] : &(Offer){0});
    }
    if (is_open) json_raw(json, "]");
}
