#include "advice/migration/changes.h"

#include "advice/migration/pattern.h"
#include "base/text.h"

#include <string.h>

static int count; // 0 until migrate_to is called

static const Migration *stated;

void migrate_to(const char *version, const LangOptions *options) {
    count = 1;
    while (strcmp(migrations[count - 1].to, version) != 0) count++;
    stated = NULL;
    for (const LangDefine *define = options->defines; define < options->defines + options->define_count; define++)
        for (int i = count; !strcmp(define->name, "FLECS_WRITTEN_FOR") && i-- > 0;)
            if (*define->value == *migrations[i].from) stated = &migrations[i];
}

const Migration *stated_migration(void) { return stated; }

int migration_count(void) { return count; }

static const Change *find_change(const Migration *migration, ChangeKind kind, const char *receiver, const char *name) {
    bool is_constant = !strcmp(receiver, "-") && is_listed("Ecs*", name);
    for (const Change *change = migration->changes; change < migration->changes + migration->count; change++) {
        bool fits = (is_listed(change->receivers, receiver) && is_listed(change->names, name)) ||
                    (is_constant && is_listed(change->receivers, "flecs") && is_listed(change->names, name + 3));
        if (fits && change->kind == kind) return change;
    }
    return NULL;
}

Outdated find_outdated(const char *receiver, const char *name) {
    for (const Migration *migration = migrations; migration < migrations + count; migration++) {
        const Change *change = find_change(migration, CHANGE_LOUD, receiver, name);
        if (change) return (Outdated){migration, change};
    }
    return (Outdated){0};
}

const char *find_newer(const char *receiver, const char *name) {
    for (const Migration *migration = migrations + count; migration->to; migration++)
        if (find_change(migration, SHOWS_NEWER, receiver, name)) return migration->to;
    return NULL;
}

const char *outdated_message(Outdated outdated, const char *name) {
    const char *format = outdated.change->after || outdated.change->rewriter
                             ? "this use of `%s` is from an older version of flecs, %s"
                             : "`%s` is from an older version of flecs, %s";
    return format_string(format, name, outdated.migration->from);
}

const char *outdated_hint(Outdated outdated, const char *name) {
    const Change *change = outdated.change;
    const char *hint = change->hint, *note = outdated.migration->note;
    if (!hint) hint = format_string("Use `%s`.", new_name(change->names, change->rewrite, name));
    return note ? format_string("%s %s", hint, note) : hint;
}

Remedy outdated_remedy(Outdated outdated, const char *name) {
    const Change *change = outdated.change;
    return (Remedy){REMEDY_MIGRATE, name, change->rewrite ? new_name(change->names, change->rewrite, name) : NULL,
                    .version = outdated.migration->from};
}
