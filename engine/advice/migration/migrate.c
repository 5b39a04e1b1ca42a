#include "advice/migration/migrate.h"

#include "advice/migration/changes.h"
#include "advice/migration/pattern.h"
#include "advice/migration/receiver.h"
#include "base/heap.h"
#include "base/source.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

typedef struct Found {
    Outdated outdated;
    Site site;
} Found;

typedef struct Search {
    Corpus corpus;
    Diagnostic *const *errors;
    int error_count;
    Map candidates; // by Name: the changes that have it, ending with an empty one
    bool counts_from_one;
    VEC(Found) found; // for each word, the oldest migration's first
    Edits reworked;   // by the latest migration, which alone has a `rework`
} Search;

static const Migration *latest(void) { return &migrations[migration_count() - 1]; }

// ---- Finding

static bool is_constant_in_c(const Change *change, const Word *word) {
    return is(word, "Ecs*") && is_listed(change->receivers, "flecs") && is_listed(change->names, word->text + 3);
}

static const Outdated *candidates_for(Search *search, const Word *word) {
    Outdated *known = map_get(&search->candidates, word->id);
    if (known) return known;
    VEC(Outdated) all = {0};
    for (const Migration *migration = migrations; migration < migrations + migration_count(); migration++)
        for (const Change *change = migration->changes; change < migration->changes + migration->count; change++)
            if (is(word, change->names) || is_constant_in_c(change, word)) VEC_PUSH(all, (Outdated){migration, change});
    VEC_ADD(all);
    map_put(&search->candidates, word->id, all.items);
    return all.items;
}

// The checker knows the types, so where it has found a name to be outdated, that counts for more than the words around.
static bool is_confirmed(const Search *search, const Word *word, const Change *change) {
    for (int i = 0; i < search->error_count; i++) {
        const Diagnostic *error = search->errors[i];
        if (error->remedy.kind == REMEDY_MIGRATE && !memcmp(&error->position, &word->at, sizeof(Position)))
            return is_listed(change->receivers, error->remedy.receiver);
    }
    return false;
}

static bool has_receiver(const Search *search, const Site *site, const Change *change) {
    const Word *word = site->word;
    if (is_confirmed(search, word, change)) return true;
    bool is_programs_own = map_get(&search->corpus.functions, word->id);
    if (!site->receiver) return !is_programs_own && is_listed(change->receivers, "?");
    if (strcmp(site->receiver, "-") != 0)
        return is_listed(change->receivers, site->receiver) && is(word, change->names);
    return !is_programs_own && (is_constant_in_c(change, word) || is_listed(change->receivers, "-"));
}

static bool applies(const Search *search, Site *site, const Change *change) {
    Match match;
    if (!has_receiver(search, site, change) || has_any(&search->corpus, change->unless) ||
        !match_after(site->word, change->names, change->after, &match) || (change->rewriter && !change->rewriter(site)))
        return false;
    if (change->rewrite) rewrite_match(site, &match, change->rewrite);
    return true;
}

static void search_words(Search *search, const Word *word, bool is_text) {
    for (; word->id != T_END; word++) {
        if (word->id == T_STRING && !is_text && holds_query_text(word))
            search_words(search, words_in_string(word), true);
        const Outdated *candidate = word->id >= FIRST_PUNCTUATOR ? candidates_for(search, word) : &(Outdated){0};
        if (!candidate->change) continue;
        renew_work();
        const char *receiver = is_text ? "text" : receiver_of(&search->corpus, word);
        for (const Migration *settled = NULL; candidate->change; candidate++) {
            Site site = {&search->corpus, word, receiver, .counts_from_one = search->counts_from_one};
            if (candidate->migration == settled || !applies(search, &site, candidate->change)) continue;
            VEC_PUSH(search->found, (Found){*candidate, site});
            settled = candidate->migration;
        }
    }
}

static void search_program(Search *search) {
    search->found.count = 0;
    search->corpus.done = (Map){0};
    for (int i = 0; i < search->corpus.files.count; i++) search_words(search, search->corpus.files.items[i], false);
}

