// Rewrites of query terms: in builders, in the C API's descriptions, and in text.
#include "advice/migration/receiver.h"
#include "advice/migration/rewriters.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// ---- Builders

static const Word *selection_of(const Word *link) {
    while ((link = link_before(link))) {
        const Word *opener = call_opener(link);
        bool has_operand = opener && (link[1].id == P_LT || opener[1].id != P_RPAREN);
        if (has_operand && is(link, "with without term term_at arg read write")) return link;
    }
    return NULL;
}

// The component of the term that `term_at(2)` selects, which the builder's own template arguments give.
static const char *selected_type(const Site *site, const Word *selection) {
    const Word *index = call_opener(selection) + 1, *root = selection;
    while (root && !is(root, "*_builder system observer")) root = link_before(root);
    if (!root) {
        const Word *declared = declaration_of(site->corpus, first_link(selection));
        for (root = declared; root && !is(root, "*_builder system observer"); root++)
            if (root->id == T_END || root->id == P_SEMICOLON) return NULL;
    }
    if (!root || index->id != T_INTEGER) return NULL;
    return template_argument(root + 1, (int)strtol(index->text, NULL, 0) - site->counts_from_one);
}

// A singleton's source is its own component. Naming that changes this term alone, which the Singleton trait would not.
bool singleton_to_source(Site *site) {
    const Word *selection = selection_of(site->word), *word = site->word;
    if (!selection) return true;
    const Word *argument = call_opener(selection) + 1;
    const char *type = selection[1].id == P_LT        ? template_argument(selection + 1, 0)
                       : is(selection, "term_at arg") ? selected_type(site, selection)
                                                      : NULL;
    if (type)
        replace_words(site, word, word, format_string("src<%s>", type));
    else if (!is(selection, "term_at arg"))
        replace_words(site, word, word + 2, format_string("src(%s)", text_of(argument, item_end(argument) - 1)));
    return true;
}

// `query_builder<A, B>().term_at(2)` can only count from 1.
bool is_past_last_term(Site *site) {
    const Word *index = site->word + 2, *root = link_before(site->word);
    for (; root && !is(root, "*_builder system observer"); root = link_before(root))
        if (is(root, "with without term read write expr")) return false;
    int number = index->id == T_INTEGER ? (int)strtol(index->text, NULL, 0) : 0;
    return root && number && template_argument(root + 1, number - 1) && !template_argument(root + 1, number);
}

// Every query could tell of changes. Now one must be made to.
bool detect_changes(Site *site) {
    const Word *word = site->word, *query = is(word, "ecs_*") ? word + 2 : link_before(word);
    const Word *declared = query && is_name(query) ? declaration_of(site->corpus, query) : NULL;
    if (!declared || declared[1].id != P_ASSIGN || map_get(&site->corpus->done, (uintptr_t)declared)) return false;
    map_put(&site->corpus->done, (uintptr_t)declared, site);
    const Word *end = item_end(declared + 2),
               *description = is(declared + 2, "ecs_query") ? item_at(declared + 3, 1) : NULL;
    if (description) return insert_after(site, description, " .flags = EcsQueryDetectChanges,"), true;
    if (is(end - 3, "build")) return insert_before(site, end - 3, "detect_changes()."), true;
    for (word = declared + 2; word < end; word++) {
        if (!is(word, "query") || !link_before(word)) continue;
        insert_after(site, word, "_builder");
        insert_after(site, end - 1, ".detect_changes().build()");
        return true;
    }
    return false;
}

// `up` and `cascade` followed IsA, unless something else of the term named a relationship.
bool lacks_relationship(Site *site) {
    const Word *word = site->word;
    if (site->receiver && !strcmp(site->receiver, "text")) {
        for (const Word *other = opener_around(word) + 1; other->depth >= word->depth && other->id != T_END; other++)
            if (is(other, "parent (")) return false;
        return is(word + 1, ") ,") && is_traversal_flag(site);
    }
    const Word *selection = selection_of(word), *end = closer_of(word + 1);
    while (end[1].id == P_DOT && call_opener(end + 2) && !is(end + 2, "with without term term_at arg"))
        end = closer_of(call_opener(end + 2));
    for (const Word *other = selection ? selection : word; other < end; other++) {
        bool names_one = is(other, "up cascade") && other[2].id != P_RPAREN;
        if (other->depth == word->depth && (names_one || is(other, "parent trav"))) return false;
    }
    return true;
}

