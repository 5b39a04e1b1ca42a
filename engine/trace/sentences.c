// One plain sentence for each thing that the ECS reports.
#include "base/heap.h"
#include "base/source.h"
#include "trace/recorder.h"

#include <string.h>

static void say_failed_term(const ecs_report *report) {
    if (report->term < 0) {
        say("does not match its query");
        return;
    }
    const query_term *term = &report->query->terms[report->term];
    bool excluded = term->oper == TERM_NOT;
    say(!term_matches_this(term) ? (excluded ? "does not match !" : "does not match ") : excluded ? "has " : "has no ");
    for (int index = report->term; index < report->query->term_count; index++) {
        char *text = term_text(report->world, report->query, index);
        say(text + excluded);
        heap_free(text);
        if (report->query->terms[index].oper != TERM_OR) break;
        say(" or ");
    }
}

// Without its world and its value: `ecs_set(B, Foo)`.
static void say_call_in_c(const ecs_report *report) {
    ecs_id id = report->event ? report->event : ecs_is_pair_of(report->id, ECS_IDENTIFIER) ? 0 : report->id;
    say(ecs_call_name(report->text, id));
    say("(");
    if (report->entity) label_entity(&recorder.sentence, report->world, report->entity, false);
    say(report->entity && id ? ", " : "");
    if (ecs_call_splits_pair(report->text, id))
        label_halves(&recorder.sentence, report->world, id, ", ");
    else if (id)
        label_id(&recorder.sentence, report->world, id);
    if (!strcmp(report->text, "enable")) say(", true");
    if (!strcmp(report->text, "disable")) say(", false");
    say(")");
}

// As it is written in a program: `B.set<Foo>`.
static void say_call(const ecs_report *report) {
    if (sources.files[0].is_c) {
        say_call_in_c(report);
        return;
    }
    if (report->entity) label_entity(&recorder.sentence, report->world, report->entity, false);
    say(report->entity ? "." : "");
    say(report->text);
    if ((!report->id || ecs_is_pair_of(report->id, ECS_IDENTIFIER)) && !report->event) return;
    say("<");
    label_id(&recorder.sentence, report->world, report->event ? report->event : report->id);
    say(">");
}

// A struct of one plain field, such as `{value: 40}`, is just `40`.
static void say_value(const char *text) {
    const char *inner = *text == '{' ? text + 1 + strcspn(text + 1, ":{\"'") : "";
    size_t size = *inner == ':' ? strcspn(inner + 2, ",{}\"'") : 0;
    if (size && !strcmp(inner + 2 + size, "}"))
        text_add_bytes(&recorder.sentence, inner + 2, size);
    else
        say_clipped(text, strlen(text), LIMIT_VALUE_TEXT);
}

// `the set on line 12`
static void say_command(int number) {
    int at = number - recorder.first_command;
    const QueuedCommand *queued = at >= 0 && at < recorder.commands.count ? &recorder.commands.items[at] : NULL;
    if (queued && queued->operation)
        text_format(&recorder.sentence, "the %s on line %d", ecs_call_name(queued->operation, 0), queued->line);
    else
        say("another command");
}

static void say_stage(const ecs_stage *stage) {
    int32_t number = ecs_stage_number(stage);
    text_format(&recorder.sentence, number < 0 ? "async stage %d" : "stage %d", number < 0 ? -number : number);
}

// `Ship`, or `Ship to Probe`
static void say_span(const ecs_report *report) {
    label_entity(&recorder.sentence, report->world, report->entities[0], false);
    if (report->count == 1) return;
    say(report->count == 2 ? " and " : " to ");
    label_entity(&recorder.sentence, report->world, report->entities[report->count - 1], false);
}

static void say_part(const ecs_report *report, char part) {
    Text *out = &recorder.sentence;
    ecs_world *world = report->world;
    bool leaving = report->kind == ECS_REPORT_ROW_DELETE || report->kind == ECS_REPORT_HOOK;
    switch (part) {
    case 'e': label_entity(out, world, report->entity, leaving); break;
    case 'o': label_entity(out, world, report->other, false); break;
    case 's': label_entity(out, world, report->subject, false); break;
    case 'E': label_entity(out, world, report->event, false); break;
    case 'i': label_id(out, world, report->id); break;
    case 't': label_table(out, report->table); break;
    case 'f': label_table(out, report->from); break;
    case 'v': say_value(value_text(report->value)); break;
    case 'b': say_command(report->by); break;
    case 'C': say_command(report->command); break;
    case 'x': say_clipped(report->text, strlen(report->text), LIMIT_VALUE_TEXT); break;
    case 'c': say_call(report); break;
    case 'T': say_failed_term(report); break;
    case 'r': say_number((uint64_t)report->row); break;
    case 'I': say_number(ecs_index(report->entity)); break;
    case 'V': say_number(ecs_version(report->entity)); break;
    case 'W': say_number((ecs_version(report->entity) + 1) & 0xFFFF); break;
    case 'd': text_format(out, "%g", (double)report->delta_time); break;
    case 'p': say_number((uint64_t)report->peers); break;
    case 'g': say_stage(report->stage); break;
    case 'G':
        if (names_stage(report)) say_template(report, " on $g");
        break;
    case 'w': say_number((uint64_t)report->worker); break;
    case 'k': say_number((uint64_t)report->workers); break;
    case 'R': say_span(report); break;
    case 'S': say(report->count == 1 ? "" : "s"); break;
    default: say_number((uint64_t)report->count); break;
    }
}