// ---- Choosing

static bool has_kind(const Search *search, const Migration *migration, ChangeKind kind) {
    for (int i = 0; i < search->found.count; i++) {
        Outdated outdated = search->found.items[i].outdated;
        if (outdated.change->kind == kind && (!migration || outdated.migration == migration)) return true;
    }
    return false;
}

// The oldest migration that the program is sure to need, and that there is an edit for. NULL if there is none. What
// only the user can rewrite does not count, or else the quiet changes would be made again and again.
static const Migration *oldest_needed(const Search *search) {
    const Migration *oldest = NULL;
    for (int i = 0; i < search->found.count; i++) {
        const Found *found = &search->found.items[i];
        bool has_edits = found->site.edits.count || (found->outdated.migration == latest() && search->reworked.count);
        bool counts = found->outdated.change->kind == CHANGE_LOUD && has_edits;
        if (counts && (!oldest || found->outdated.migration < oldest)) oldest = found->outdated.migration;
    }
    return oldest;
}

// The first quiet change that the program needs if it is from before this migration. NULL if there is none, or if the
// program shows that it is newer.
static const Found *first_quiet_change(const Search *search, const Migration *migration, bool counts_indexes) {
    if (!migration || !migration->newer_names || has_any(&search->corpus, migration->newer_names) ||
        has_kind(search, migration, SHOWS_NEWER) || has_kind(search, migration, SHOWS_NEWER_INDEX))
        return NULL;
    for (int i = 0; i < search->found.count; i++) {
        const Found *found = &search->found.items[i];
        ChangeKind kind = found->outdated.change->kind;
        bool counts = kind == CHANGE_QUIET || (kind == CHANGE_INDEX && counts_indexes);
        if (found->outdated.migration == migration && counts && found->site.edits.count) return found;
    }
    return NULL;
}

// What the user or the project says counts, unless the program has been brought up to date since. Indexes alone cannot
// show that it has not.
static const Migration *age_of(const Search *search) {
    const Migration *oldest = oldest_needed(search), *stated = stated_migration();
    bool has_bad_index = search->error_count && search->errors[0]->code == CODE_INVALID_FIELD;
    bool is_older = stated && first_quiet_change(search, stated, oldest == stated + 1 || has_bad_index) &&
                    (!oldest || stated < oldest);
    return is_older ? stated : oldest;
}

// Whether there are indexes to renumber in a program of this age.
static bool counts_from_one(const Search *search, const Migration *oldest) {
    for (const Migration *migration = oldest; migration < migrations + migration_count(); migration++)
        if (migration->renumbers) return !has_kind(search, migration, SHOWS_NEWER_INDEX);
    return false;
}

static Edits edits_from(const Search *search, const Migration *oldest, bool only_indexes) {
    Edits edits = {0};
    for (const Migration *migration = oldest; migration < migrations + migration_count(); migration++) {
        bool has_newer_index = has_kind(search, migration, SHOWS_NEWER_INDEX);
        bool is_wanted[SHOWS_NEWER_INDEX + 1] = {
            [CHANGE_LOUD] = !only_indexes,
            [CHANGE_QUIET] = !only_indexes && !has_newer_index && !has_kind(search, migration, SHOWS_NEWER),
            [CHANGE_INDEX] = !has_newer_index,
        };
        for (int i = 0; i < search->found.count; i++) {
            const Found *found = &search->found.items[i];
            if (found->outdated.migration != migration || !is_wanted[found->outdated.change->kind]) continue;
            for (int j = 0; j < found->site.edits.count; j++) VEC_PUSH(edits, found->site.edits.items[j]);
        }
    }
    for (int i = 0; i < search->reworked.count && !only_indexes; i++) VEC_PUSH(edits, search->reworked.items[i]);
    return edits;
}

// ---- Blaming

static bool is_on_line(const Word *first, const Word *last, Position position) {
    return first->at.file == position.file && first->at.line <= position.line && position.line <= last->at.line;
}

