// What the statements that have not run would have done, as far as their trees tell.
#include "lang/inspect.h"
#include "lang/run/eval.h"

#include <strings.h>

typedef struct {
    const char *calls, *name;
    bool (*has_run)(Position statement);
} Search;

static bool names_type(const Search *search, const Type *type, int depth) {
    if (!type || !depth) return false;
    if (type->scope && type->scope->name && !strcmp(name_text(type->scope->name), search->name)) return true;
    for (int i = 0; type->items && i < type->count; i++)
        if (names_type(search, type->items[i], depth - 1)) return true;
    return names_type(search, type->target, depth - 1);
}

// A variable is often the name in other letters, as `fell` is, or holds it, as the one behind `ecs_id(Fell)` does.
static bool names_variable(const Search *search, Name name) {
    size_t length = strlen(search->name);
    for (const char *at = name >= FIRST_IDENTIFIER ? name_text(name) : ""; *at; at++)
        if (!strncasecmp(at, search->name, length)) return true;
    return false;
}

static bool mentions(const Search *search, const Node *node, int depth) {
    enum { TYPE_DEPTH = 4 };
    if (!node || depth > LIMIT_SYNTAX_DEPTH) return false;
    if (node->op == N_CALL && node->function && names_type(search, node->function->arguments, TYPE_DEPTH)) return true;
    if (names_type(search, node->type, TYPE_DEPTH) || (node->flags & NODE_NAMED && names_variable(search, node->name)))
        return true;
    for (int i = 0; i < child_count(node); i++)
        if (mentions(search, child_at(node, i), depth + 1)) return true;
    return false;
}

static bool finds_call(const Search *search, const Node *node, bool has_run, int depth) {
    if (!node || depth > LIMIT_SYNTAX_DEPTH) return false;
    if (node->op == N_FULL && node->flags & NODE_REPORTS) has_run = search->has_run(node->at);
    const Function *callee = node->op == N_CALL ? node->function : NULL;
    if (!has_run && callee && callee->name >= FIRST_IDENTIFIER && is_listed(search->calls, name_text(callee->name)) &&
        mentions(search, node, 0))
        return true;
    for (int i = 0; i < child_count(node); i++)
        if (finds_call(search, child_at(node, i), has_run, depth + 1)) return true;
    return false;
}

bool lang_unreached_call(const char *calls, const char *name, bool (*has_run)(Position statement)) {
    Search search = {calls, name, has_run};
    for (int i = 0; i < program.checked.count; i++)
        if (finds_call(&search, program.checked.items[i]->body, true, 0)) return true;
    return false;
}
