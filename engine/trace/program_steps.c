// Turns what the evaluator reports into steps: statements, output and diagnostics.
#include "base/heap.h"
#include "base/source.h"
#include "trace/bulk_steps.h"

#include <stdio.h>
#include <string.h>

enum { QUOTED_BYTES = 72, MAX_QUOTED_COLUMN = 400 };

// How far a quotation is inside brackets and literals.
typedef struct {
    int brackets;
    char quote; // that opened the literal, or 0
    bool is_escaped;
} Quoting;

// Takes the next character that is not blank. False if the statement has ended before it.
static bool goes_on(Quoting *state, char c) {
    if (!state->quote) {
        state->brackets += !!strchr("([{", c) - !!strchr(")]}", c);
        if ((c == ';' && !state->brackets) || state->brackets < 0) return false;
        if (!state->is_escaped && (c == '"' || c == '\'')) state->quote = c;
    } else if (!state->is_escaped && c == state->quote) {
        state->quote = 0;
    }
    state->is_escaped = !state->is_escaped && c == '\\';
    return true;
}

void quote_statement(Text *out, Position position) {
    size_t size;
    const char *at = position.column > MAX_QUOTED_COLUMN ? NULL : source_text_at(position, &size);
    if (!at) return;
    const char *end = at + size;
    Quoting state = {0};
    for (bool blank = false; at < end && out->count <= QUOTED_BYTES; at++) {
        bool is_no_break_space = *at == '\xC2' && at + 1 < end && at[1] == '\xA0';
        if (is_no_break_space || (unsigned char)*at <= ' ') {
            at += is_no_break_space;
            blank = true;
            continue;
        }
        if (!state.quote && *at == '/' && at + 1 < end && at[1] == '/') break;
        if (!goes_on(&state, *at)) return;
        if (blank && out->count) text_add_char(out, ' ');
        text_add_char(out, *at);
        blank = false;
    }
    if (out->count) text_add(out, " …");
}

static void say_statement(void) {
    uint64_t key = position_key(here);
    const char *known = map_get(&recorder.statement_sentences, key);
    if (known) {
        say(known);
        return;
    }
    Text quoted = {0};
    quote_statement(&quoted, here);
    say(quoted.count ? "The program reaches `" : "The program reaches a statement.");
    say_clipped(text_string(&quoted), (size_t)quoted.count, QUOTED_BYTES);
    say(quoted.count ? "`." : "");
    text_free(&quoted);
    map_put(&recorder.statement_sentences, key, heap_string(recorder.sentence.items, (size_t)recorder.sentence.count));
}

static LangLocal locals[LIMIT_SHOWN_LOCALS];

// `ecs_id(T)` for the variable that this macro stands for. The text lasts until the next call.
static const char *variable_name(const char *name) {
    size_t length = strlen(name);
    if (length <= 11 || strncmp(name, "FLECS_ID", 8) != 0 || strcmp(name + length - 3, "ID_") != 0) return name;
    static char shown[128];
    snprintf(shown, sizeof shown, "ecs_id(%.*s)", (int)length - 11, name + 8);
    return shown;
}

// C holds an entity as a plain number, so only the declaration tells that it is one. Nothing tells its world, so it
// counts only while the program has made just one. Gives 0 for anything else.
static ecs_id numbered_entity(const LangLocal *local) {
    if (!local->type_name || strcmp(local->type_name, "ecs_entity_t") != 0 || local->type->kind != TYPE_ULONG) return 0;
    if (recorder.worlds.count != 1 || ecs_world_is_deleted(recorder.worlds.items[0].world)) return 0;
    ecs_id id;
    memcpy(&id, local->bytes, sizeof id);
    return id == short_entity(id) ? id : 0;
}

// Leaves the value's text in `recorder.value`, and gives the entity that it holds, or 0.
static ecs_id render_local(const LangLocal *local) {
    recorder.value.count = 0;
    ecs_id entity = numbered_entity(local);
    if (!entity) {
        lang_render(&recorder.value, local->type, local->bytes);
        return recorder.settings.entity_in(local->type, local->bytes);
    }
    char *label = ecs_label(recorder.worlds.items[0].world, entity);
    text_add(&recorder.value, label);
    heap_free(label);
    return entity;
}

void write_locals(Json *json, Frame *frame) {
    int count = lang_locals(locals, LIMIT_SHOWN_LOCALS), written = 0;
    VEC_RESIZE(frame->locals, count);
    bool is_renamed = frame->renamings != recorder.renamings;
    frame->renamings = recorder.renamings;
    json_number(json, "localCount", (uint64_t)count);
    for (int slot = 0; slot < count; slot++) {
        const LangLocal *local = &locals[slot];
        ShownLocal *shown = &frame->locals.items[slot];
        if (!local->changed && !shown->is_stale && !is_renamed && shown->serial == local->serial && shown->hash)
            continue;
        ecs_id entity = local->bytes ? render_local(local) : 0;
        const char *value = local->bytes ? text_string(&recorder.value) : "dangling";
        uint64_t hash = hash_bytes(value, strlen(value)) * 31 + hash_bytes(local->name, strlen(local->name)) + entity;
        bool is_new = hash != shown->hash || local->type != shown->type;
        *shown = (ShownLocal){hash, local->type, local->serial};
        if (!is_new) continue;
        if (!written++) json_open(json, "locals", "[");
        json_open(json, NULL, "{");
        json_number(json, "slot", (uint64_t)slot);
        json_string(json, "name", variable_name(local->name));
        json_string(json, "value", value);
        json_string(json, "type", lang_type_name(local->type));
        if (entity) json_entity(json, "entity", entity);
        json_raw(json, "}");
    }
    if (written) json_raw(json, "]");
}

