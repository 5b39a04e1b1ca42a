#include "advice/migration/regions.h"

#include "advice/migration/receiver.h"
#include "base/heap.h"

#include <string.h>

// Of functions that call each other.
enum { DEEPEST_HELPER = 6 };

// ---- Callables

static Callable with_body(const Word *captures, const Word *parameters, const Word *after) {
    bool has_more = is(after, "const noexcept mutable override final ->");
    while (has_more && after->id != T_END && !is(after, "{ ; , ) =")) after++;
    return (Callable){captures, parameters, after->id == P_LBRACE ? after : NULL};
}

Callable lambda_at(const Word *bracket) {
    if (bracket->id != P_LBRACKET || !is(bracket - 1, "( , = { ; return")) return (Callable){0};
    const Word *next = closer_of(bracket) + 1;
    return next->id == P_LPAREN ? with_body(bracket, next, closer_of(next) + 1) : with_body(bracket, NULL, next);
}

Callable lambda_with_body(const Word *brace) {
    for (const Word *word = brace - 1; word->id != T_END && word->depth >= brace->depth; word--) {
        if (word->depth > brace->depth) continue;
        if (word->id == P_LBRACKET && lambda_at(word).body == brace) return lambda_at(word);
        if (is(word, "; } [")) break;
    }
    return (Callable){0};
}

Callable callable_named(const Corpus *corpus, const Word *name) {
    const Word *lambda = map_get(&corpus->lambdas, name->id), *function = map_get(&corpus->functions, name->id);
    if (lambda) {
        const Word *nearest = declaration_of(corpus, name);
        return lambda_at((nearest ? nearest : lambda) + 2);
    }
    return function ? with_body(NULL, function + 1, closer_of(function + 1) + 1) : (Callable){0};
}

// ---- Regions

Region *region_at(const Regions *regions, const Word *word) {
    Region *innermost = NULL;
    spend(1 + regions->count / 4);
    for (Region *region = regions->items; region && region < regions->items + regions->count; region++)
        if (!region->is_redundant && is_within(word, region->first, region->last) &&
            (!innermost || region->first > innermost->first))
            innermost = region;
    return innermost;
}

static bool add_body(Regions *regions, RegionKind kind, Callable callable) {
    if (!callable.body) return false;
    for (int i = 0; i < regions->count; i++)
        if (regions->items[i].first == callable.body) return false;
    VEC_PUSH(*regions, (Region){kind, callable.body, closer_of(callable.body), callable});
    return true;
}

static bool takes_callbacks(const Corpus *corpus, const Word *call) {
    if (!is(call - 1, ". ->") || !call_opener(call)) return false;
    if (is(call, "on_add on_set on_remove on_replace observe")) return true;
    if (!is(call, "each run")) return false;
    for (const Word *link = call; link; link = link_before(link))
        if (is(link, "system observer query_builder")) return !is(link, "query_builder");
    const char *receiver = receiver_of(corpus, call);
    return receiver && !strcmp(receiver, "builder");
}

static void add_callbacks(Regions *regions, const Corpus *corpus, const Word *call) {
    const Word *argument;
    for (int i = 0; (argument = item_at(call_opener(call), i)); i++)
        add_body(regions, REGION_CALLBACK,
                 argument->id == P_LBRACKET ? lambda_at(argument) : callable_named(corpus, item_end(argument) - 1));
}

// The `;` of the statement that this call is, or NULL if it is part of another.
static const Word *end_of_own_statement(const Word *call) {
    const Word *start = chain_start(call), *end = call[1].id == P_LPAREN ? closer_of(call + 1) + 1 : call;
    bool is_first = start[-1].id == T_END || is(start - 1, "; { }");
    return is_first && end->id == P_SEMICOLON ? end : NULL;
}

static void add_bracketed(Regions *regions, RegionKind kind, const Word *begin, const char *ends) {
    const Word *first = end_of_own_statement(begin);
    int open = 1;
    for (const Word *word = first; word && word->id != T_END && word->depth >= begin->depth; word++) {
        if (word->depth > begin->depth || (open += (word->id == begin->id) - is(word, ends))) continue;
        Region region = {kind, first, chain_start(word) - 1};
        // Readonly mode keeps its calls.
        if (kind != REGION_HELPER) region.begin = begin, region.end = word;
        if (end_of_own_statement(word)) VEC_PUSH(*regions, region);
        return;
    }
}