static bool explains(const Found *found, const Diagnostic *error) {
    const Word *word = found->site.word, *variable = found->site.variable;
    if (found->outdated.change->kind != CHANGE_LOUD) return false;
    if (is_on_line(statement_start(word), statement_end(word), error->position)) return true;
    for (const Word *use = variable; use && use->id != T_END && use->depth >= variable->depth - 1; use++)
        if (use->id == variable->id && is_on_line(use, use, error->position)) return true;
    return false;
}

// What went wrong in a run is still worth saying. What the checker made of an old call is not.
static void reword(Diagnostic *error, const Found *found) {
    const char *name = found->site.word->text, *hint = outdated_hint(found->outdated, name);
    const char *message = outdated_message(found->outdated, name);
    error->remedy = (Remedy){.version = found->outdated.migration->from};
    if (run_result.status == RUN_ABORTED) {
        snprintf(error->hint, sizeof error->hint, "It seems that %s. %s", message, hint);
        return;
    }
    error->code = CODE_OUTDATED_API;
    snprintf(error->message, sizeof error->message, "%s", message);
    snprintf(error->hint, sizeof error->hint, "%s", hint);
}

// The errors that the old form of a call that still exists can lead to.
static bool may_be_outdated(const Diagnostic *error) {
    static const DiagnosticCode codes[] = {
        CODE_OUTDATED_API,     CODE_TYPE_MISMATCH, CODE_NO_MATCHING_CALL, CODE_UNKNOWN_MEMBER,
        CODE_PREPROCESSOR,     CODE_SYNTAX,        CODE_NOT_ALLOWED,      CODE_INVALID_QUERY,
        CODE_INVALID_ARGUMENT, CODE_NOT_ALIVE,     CODE_UNREGISTERED,     CODE_INVALID_FIELD,
    };
    for (int i = 0; i < COUNT_OF(codes); i++)
        if (error->code == codes[i]) return true;
    return false;
}

// The checker goes by the name alone, and several versions may have changed it. The words tell whose form this is.
static void correct_version(const Search *search, Diagnostic *error) {
    for (const Found *found = search->found.items; found && found < search->found.items + search->found.count;
         found++) {
        if (found->outdated.change->kind != CHANGE_LOUD ||
            memcmp(&found->site.word->at, &error->position, sizeof(Position)) != 0)
            continue;
        if (found->outdated.migration->from != error->remedy.version) reword(error, found);
        return;
    }
}

static bool is_outdated(const Search *search, Diagnostic *error) {
    if (error->remedy.kind == REMEDY_MIGRATE) {
        correct_version(search, error);
        return true;
    }
    const Found *cause = NULL;
    for (int i = 0; i < search->found.count && may_be_outdated(error); i++) {
        const Found *found = &search->found.items[i];
        bool is_nearer = !cause || is_on_line(found->site.word, found->site.word, error->position);
        if (is_nearer && explains(found, error)) cause = found;
        if (cause == found && !memcmp(&found->site.word->at, &error->position, sizeof(Position))) break;
    }
    if (cause) reword(error, cause);
    return cause || error->code == CODE_OUTDATED_API;
}

// Nothing says whether the program is from before `migration`, which would change what it means. The migrated text can
// no longer show that doubt, so it gets a line that does.
static void note_doubt(const Search *search, const Migration *migration, bool counts_indexes, Edits *edits) {
    const Found *found = stated_migration() ? NULL : first_quiet_change(search, migration, counts_indexes);
    const Word *last = found ? word_at(words_of_file(0), (Position){INT32_MAX}) - 1 : NULL;
    if (!found || last->id == T_END) return;
    const char *line_break = sources.files[0].has_carriage_returns ? "\r\n" : "\n";
    const char *text = format_string(
        "%s#warning \"This was taken for a program for flecs %s. In flecs %s, %s mean something else, as on %s. If it is that old, undo the fix and define FLECS_WRITTEN_FOR=%s. If not, delete this line.\"%s",
        line_break, migration->to, migration->from, migration->quiet_subjects, source_place(found->site.word->at),
        migration->from, line_break);
    VEC_PUSH(*edits, (Edit){last->end, last->end, text});
}

