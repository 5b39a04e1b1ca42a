#include "advice/migration/site.h"

#include "base/source.h"
#include "base/text.h"

#include <string.h>

// ---- The program

static bool follows_type(const Word *word) {
    const Word *before = word - 1;
    while (is_indirection(before)) before--;
    if (before->id == P_GT || before->id == P_SHR) return true;
    if (!is_name(before) || is(before, "return else new delete case do throw goto sizeof")) return false;
    if (before == word - 1 || before->id < FIRST_IDENTIFIER) return true;
    // `a * b` declares something only where a declaration can start.
    while (before[-1].id == P_SCOPE) before -= 2;
    return before[-1].id == T_END || is(before - 1, "; { } ( , : > const static extern inline struct");
}

static bool has_body(const Word *name) {
    const Word *after = closer_of(name + 1) + 1;
    return after->id == P_LBRACE || (is(after, "const noexcept") && after[1].id == P_LBRACE);
}

bool is_declared_at(const Word *name) {
    while (name[-1].id == P_SCOPE && is_name(name - 2)) name -= 2;
    return follows_type(name);
}

static void note_word(Corpus *corpus, const Word *word) {
    map_put(&corpus->names, word->id, (void *)word);
    if (word->id < FIRST_IDENTIFIER) return;
    if (word[-1].id == K_ENUM || word[-2].id == K_ENUM) map_put(&corpus->enums, word->id, (void *)word);
    if (!is(word + 1, "( ; = , ) {") || !is_declared_at(word)) return;
    if (word[1].id == P_ASSIGN && word[2].id == P_LBRACKET) map_put(&corpus->lambdas, word->id, (void *)word);
    if (word[1].id == P_LPAREN && (!map_get(&corpus->functions, word->id) || has_body(word)))
        map_put(&corpus->functions, word->id, (void *)word);
    const Word *type = word - 1;
    while (is_indirection(type)) type--;
    bool is_of_flecs = is(type, "ecs_* > >>") || is(type - 2, "flecs");
    if (is_of_flecs && !map_get(&corpus->variables, word->id)) map_put(&corpus->variables, word->id, (void *)word);
}

static bool is_own_source(const SourceFile *file) {
    const char *slash = strrchr(file->name, '/');
    return !is_listed("flecs.h flecs.hpp flecs.c", slash ? slash + 1 : file->name) &&
           (file->is_clean || is_listed("*.c *.cpp *.cc *.cxx *.h *.hpp *.hh *.hxx *.inl", file->name));
}

void read_corpus(Corpus *corpus) {
    for (int file = 0; file < sources.count; file++) {
        if (!is_own_source(&sources.files[file])) continue;
        VEC_PUSH(corpus->files, words_with_macros(file));
        for (const Word *word = VEC_LAST(corpus->files); word->id != T_END; word++) note_word(corpus, word);
        renew_work();
    }
}

bool has_any(const Corpus *corpus, const char *names) {
    for (size_t length; names && (length = strcspn(names, " ")); names += length + (names[length] == ' '))
        if (map_get(&corpus->names, name_intern(names, length))) return true;
    return false;
}

// The nearest that is in scope; or else the nearest of all, which may be a class's member.
const Word *declaration_of(const Corpus *corpus, const Word *name) {
    const Word *nearest = NULL;
    int depth = name->depth;
    bool sees_brackets = true; // the parameters or the condition that stand before the statement or its braces
    for (const Word *word = name; word->id != T_END; word--, spend(1)) {
        if (word->depth < depth) depth = word->depth, sees_brackets = true;
        if (word->depth == depth && (word->id == P_SEMICOLON || word->id == P_RBRACE)) sees_brackets = false;
        if (word->id != name->id || !follows_type(word)) continue;
        if (word->depth <= depth + sees_brackets) return word;
        if (!nearest) nearest = word;
    }
    return nearest ? nearest : map_get(&corpus->variables, name->id);
}

// ---- Edits

void replace_words(Site *site, const Word *first, const Word *last, const char *text) {
    VEC_PUSH(site->edits, (Edit){first->at, last->end, text});
}

void insert_before(Site *site, const Word *word, const char *text) {
    VEC_PUSH(site->edits, (Edit){word->at, word->at, text});
}

