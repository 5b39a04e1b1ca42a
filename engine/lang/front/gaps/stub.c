#include "lang/front/gaps/stub.h"

#include "lang/front/check/scope.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

#include <stdio.h>

// `*` stands for any text.
static bool matches(const char *pattern, const char *end, const char *name) {
    const char *star = NULL, *resume = NULL;
    while (*name) {
        spend(1);
        if (pattern < end && *pattern == '*')
            star = ++pattern, resume = name;
        else if (pattern < end && *pattern == *name)
            pattern++, name++;
        else if (star)
            pattern = star, name = ++resume;
        else
            return false;
    }
    while (pattern < end && *pattern == '*') pattern++;
    return pattern == end;
}

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// What a stub returns, as a number in C; NULL if this is no stub. "Name=5" gives a value, and the last one counts.
static const char *stub_value(const char *name, const char *title, const char *header) {
    const char *value = NULL;
    for (int i = 0; i < program.options->stub_count; i++) {
        const char *pattern = program.options->stubs[i], *end = pattern + strcspn(pattern, "=");
        bool names_header = memchr(pattern, '.', (size_t)(end - pattern));
        bool fits = names_header ? matches(base_name(pattern), end, base_name(header))
                                 : matches(pattern, end, name) || matches(pattern, end, title);
        if (fits && (*end || !value)) value = *end ? end + 1 : "0";
    }
    return value;
}

// With its namespaces and classes.
static const char *full_name(const Function *function) {
    const char *name = member_title(function->name);
    for (const Scope *scope = function->scope; scope; scope = scope->parent)
        if (scope->name && scope->kind <= SCOPE_CLASS) name = format_string("%s::%s", name_text(scope->name), name);
    return name;
}

// The whole library that a function seems to belong to: its namespace, its prefix, or its header.
static const char *library_pattern(const Function *function, const char *name) {
    size_t outermost = strcspn(name, ":"), capitals = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
    if (name[outermost]) return format_string("%.*s::*", (int)outermost, name);
    if (capitals > 1 && name[capitals] == '_') return format_string("%.*s_*", (int)capitals, name);
    const SourceFile *file = &sources.files[function->file];
    return file->is_included ? base_name(file->name) : name;
}

void add_stub_offer(Diagnostic *error, const char *pattern) {
    size_t length = strlen(error->hint);
    snprintf(error->hint + length, sizeof error->hint - length,
             in_host("%sTo go on without it, stub `%s`. A stub does nothing and returns zero.",
                     "%sTo go on without it, add --stub '%s'. A stub does nothing and returns zero."),
             length ? " " : "", pattern);
    error->remedy = (Remedy){REMEDY_STUB, pattern};
}

static void supply_refusal(Function *function, const char *name) {
    Diagnostic *error = NEW(Diagnostic);
    error->code = CODE_MISSING_DEFINITION;
    snprintf(error->message, sizeof error->message, "`%s` is called, but it is declared and never defined", name);
    snprintf(error->hint, sizeof error->hint, "If it is yours, give it a body, or add its source file to the program.");
    add_stub_offer(error, library_pattern(function, name));
    Nodes statements = {0};
    Context saved = begin_function(function, &statements);
    emit_refusal(error);
    end_function(function, &saved);
}

static const char *stub_body(const Function *function, const char *value) {
    Type *result = function->result;
    if (result->kind == TYPE_VOID) return "{}";
    if (is_reference(result)) return "{ static __bare(__result) zero{}; return (__result)zero; }";
    if (!strcmp(value, "0") || !scalar_kind(result)) return "{ return __result{}; }";
    if (result->kind == TYPE_POINTER) return "{ static long zeros[512]; return (__result)zeros; }";
    return format_string("{ return (__result)(%s); }", value);
}

void supply_body(Function *function) {
    const char *name = full_name(function);
    const char *value = stub_value(member_title(function->name), name, sources.files[function->file].name);
    // Like a library's function, it has no lines to show.
    function->is_user = false;
    if (!value) return supply_refusal(function, name);
    function->scope = new_scope(SCOPE_TEMPLATE, 0, function->scope);
    declare_symbol(function->scope, name_of("__result"), SYMBOL_TYPE, function->result);
    const char *body = stub_body(function, value);
    function->body_at = tokenize_library(body, strlen(body));
    check_body(function);
}

Symbol *declare_stub(Name name) {
    const char *value = stub_value(name_text(name), name_text(name), "");
    if (!value) return NULL;
    Function *function = new_function(name, strchr(value, '.') ? BASIC(DOUBLE) : BASIC(INT));
    function->is_variadic = true;
    function->scope = program.library;
    supply_body(function);
    add_function(program.library, function);
    return find_own(program.library, name);
}
