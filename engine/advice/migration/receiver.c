#include "advice/migration/receiver.h"

#include "base/heap.h"
#include "base/text.h"

#include <string.h>

// Of variables that are declared from each other.
enum { LONGEST_TRAIL = 8 };

typedef struct {
    const char *receiver, *names;
} Kind;

static const Kind types[] = {
    {"world", "world scoped_world"},    {"entity", "entity entity_view id component untyped_component prefab"},
    {"builder", "*builder term"},       {"query", "query filter rule query_base iterable iter_iterable sparse_query"},
    {"iter", "iter ecs_iter_t"},        {"field", "ecs_*"},
    {"other", "table table_range ref"},
};

// What the calls of a world give. Those of other objects give the same, if they have them.
static const Kind results[] = {
    {"builder", "*_builder system observer trigger pipeline"},
    {"query", "query filter rule"},
    {"world", "world get_stage get_world"},
    {"entity", "entity prefab component lookup singleton module target parent event src"},
    {"other", "table other_table range get_ref"},
};

// For a variable whose type is not written.
static const Kind usual_names[] = {{"world", "world ecs"}, {"iter", "it iter"}};

static const char *kind_named(const Kind *kinds, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (is_listed(kinds[i].names, name)) return kinds[i].receiver;
    return NULL;
}

const char *receiver_for_scope(const char *scope) {
    if (!*scope) return "-";
    if (!strcmp(scope, "flecs")) return scope;
    const char *name = is_listed("flecs::*", scope) ? scope + strlen("flecs::") : scope;
    return name != scope || is_listed("ecs_*", name) ? kind_named(types, COUNT_OF(types), name) : NULL;
}

static const char *kind_of_link(const Corpus *corpus, const Word *link, int trail);

static const char *kind_of_variable(const Corpus *corpus, const Word *name, int trail) {
    const Word *declared = declaration_of(corpus, name), *type = declared ? declared - 1 : NULL;
    while (type && (is_indirection(type) || type->id == K_CONST)) type--;
    if (!type || type->id == K_AUTO) {
        bool has_value = type && declared != name && declared[1].id == P_ASSIGN && trail < LONGEST_TRAIL;
        if (!has_value) return kind_named(usual_names, COUNT_OF(usual_names), name->text);
        // The link that a further one would follow.
        const Word *last = declared + 2, *end = item_end(last);
        for (const Word *word = last; word < end; word++)
            if (word->depth == declared->depth && is(word - 1, ". -> ::") && is_name(word)) last = word;
        return is_name(last) ? kind_of_link(corpus, last, trail + 1) : NULL;
    }
    for (int open = 0; type->id != T_END && (open || is(type, "> >>")); type--)
        open += (type->id == P_GT) + 2 * (type->id == P_SHR) - (type->id == P_LT);
    bool is_of_flecs =
        is(type - 2, "flecs") || is(type, "ecs_*") || (type[-1].id != P_SCOPE && is(type, "world iter entity"));
    return is_of_flecs ? kind_named(types, COUNT_OF(types), type->text) : NULL;
}

static const char *kind_after_call(const char *owner, const Word *call) {
    if (owner && !strcmp(owner, "builder"))
        return is(call, "build") ? "query" : is(call, "each run iter") ? "entity" : owner;
    const char *result = kind_named(results, COUNT_OF(results), call->text);
    if (result || !owner) return result;
    if (!strcmp(owner, "entity")) return is(call, "get* try_get* ensure* name path type table") ? NULL : owner;
    return !strcmp(owner, "query") && is(call, "iter set_* page worker") ? owner : NULL;
}

// What the chain is, up to and with this link.
static const char *kind_of_link(const Corpus *corpus, const Word *link, int trail) {
    const Word *before = link_before(link);
    if (!is_name(link)) return NULL;
    nest();
    const char *owner = before ? kind_of_link(corpus, before, trail) : NULL;
    unnest();
    if (call_opener(link)) return kind_after_call(owner, link);
    return owner && !strcmp(owner, "field") ? owner : kind_of_variable(corpus, link, trail);
}

const Word *description_around(const Word *field) {
    for (const Word *opener = opener_around(field); is(opener, "( {"); opener = opener_around(opener)) {
        if (opener->id == P_LPAREN) return is(opener - 1, "ecs_*") ? opener - 1 : NULL;
        // `(T){` and `T name = {`.
        if (is(opener - 1, ") =") && is(opener - 2 - (opener[-1].id == P_ASSIGN), "ecs_*"))
            return opener - 2 - (opener[-1].id == P_ASSIGN);
    }
    return NULL;
}

static bool is_in_query_text(const Word *word) {
    const Word *inner = word, *opener = opener_around(word);
    for (; is(opener, "( [") && !is(opener - 1, "ECS_*"); opener = opener_around(opener)) inner = opener;
    if (opener->id != P_LPAREN) return false;
    if (is(opener - 1, "ECS_SYSTEM* ECS_OBSERVER*")) return place_in_list(inner) >= 3;
    return is(opener - 1, "ECS_QUERY* ECS_PIPELINE* ECS_ENTITY* ECS_PREFAB*") && place_in_list(inner) >= 2;
}

bool holds_query_text(const Word *string) {
    while (string[-1].id == T_STRING) string--;
    return (is(string - 1, "= (") && is(string - 2, "expr add_expr")) ||
           (string[-1].id == P_COMMA && is(opener_around(string) - 1, "ecs_query_new ecs_rule_new"));
}

const char *receiver_of(const Corpus *corpus, const Word *name) {
    if (is_in_query_text(name)) return "text";
    if (name[-1].id == P_SCOPE) return is(name - 2, "flecs") ? "flecs" : "other";
    if (!is(name - 1, ". -> template")) return "-";
    if (first_link(name)[-1].id == P_DOT) return description_around(name) ? "field" : "other";
    const Word *before = link_before(name);
    return before ? kind_of_link(corpus, before, 0) : NULL;
}