void say_template(const ecs_report *report, const char *template) {
    for (const char *mark; (mark = strchr(template, '$')); template = mark + 2) {
        text_add_bytes(&recorder.sentence, template, (size_t)(mark - template));
        say_part(report, mark[1]);
    }
    say(template);
}

static const char *say_observer(const ecs_report *report) {
    if (report->event == ECS_ON_ADD && map_get(&recorded(report->world)->set_observers, report->subject))
        say_template(report, "$s, an OnSet observer, is called for the arrival of $i");
    else
        say_template(report,
                     report->id && !ecs_is_wildcard(report->id) ? "$s is called for $E of $i" : "$s is called for $E");
    if (report->entity) say_template(report, report->count > 1 ? " on $n entities" : " on $e");
    if (report->other) say_template(report, ", passed down from $o");
    if (report->value && report->count <= 1 && !ecs_is_wildcard(report->id)) say_template(report, ", and sees $v");
    if (report->peers < 2) return "";
    return recorder.settings.reverse_observers ? " (one of $p, in reverse registration order; flecs promises no order)"
                                               : " (one of $p, in registration order; flecs promises no order)";
}

static const char *skip_template(const ecs_report *report) {
    static const char *const reasons[] = {
        [ECS_SKIP_TERM] = "$e $T",
        [ECS_SKIP_DISABLED] = "it is disabled",
        [ECS_SKIP_ENTITY_HIDDEN] = "$e is a prefab or is disabled",
        [ECS_SKIP_ALREADY_CALLED] = "it has been called for this event already",
        [ECS_SKIP_MONITOR_UNCHANGED] = "$e neither starts nor stops matching",
    };
    say_template(report, "$s is checked for $E of $i and not called, since ");
    return reasons[report->reason];
}

static const char *merge_template(const ecs_report *report) {
    static const char *const causes[] = {
        [ECS_MERGE_DEFER_END] = "Deferring ends",
        [ECS_MERGE_OPERATION] = "The hooks and observers have run",
        [ECS_MERGE_SYSTEM] = "The system ends",
        [ECS_MERGE_SYNC_POINT] = "The pipeline reaches a sync point",
        [ECS_MERGE_FRAME_END] = "The systems up to here have run",
        [ECS_MERGE_READONLY_END] = "Readonly mode ends",
        [ECS_MERGE_STAGE] = "The program asks for it",
        [ECS_MERGE_FOLLOW_UP] = "The last merge queued more",
    };
    bool is_nested = report->reason == ECS_MERGE_FOLLOW_UP && ecs_build_in_use()->only_stages_queue;
    say(is_nested ? "The last command queued more" : causes[report->reason]);
    return names_stage(report) ? ", so the queue of $g is merged: $n command$S"
                               : ", so the queue is merged: $n command$S";
}

static const char *definition_template(const ecs_report *report) {
    const char *what = report->text;
    if (!strcmp(what, "component")) return "The component $e is registered as entity #$I";
    if (!strcmp(what, "description")) return "$e is described to the meta addon";
    if (!strcmp(what, "startup pipeline")) return "A pipeline for the OnStart systems is made, as entity #$I";
    if (!strcmp(what, "finished pipeline"))
        return "The pipeline for the OnStart systems is deleted, which frees index $I";
    if (strcmp(what, "system activity") != 0) return "$e is set up as entity #$I";
    return ecs_is_alive(report->world, report->entity) && ecs_owns(report->world, report->entity, ECS_EMPTY)
               ? "$e matches nothing, so the pipeline leaves it out"
               : "$e has something to match, so the pipeline takes it in";
}

static const char *batch_template(const ecs_report *report) {
    if (report->command < 0) return "$e's $n commands are looked at as one batch";
    return "$e's batch ends after $n command$S, since $C brings back the $i that $b takes away";
}