static void write_call(Json *json, int call) {
    json_number(json, "frame", (uint64_t)call);
    json_string(json, "function", recorder.frames.items[call].function);
    if (recorder.frames.items[call].called_for) json_entity(json, "calledFor", recorder.frames.items[call].called_for);
}

static void write_statement(Json *json) {
    write_call(json, recorder.frame_count - 1);
    write_locals(json, &recorder.frames.items[recorder.frame_count - 1]);
    say_statement();
    step_end();
}

void write_ancestor_statement(Json *json, int call, const SetAside *variables) {
    ShownLocals *shown = &recorder.frames.items[call].locals;
    write_call(json, call);
    VEC_RESIZE(*shown, variables ? variables->shown.count : 0);
    for (int slot = 0; variables && slot < shown->count; slot++) {
        shown->items[slot] = variables->shown.items[slot];
        shown->items[slot].is_stale = true;
    }
    if (variables) {
        json_raw(json, ",");
        json_bytes(json, variables->fields.bytes, variables->fields.size);
    } else {
        json_number(json, "localCount", 0);
    }
    say_statement();
    step_end();
}

void write_changed_locals(Json *json) {
    if (!recorder.frame_count) return;
    Frame *frame = &recorder.frames.items[recorder.frame_count - 1];
    int count = lang_locals(locals, LIMIT_SHOWN_LOCALS), written = 0;
    for (int slot = 0; slot < count && slot < frame->locals.count; slot++) {
        ShownLocal *shown = &frame->locals.items[slot];
        if (!locals[slot].changed) continue;
        bool is_same_variable = shown->serial == locals[slot].serial;
        // The next statement still has to tell of the change, which lang_locals reports only once.
        shown->is_stale = true;
        if (!is_same_variable || !locals[slot].bytes) continue;
        render_local(&locals[slot]);
        if (!written++) json_open(json, "changedLocals", "[");
        json_open(json, NULL, "[");
        json_number(json, NULL, (uint64_t)slot);
        json_string(json, NULL, text_string(&recorder.value));
        json_raw(json, "]");
    }
    if (written) json_raw(json, "]");
}

// A plain record stops after so many steps, which bounds the time that this takes. A run that is numbered to its end
// has only the work limit to do that.
static ALWAYS_INLINE void report_owned_writes(void) {
    look_for_owned_writes(recorder.step_count > LIMIT_STEPS_DEFAULT && (recorder.selects || recorder.settings.inquiry));
}

static void on_enter(const char *function) {
    // A frame that has been left keeps its locals, which the next call at that level is compared with.
    if (recorder.frame_count == recorder.frames.count) VEC_ADD(recorder.frames);
    Frame *frame = &recorder.frames.items[recorder.frame_count++];
    recorder.calls_entered++;
    frame->function = function;
    frame->called_for = ecs_called_for;
    frame->world = ecs_called_in;
    ecs_called_for = 0;
    frame->depth = recorder.depth;
}

static void on_leave(void) {
    report_owned_writes();
    recorder.depth = recorder.frames.items[--recorder.frame_count].depth;
}

static void on_statement(void) {
    report_owned_writes();
    bool is_counted = is_only_counted();
    if (!is_counted) steps_flush();
    if (!recorder.frame_count) on_enter("main");
    recorder.depth = recorder.frames.items[recorder.frame_count - 1].depth;
    Json *json = is_counted ? NULL : step_begin(STEP_STATEMENT, NULL);
    if (is_counted) count_statement();
    if (json) write_statement(json);
    recorder.depth++;
}

static void say_printed(const char *text, size_t size) {
    while (size && text[size - 1] == '\n') size--;
    if (!size) {
        say("The program ends the line.");
        return;
    }
    say("The program prints ");
    say_quoted(text, size, QUOTED_BYTES);
    say(".");
}

// The pieces of one `<<` chain make one step. A character that is only partly printed waits for its other bytes.
void record_output(bool finished) {
    Text *text = &recorder.unshown_output;
    int waiting = finished ? 0 : utf8_unfinished(text->items, (size_t)text->count);
    size_t size = (size_t)(text->count - waiting), start = recorder.output_length;
    if (!size) return;
    recorder.output_length += (size_t)json_escaped(&recorder.output, text->items, size);
    text->count = 0;

    Position position = here;
    int depth = recorder.depth;
    here = recorder.output_position;
    recorder.depth = recorder.output_depth;
    Json *json = step_begin(STEP_OUTPUT, NULL);
    recorder.printed = recorder.output_length;
    here = position;
    recorder.depth = depth;
    if (json) {
        json_number(json, "start", start);
        json_number(json, "end", recorder.output_length);
        say_printed(text->items, size);
        step_end();
    }
    memmove(text->items, text->items + size, (size_t)waiting);
    text->count = waiting;
}

static void on_output(const char *text, size_t size) {
    if (!recorder.unshown_output.count) {
        steps_flush();
        recorder.output_position = here;
        recorder.output_depth = recorder.depth;
    }
    text_add_bytes(&recorder.unshown_output, text, size);
}

void record_diagnostic(const Diagnostic *diagnostic) {
    // Warnings of the checker belong to no moment of the run.
    if (!diagnostic->is_error && !recorder.step_count) return;
    steps_flush();
    int index = (int)(diagnostic - run_result.diagnostics);
    if (recorder.outlines) outline_diagnostic(index);
    Json *json = step_begin(diagnostic->is_error ? STEP_ABORT : STEP_WARNING, NULL);
    if (!json) return;
    json_number(json, "diagnostic", (uint64_t)index);
    say(diagnostic->is_error ? "The run stops: " : "Warning: ");
    say(diagnostic->message);
    say(".");
    step_end();
}

LangListener program_listener(void) { return (LangListener){on_statement, on_enter, on_leave, on_output, record_read}; }
