// The error for a name that is not declared: what was meant, or why it is missing.
#include "lang/front/check/library.h"
#include "lang/front/check/scope.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/reader.h"
#include "lang/lex/missing.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

enum { LONGEST_COMPARED = 48 };

typedef struct Nearest {
    const char *wanted, *best;
    int wanted_length, best_length, distance;
} Nearest;

static int least(int a, int b) { return a < b ? a : b; }

// Edit distance, in which a swap of neighbours is one edit and a change of case is half of one.
static void consider_name(void *context, const char *name, int length) {
    Nearest *nearest = context;
    const char *wanted = nearest->wanted;
    int size = nearest->wanted_length, rows[3][LONGEST_COMPARED + 1] = {{0}};
    if (length < size - 3 || length > size + 3 || !(name[0] >= 'A' && name[0] <= 'z') || !strncmp(name, "__", 2) ||
        (length == 4 && !strncmp(name, "Self", 4)))
        return;
    for (int i = 0; i <= length; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= size; j++) {
            row[j] = 2 * (i + j);
            if (!i || !j) continue;
            int change = name[i - 1] == wanted[j - 1] ? 0 : (name[i - 1] ^ wanted[j - 1]) == ' ' ? 1 : 2;
            row[j] = least(above[j - 1] + change, least(above[j], row[j - 1]) + 2);
            if (i > 1 && j > 1 && name[i - 1] == wanted[j - 2] && name[i - 2] == wanted[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 2);
        }
    }
    int distance = rows[length % 3][size];
    if (distance && distance < nearest->distance)
        nearest->distance = distance, nearest->best = name, nearest->best_length = length;
}

static void consider_scope(Nearest *nearest, Scope *scope) {
    for (Symbol *symbol = scope->symbols; symbol; symbol = symbol->next)
        if (symbol->name >= FIRST_IDENTIFIER)
            consider_name(nearest, name_text(symbol->name), (int)strlen(name_text(symbol->name)));
    if (scope->path) each_library_name(scope, consider_name, nearest);
    if (scope->kind == SCOPE_CLASS && scope->base) consider_scope(nearest, scope->base->scope);
}

static const char *name_like(Scope *scope, Name name) {
    Nearest nearest = {.wanted = name_text(name), .wanted_length = (int)strlen(name_text(name))};
    load_namespaces();
    for (int i = 0; !scope && i < program.namespaces.count; i++) {
        Scope *other = program.namespaces.items[i];
        if (find_own(other, name)) return format_string("%s::%s", scope_title(other), nearest.wanted);
    }
    for (Scope *outer = scope ? NULL : reader.scope; outer; outer = outer->parent)
        for (Symbol *symbol = outer->symbols; symbol; symbol = symbol->next)
            if (symbol->kind == SYMBOL_TYPE && symbol->type->kind == TYPE_ENUM && find_own(symbol->type->scope, name))
                return format_string("%s::%s", name_text(symbol->name), nearest.wanted);
    if (nearest.wanted_length > LONGEST_COMPARED || name < FIRST_IDENTIFIER) return NULL;
    nearest.distance = nearest.wanted_length < 3    ? 2
                       : nearest.wanted_length < 6  ? 3
                       : nearest.wanted_length < 10 ? 5
                                                    : 7;
    if (scope) consider_scope(&nearest, scope);
    if (scope && reaches_library(scope)) consider_scope(&nearest, program.library);
    for (Scope *outer = scope ? NULL : reader.scope; outer; outer = outer->parent) {
        consider_scope(&nearest, outer);
        for (int i = 0; i < outer->usings.count; i++) consider_scope(&nearest, outer->usings.items[i].scope);
    }
    return nearest.best ? format_string("%.*s", nearest.best_length, nearest.best) : NULL;
}

static _Noreturn void fail_for_header(Remedy *remedy, const MissingHeader *header) {
    const char *advice = in_host(
        "If you have the header, add it with `+`, or use Open folder on a folder that holds it too. Otherwise, declare the names that are listed. Functions need no bodies, since they can be stubbed.",
        "If you have the header, name its folder with -I. Otherwise, declare the names that are listed. Functions need no bodies, since they can be stubbed with --stub.");
    remedy->header = header->name;
    stop_with_remedy(remedy, CODE_UNKNOWN_NAME,
                     remedy->other ? format_string("Did you mean `%s`? %s", remedy->other, advice) : advice,
                     "unknown name `%s`: it is probably from the header `%s`, which is missing (%s)", remedy->name,
                     header->name, source_place(header->where));
}

_Noreturn void fail_unknown(Scope *scope, Name name) {
    if (!scope || !scope->path) require_not_postponed(NULL, name);
    // What a skipped statement would have declared is the program's own, however it is spelt.
    if (!scope && !map_get(&program.forgiven, name)) tell_missing("", name);
    for (Scope *outer = scope ? NULL : reader.scope; outer; outer = outer->parent)
        for (int i = 0; i < outer->usings.count; i++) tell_missing(outer->usings.items[i].scope->path, name);
    for (Scope *part = scope; part; part = part->kind == SCOPE_CLASS && part->base ? part->base->scope : NULL)
        tell_missing(part->path, name);
    if (scope && scope->kind == SCOPE_CLASS && scope->state == CLASS_DECLARED) lang_size(scope->type);
    if (scope == program.global) scope = NULL;
    const char *title = member_title(name);
    const MissingHeader *header = scope ? NULL : likely_header(title, program.unit - 1);
    // Among a library's many names, a likeness to one of ours is chance, and costly to look for.
    bool is_guessed = !(header && program.options->blockers) && program.failures < LIMIT_ADVISED;
    const char *like = is_guessed ? name_like(scope, name) : NULL;
    const char *hint = like ? format_string("Did you mean `%s`?", like) : NULL;
    Remedy remedy = {scope ? REMEDY_RESPELL : REMEDY_DECLARE, title, like};
    if (scope)
        stop_with_remedy(&remedy, CODE_UNKNOWN_MEMBER, hint, "`%s` has no member `%s`", scope_title(scope), title);
    if (header) fail_for_header(&remedy, header);
    stop_with_remedy(&remedy, CODE_UNKNOWN_NAME, hint, "unknown name `%s`", title);
}