// A program whose only old trait is its indexes is valid, and fails as it runs.
static Fix renumbering(const Search *search) {
    const Migration *renumbered = migrations;
    while (!renumbered->renumbers) renumbered++;
    Edits edits = edits_from(search, migrations, true);
    bool has_first = false;
    for (int i = 0; i < edits.count; i++) has_first |= !strcmp(edits.items[i].text, "0");
    note_doubt(search, renumbered, false, &edits);
    return has_first ? fix_of("Count fields from 0, as flecs does since version 4", edits) : (Fix){0};
}

static Fix whole_migration(const Search *search, const Migration *oldest) {
    const char *title = format_string("Migrate the program from flecs %s to %s", oldest->from, latest()->to);
    Edits edits = edits_from(search, oldest, false);
    if (oldest > migrations) note_doubt(search, oldest - 1, true, &edits);
    return fix_of(title, edits);
}

// The program runs as it is, but is said to be from a version in which it meant something else.
static Fix stated_fix(const Search *search, const Migration *stated, const Diagnostic **cause) {
    here = first_quiet_change(search, stated, false)->site.word->at;
    warn_always(CODE_OUTDATED_API, "Migrate the program, or take away FLECS_WRITTEN_FOR if it is newer than that says.",
                "the program is written for flecs %s, in which this meant something else", stated->from);
    Diagnostic *warning = &run_result.diagnostics[run_result.diagnostic_count - 1];
    warning->remedy.version = stated->from;
    *cause = warning;
    return whole_migration(search, stated);
}

// A program that is valid in both versions may still mean something else in the newer.
static Fix quiet_migration(const Search *search, const Diagnostic **cause) {
    if (!search->reworked.count || run_result.status == RUN_ERROR) return (Fix){0};
    Diagnostic *error = search->error_count ? search->errors[0] : NULL;
    Fix fix = whole_migration(search, latest());
    if (error && (error->code == CODE_WRONG_MODE || error->code == CODE_UNSAFE_CHANGE)) {
        size_t used = strlen(error->hint);
        snprintf(error->hint + used, sizeof error->hint - used, " The program seems to be written for flecs %s.",
                 latest()->from);
    } else {
        here = fix.edits.items[0].start;
        warn_always(CODE_OUTDATED_API, "Make the change through the callback's stage, if it is still to wait.", "%s",
                    latest()->reworked);
        error = &run_result.diagnostics[run_result.diagnostic_count - 1];
    }
    error->remedy.version = latest()->from;
    *cause = error;
    return fix;
}

Fix migration_for(Diagnostic *const *errors, int count, const Diagnostic **cause) {
    *cause = NULL;
    // There is none yet if the run was stopped before its program was read.
    if (!migration_count()) return (Fix){0};
    Search search = {.errors = errors, .error_count = count};
    bool is_worth_searching = latest()->rework || stated_migration();
    for (int i = 0; i < count; i++) is_worth_searching |= may_be_outdated(errors[i]);
    if (!is_worth_searching) return (Fix){0};
    read_corpus(&search.corpus);
    search_program(&search);
    if (latest()->rework) search.reworked = latest()->rework(&search.corpus, has_kind(&search, latest(), SHOWS_NEWER));
    const Migration *oldest = age_of(&search);
    search.counts_from_one = oldest && counts_from_one(&search, oldest);
    if (search.counts_from_one) search_program(&search);

    for (int i = 0; i < count; i++)
        if (is_outdated(&search, errors[i]) && !*cause) *cause = errors[i];
    if (!*cause && count && errors[0]->code == CODE_INVALID_FIELD) {
        *cause = errors[0];
        // It may be any of a flecs 3 program's errors that comes first.
        if (!search.counts_from_one) return renumbering(&search);
    }
    if (!*cause && oldest == stated_migration() && first_quiet_change(&search, oldest, false) &&
        run_result.status != RUN_ERROR)
        return stated_fix(&search, oldest, cause);
    if (!*cause) return quiet_migration(&search, cause);
    return oldest ? whole_migration(&search, oldest) : (Fix){0};
}