static void add_regions_at(Regions *regions, const Corpus *corpus, const Word *word) {
    if (word->id < FIRST_IDENTIFIER) return;
    if (is(word, "ecs_iter_t") && word[-1].id == P_LPAREN && word[1].id == P_STAR) {
        add_body(regions, REGION_CALLBACK, with_body(NULL, word - 1, closer_of(word - 1) + 1));
    } else if (is(word, "defer_begin ecs_defer_begin")) {
        add_bracketed(regions, REGION_BLOCK, word, "defer_end ecs_defer_end");
    } else if (is(word, "defer_suspend ecs_defer_suspend")) {
        add_bracketed(regions, REGION_SUSPENDED, word, "defer_resume ecs_defer_resume");
    } else if (is(word, "readonly_begin ecs_readonly_begin")) {
        add_bracketed(regions, REGION_HELPER, word, "readonly_end ecs_readonly_end");
    } else if (is(word, "defer") && is(word - 1, ". ->") && word[1].id == P_LPAREN) {
        bool is_own = map_get(&corpus->functions, word->id), is_statement = closer_of(word + 1)[1].id == P_SEMICOLON;
        if (!is_own && is_statement && add_body(regions, REGION_BLOCK, lambda_at(word + 2)))
            VEC_LAST(*regions).begin = word;
    } else if (takes_callbacks(corpus, word)) {
        add_callbacks(regions, corpus, word);
    }
}

// ---- Helpers

typedef struct {
    Callable callable;
    int deferred, immediate; // how many of its calls are
} Called;

typedef VEC(Called) CalledList;

static void count_call(CalledList *called, const Regions *regions, const Corpus *corpus, const Word *name) {
    Callable callable = callable_named(corpus, name);
    if (!callable.body || is_declared_at(name) || is_within(name, callable.body, closer_of(callable.body))) return;
    int at = 0;
    while (at < called->count && called->items[at].callable.body != callable.body) at++, spend(1);
    if (at == called->count) VEC_PUSH(*called, (Called){callable});
    const Region *region = region_at(regions, name);
    ++*(region && region->kind != REGION_SUSPENDED ? &called->items[at].deferred : &called->items[at].immediate);
}

static CalledList count_calls(const Regions *regions, const Corpus *corpus) {
    CalledList called = {0};
    for (int file = 0; file < corpus->files.count; file++, renew_work())
        for (const Word *word = corpus->files.items[file]; word->id != T_END; word++)
            if (word->id >= FIRST_IDENTIFIER && call_opener(word)) count_call(&called, regions, corpus, word);
    return called;
}

static CalledList add_helpers(Regions *regions, const Corpus *corpus) {
    for (int round = 0;; round++) {
        CalledList called = count_calls(regions, corpus);
        bool has_more = false;
        for (int i = 0; i < called.count && round < DEEPEST_HELPER; i++)
            if (!called.items[i].immediate) has_more |= add_body(regions, REGION_HELPER, called.items[i].callable);
        if (!has_more) return called;
    }
}

Regions find_regions(const Corpus *corpus) {
    Regions regions = {0};
    for (int file = 0; file < corpus->files.count; file++, renew_work())
        for (const Word *word = corpus->files.items[file]; word->id != T_END; word++)
            add_regions_at(&regions, corpus, word);
    CalledList called = regions.count ? add_helpers(&regions, corpus) : (CalledList){0};
    for (Region *block = regions.items; block && block < regions.items + regions.count; block++) {
        if (block->kind != REGION_BLOCK) continue;
        block->is_redundant = region_at(&regions, block->begin);
        for (const Called *it = called.items; it && it < called.items + called.count; it++)
            block->may_be_nested |=
                it->deferred && is_within(block->begin, it->callable.body, closer_of(it->callable.body));
    }
    return regions;
}