void insert_after(Site *site, const Word *word, const char *text) {
    VEC_PUSH(site->edits, (Edit){word->end, word->end, text});
}

const char *text_of(const Word *first, const Word *last) {
    Text text = {0};
    for (const Word *word = first; word <= last; word++) {
        if (word > first && memcmp(&word->at, &word[-1].end, sizeof(Position)) != 0) text_add_char(&text, ' ');
        text_add(&text, word->text);
    }
    return text_string(&text);
}

// ---- Lists and chains

const Word *angle_closer(const Word *opener) {
    int open = 0;
    for (const Word *word = opener; opener->id == P_LT && word->depth >= opener->depth; word++) {
        if (word->id == T_END || is(word, "; { && || .")) break;
        open += (word->id == P_LT) - (word->id == P_GT) - 2 * (word->id == P_SHR);
        if (open <= 0) return word;
    }
    return NULL;
}

const Word *call_opener(const Word *name) {
    const Word *closer = angle_closer(name + 1), *opener = closer ? closer + 1 : name + 1;
    return opener->id == P_LPAREN ? opener : NULL;
}

const Word *item_end(const Word *first) {
    const Word *word = first;
    for (; word->id != T_END && !is(word, ", ; ) ] }"); word++) {
        const Word *closer = is(word, "( [ {") ? closer_of(word) : is_name(word - 1) ? angle_closer(word) : NULL;
        if (closer && closer->id == T_END) return closer;
        if (closer) word = closer;
    }
    return word;
}

const Word *item_at(const Word *opener, int index) {
    const Word *word = opener;
    while (index-- > 0)
        if ((word = item_end(word + 1))->id != P_COMMA) return NULL;
    return word[1].id == T_END || is(word + 1, ") ] }") ? NULL : word + 1;
}

const char *template_argument(const Word *opener, int index) {
    const Word *closer = angle_closer(opener), *first = opener + 1, *word = first;
    for (; closer; word++) {
        if (word->id == P_LT && !(word = angle_closer(word))) return NULL;
        if (word < closer && word->id != P_COMMA) continue;
        if (!index--) break;
        if (word >= closer) return NULL;
        first = word + 1;
    }
    if (!closer || first == closer) return NULL;
    const Word *last = word - 1;
    while (first->id == K_CONST) first++;
    while (is_indirection(last) || last->id == K_CONST) last--;
    return format_string("%s%s", text_of(first, last), word->id == P_SHR ? ">" : "");
}

static const Word *opener_of(const Word *closer) {
    return closer[-1].depth > closer->depth ? opener_around(closer - 1) : closer - 1;
}

// The name whose call or element ends here, or the `(` of an expression in brackets.
static const Word *name_ending_at(const Word *word) {
    while (is(word, ") ]")) {
        const Word *opener = opener_of(word);
        word = opener - 1;
        for (int open = 0; word->id != T_END && (open || is(word, "> >>")); word--)
            open += (word->id == P_GT) + 2 * (word->id == P_SHR) - (word->id == P_LT);
        if (word->id < FIRST_IDENTIFIER && !is(word, ") ] *_cast")) return opener;
    }
    return word;
}

const Word *link_before(const Word *name) {
    const Word *dot = name - 1 - (name[-1].id == K_TEMPLATE);
    if (!is(dot, ". ->") || !(is_name(dot - 1) || is(dot - 1, ") ]"))) return NULL;
    return name_ending_at(dot - 1);
}

const Word *first_link(const Word *name) {
    for (const Word *before; (before = link_before(name));) name = before;
    return name;
}

const Word *chain_start(const Word *name) {
    const Word *first = first_link(name);
    while (first[-1].id == P_SCOPE && is_name(first - 2)) first -= 2;
    return first;
}

const Word *statement_start(const Word *word) {
    for (; word[-1].id != T_END && word[-1].id != P_SEMICOLON; word--) {
        bool opens_block = word[-1].id == P_LBRACE && is(word - 2, ") else do ; const") && word->id != P_DOT;
        bool closes_block = word[-1].id == P_RBRACE && is_name(word);
        if (opens_block || closes_block) break;
    }
    return word;
}

const Word *statement_end(const Word *word) {
    int depth = word->depth;
    while (word[1].id != T_END && (word->id != P_SEMICOLON || word->depth > depth)) word++, spend(1);
    return word;
}
