// What has changed in flecs's API from each version to the next, as data.
#pragma once

#include "advice/migration/site.h"

typedef enum {
    // Today's flecs refuses the old form, so finding it shows the program's age.
    CHANGE_LOUD,
    // The old form is still valid, but means something else. It is rewritten only along with a loud change.
    CHANGE_QUIET,
    // As CHANGE_QUIET, for a field's index. These can also be made alone.
    CHANGE_INDEX,
    // Not a change, but a form that only newer programs have. It turns off this version's quiet changes...
    SHOWS_NEWER,
    // ...and this one turns off its changes to indexes as well.
    SHOWS_NEWER_INDEX,
} ChangeKind;

typedef struct Change {
    // Lists of words, as is_listed reads them. receiver.h names the receivers. A name whose receiver is not known
    // counts only if `?` is among them. A constant of "flecs" is also found with `Ecs` before it.
    const char *receivers, *names;
    const char *after, *rewrite; // as pattern.h describes them; with no rewrite, the user must do it
    const char *hint;            // by default, it names the rewrite
    ChangeKind kind;
    bool (*rewriter)(Site *site); // in place of `rewrite`, or before it. False if the change does not apply here
    const char *unless;           // it does not apply in a program that has one of these names
} Change;

typedef struct Migration {
    const char *from, *to; // versions of flecs
    const char *note;      // a sentence for each hint, on what the user could overlook; or NULL
    const Change *changes; // at one place, the first that applies is taken
    int count;
    bool renumbers; // fields count from 1 before it
    // Quiet changes that no one name stands for, or NULL. `is_begun`: the program has newer forms already.
    Edits (*rework)(Corpus *corpus, bool is_begun);
    const char *reworked; // a message for a program that needs only those
    // If a program can be from before it without any loud change: the names that show it to be from after it, and
    // what its quiet changes are about. Else NULL.
    const char *newer_names, *quiet_subjects;
} Migration;

// The oldest first. A program from one version needs that migration and all later ones.
extern const Migration migrations[]; // ends with an empty one
// How many of them lead up to the API that the run follows.
int migration_count(void);
// Sets that API, by a migration's `to`. The options may define FLECS_WRITTEN_FOR.
void migrate_to(const char *version, const LangOptions *options);
// The migration from the version that this macro names, such as 3 or 4.0; or NULL.
const Migration *stated_migration(void);

typedef struct Outdated {
    const Migration *migration; // NULL if nothing is known
    const Change *change;
} Outdated;

// Why a name does not exist.
Outdated find_outdated(const char *receiver, const char *name);
// The later version of flecs that has the name, or NULL.
const char *find_newer(const char *receiver, const char *name);
// The message, hint and remedy for the use of an outdated name. On the run's heap.
const char *outdated_message(Outdated outdated, const char *name);
const char *outdated_hint(Outdated outdated, const char *name);
Remedy outdated_remedy(Outdated outdated, const char *name);