// ---- Text

bool is_traversal_flag(Site *site) {
    return is(site->word - 1, "( | : ,") && opener_around(site->word)->id == P_LPAREN;
}

// `Time($)` is `Time(Time)`.
bool dollar_to_source(Site *site) {
    const Word *last = site->word - 2, *first = last;
    if (site->word[-1].id != P_LPAREN || !is_name(last)) return false;
    while (first[-1].id == P_DOT) first -= 2;
    replace_words(site, site->word, site->word, text_of(first, last));
    return true;
}

// ---- Descriptions

// A query's `.filter` is gone, and an observer's is called `.query`.
bool unwrap_filter(Site *site) {
    const Word *word = site->word, *root = first_link(word), *description = description_around(word);
    if (!description && root != word && (description = declaration_of(site->corpus, root))) description--;
    if (root == word || is(word - 2, "desc"))
        if (description && is(description, "ecs_observer*")) return replace_words(site, word, word, "query"), true;
    if (word[1].id == P_DOT) return replace_words(site, word, word + 1, ""), true;
    if (word[1].id != P_ASSIGN || word[2].id != P_LBRACE) return true;
    if (root != word) return replace_words(site, word - 1, word, ""), true;
    const Word *closer = closer_of(word + 2);
    replace_words(site, word - 1, word + 2, "");
    replace_words(site, closer - (closer[-1].id == P_COMMA), closer, "");
    return true;
}

// The field `.owner.name`, or `.name` if there is no owner, in the braces that hold `word`.
static const Word *sibling(const Word *word, const Word *owner, const char *name) {
    for (const Word *other = opener_around(word) + 1; other->depth >= word->depth && other->id != T_END; other++)
        if (other->depth == word->depth && other[-1].id == P_DOT && is(other, name) &&
            (!owner || other[-2].id == owner->id))
            return other;
    return NULL;
}

static const Word *first_dot(const Word *field) { return first_link(field) - 1; }

// In `.src.flags` and `.src = { .flags`, this is `src`. NULL for a field of anything but a term's part.
static const Word *term_part(const Word *field) {
    const Word *part = link_before(field) ? link_before(field) : opener_around(field) - 2;
    return is(part, "src first second") && field[1].id == P_ASSIGN ? part : NULL;
}

bool drop_field(Site *site) {
    const Word *first = first_dot(site->word), *end = item_end(first);
    if (first->id != P_DOT) return true;
    replace_words(site, first, end - (end->id != P_COMMA), "");
    return true;
}

static void add_to_term(Site *site, const Word *field, const char *text) {
    const Word *last = link_before(field) ? item_end(field) - 1 : closer_of(opener_around(field));
    insert_after(site, last, format_string(", %s", text));
}

// The flags of a term's source are now bits of its id.
bool flags_to_id(Site *site) {
    const Word *word = site->word, *part = term_part(word);
    if (!part) return false;
    const Word *owner = link_before(word), *id = sibling(word, owner, "id"), *end = item_end(word);
    bool is_assignment = first_dot(word)->id != P_DOT, goes_up = false, names_parent = false;
    Text flags = {0};
    for (const Word *flag = word + 2; flag < end; flag++) {
        goes_up |= is(flag, "EcsUp EcsCascade");
        names_parent |= is(flag, "EcsParent");
        text_format(&flags, "%s%s", flag > word + 2 ? " " : "", is(flag, "EcsParent") ? "EcsUp" : flag->text);
    }
    bool follows_is_a = goes_up && !names_parent && !sibling(word, owner, "trav");
    if (is_assignment && follows_is_a) return true;
    if (id && !is_assignment) {
        insert_after(site, item_end(id) - 1, format_string(" | %s", text_string(&flags)));
        drop_field(site);
    } else {
        replace_words(site, word, end - 1, format_string("id %s %s", is_assignment ? "|=" : "=", text_string(&flags)));
    }
    if (follows_is_a) add_to_term(site, id ? id : word, ".trav = EcsIsA");
    return true;
}

// It has moved from the source to the term.
bool move_trav(Site *site) {
    const Word *word = site->word;
    if (!term_part(word)) return false;
    if (link_before(word)) return replace_words(site, word - 2, word - 1, ""), true;
    add_to_term(site, word, text_of(word - 1, item_end(word) - 1));
    return drop_field(site);
}