static const char *command_template(const ecs_report *report) {
    if (report->reason == ECS_APPLIED) return "The queued $c runs";
    if (report->reason == ECS_PASSED_ON)
        return "The queued $c is passed on to the world's queue, since the world is deferred";
    if (report->reason == ECS_DROPPED)
        return "The queued $c is dropped, since an entity that it needs has been deleted";
    return report->by < 0 ? "The queued $c was folded into its entity's batch"
                          : "The queued $c was folded into its entity's batch, in which $b took $i away again";
}

static const char *storage_template(const ecs_report *report) {
    switch (report->kind) {
    case ECS_REPORT_CREATE:
        return report->flag ? "A new entity takes index $I from the free list, at version $V"
                            : "A new entity takes index $I";
    case ECS_REPORT_DELETE: return "$e is deleted, and index $I goes on the free list at version $W";
    case ECS_REPORT_MOVE: return report->from ? "$e moves from $f to row $r of $t" : "$e gets row $r of $t";
    case ECS_REPORT_ROW_DELETE:
        return report->other ? "$e's row in $t is deleted, and the last row, $o, fills the gap"
                             : "$e's row in $t is deleted";
    case ECS_REPORT_REORDER: return "A sorted query reorders the rows of $t";
    case ECS_REPORT_SPARSE_ADD: return "$e gets an entry in the sparse storage of $i";
    case ECS_REPORT_SPARSE_REMOVE: return "$e's entry in the sparse storage of $i is removed";
    case ECS_REPORT_TOGGLE: return report->flag ? "$e's $i is switched on" : "$e's $i is switched off";
    case ECS_REPORT_NAME: return *report->text ? "$e is named $x" : "$e loses its name";
    case ECS_REPORT_CONSTRUCT: return "$e's $i starts as $v";
    case ECS_REPORT_WRITE:
        if (report->other) return "$e's $i is copied from $o: $v";
        if (is_inside(ECS_REPORT_ENQUEUE)) return "$e's $i is set to $v at once, before the merge";
        return report->command >= 0 ? "$e's $i gets the queued value $v" : "$e's $i is set to $v";
    default: return "$e's $i is changed in place, to $v";
    }
}

static const char *template_for(const ecs_report *report) {
    if (report->kind >= ECS_REPORT_CREATE && report->kind <= ECS_REPORT_MUTATE) return storage_template(report);
    switch (report->kind) {
    case ECS_REPORT_WORLD_CREATED: return "A world is created, with its built-in entities";
    case ECS_REPORT_WORLD_ENDING: return "The world is torn down, in an order that flecs does not promise";
    case ECS_REPORT_OPERATION:
        return strcmp(report->text, "set_name") ? "$c is called" : "$e's name is about to change";
    case ECS_REPORT_NO_OP:
        return report->flag ? "Nothing changes, since $e has $i already" : "Nothing changes, since $e has no $i";
    case ECS_REPORT_STALE:
        return report->other ? "This id of $e is stale: it has version $V, and index $I now belongs to $o"
                             : "This id of $e is stale: the entity has been deleted";
    case ECS_REPORT_DEFINE: return definition_template(report);
    case ECS_REPORT_HOOK:
        return report->value ? "$i's $x hook is called on $e, and sees $v" : "$i's $x hook is called on $e";
    case ECS_REPORT_OBSERVER: return say_observer(report);
    case ECS_REPORT_OBSERVER_SKIPPED: return skip_template(report);
    case ECS_REPORT_ENQUEUE:
        if (report->flag) return "$c is queued$G, but its value goes to storage at once";
        return report->value ? "$c is queued$G, and $v waits with it" : "$c is queued$G";
    case ECS_REPORT_QUEUED_VALUE: return "The $i that waits in the queue for $e becomes $v";
    case ECS_REPORT_SHARED_VALUE: return "$c queues nothing: it is given the $v that already waits with $C";
    case ECS_REPORT_MERGE: return merge_template(report);
    case ECS_REPORT_BATCH: return batch_template(report);
    case ECS_REPORT_COMMAND: return command_template(report);
    case ECS_REPORT_FRAME:
        return screen.title ? "The world begins its frame $n, with a delta_time of $d"
                            : "Frame $n begins, with a delta_time of $d";
    case ECS_REPORT_WORKER: return "Worker $w takes its turn at $s$G, as one of $k";
    case ECS_REPORT_SHARE: return report->table ? "Worker $w gets $n row$S of $t: $R" : "Worker $w gets $R";
    default: return report->other && is_inside(ECS_REPORT_FRAME) ? "$s runs$G, in the phase $o" : "$s runs$G";
    }
}

void say_report(const ecs_report *report) {
    say_template(report, template_for(report));
    say(".");
}
