// The query language: "Position, [in] Velocity(up), !Dead, (Likes, $who)". Names are resolved later, with the terms.
#include "ecs/query/internal.h"

#include <string.h>

typedef struct {
    ecs_world *world;
    const char *at;
    query_desc *desc;
    const char *error; // the first one; parsing runs on harmlessly after it
    name_list *names;
} parser;

static void fail(parser *p, const char *expected) {
    if (!p->error)
        p->error = format_string(*p->at ? "expected %s at \"%.20s\"" : "expected %s at the end", expected, p->at);
}

static void skip_blanks(parser *p) {
    for (;;) {
        p->at += strspn(p->at, " \t\r\n");
        if (p->at[0] == '/' && p->at[1] == '/') {
            p->at += strcspn(p->at, "\n");
        } else if (p->at[0] == '/' && p->at[1] == '*') {
            const char *end = strstr(p->at + 2, "*/");
            p->at = end ? end + 2 : p->at + strlen(p->at);
        } else {
            return;
        }
    }
}

static bool accept(parser *p, const char *symbol) {
    skip_blanks(p);
    size_t length = strlen(symbol);
    if (strncmp(p->at, symbol, length) != 0) return false;
    p->at += length;
    return true;
}

// A single bar, as opposed to the or operator.
static bool accept_bar(parser *p) {
    skip_blanks(p);
    return p->at[0] == '|' && p->at[1] != '|' && accept(p, "|");
}

static bool is_name_character(char c) {
    return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') || (c && strchr("_$#.", c));
}

static size_t name_length(parser *p) {
    skip_blanks(p);
    if (*p->at == '*') return 1;
    size_t length = 0;
    for (int brackets = 0; p->at[length]; length++) {
        char c = p->at[length];
        if (c == '<' && length)
            brackets++;
        else if (c == '>' && brackets)
            brackets--;
        else if (c == '\\' && p->at[length + 1])
            length++;
        else if (!brackets && !is_name_character(c))
            break;
    }
    return length;
}

static const char *take_name(parser *p) {
    size_t length = name_length(p);
    if (!length) fail(p, "a name");
    p->at += length;
    return keep_name(p->names, p->at - length, length);
}

// The place of the next word in `words`, counted from 1; 0 if it is none of them, and then it is not consumed.
static int accept_word(parser *p, const char *words) {
    size_t length = name_length(p);
    for (int index = 1; *words; index++) {
        size_t word = strcspn(words, " ");
        if (word == length && !strncmp(words, p->at, length)) {
            p->at += length;
            return index;
        }
        words += word + 1;
    }
    return 0;
}

// traversal = ("self" | "up" | "cascade" | "desc") ("|" traversal | relationship)?
static bool parse_traversal(parser *p, query_term *term, term_ref *ref) {
    static const uint8_t flags[] = {0, REF_SELF, REF_UP, REF_CASCADE, REF_DESCENDING};
    do {
        int word = accept_word(p, "self up cascade desc ");
        if (!word) return false;
        ref->flags |= flags[word];
    } while (accept_bar(p));
    if (name_length(p)) {
        const char *name = take_name(p);
        term->traverse = lookup_name(p->world, name);
        if (!term->traverse && !p->error) p->error = format_string("there is no relationship named %s", name);
    }
    return true;
}

// reference = name ("|" traversal)?
static void parse_reference(parser *p, query_term *term, term_ref *ref) {
    ref->name = take_name(p);
    if (accept_bar(p) && !parse_traversal(p, term, ref)) fail(p, "self, up, cascade or desc");
}

// argument = traversal | reference
static void parse_argument(parser *p, query_term *term, term_ref *ref) {
    if (!parse_traversal(p, term, ref)) parse_reference(p, term, ref);
}

static query_term *add_term(parser *p) {
    if (p->desc->term_count == QUERY_MAX_TERMS) {
        if (!p->error) p->error = "it has more than 32 terms";
        p->desc->term_count--;
    }
    query_term *term = &p->desc->terms[p->desc->term_count++];
    *term = (query_term){0};
    return term;
}

// targets = argument (("," argument)* | ("||" argument)*) ")"
// R(a, b, c) is short for R(a, b), R(b, c); and R(a, b || c) for R(a, b) || R(a, c).
static query_term *parse_targets(parser *p, query_term *term) {
    parse_argument(p, term, &term->second);
    while (!p->error) {
        bool is_or = accept(p, "||");
        if (!is_or && !accept(p, ",")) break;
        query_term *previous = term;
        term = add_term(p);
        *term = *previous;
        if (is_or)
            previous->oper = TERM_OR;
        else
            term->source = previous->second;
        term->second = (term_ref){0};
        parse_argument(p, term, &term->second);
    }
    if (!accept(p, ")")) fail(p, "\")\"");
    return term;
}

// comparison = ("==" | "!=" | "~=") (name | string)
static bool parse_comparison(parser *p, query_term *term) {
    bool is_match = accept(p, "~="), is_not = !is_match && accept(p, "!=");
    if (!is_match && !is_not && !accept(p, "==")) return false;
    if (term->oper != TERM_AND) fail(p, "no operator on a comparison");
    term->source = term->first;
    term->first = (term_ref){.id = is_match ? ECS_PRED_MATCH : ECS_PRED_EQ};
    if (accept(p, "\"")) {
        is_not |= is_match && *p->at == '!';
        p->at += is_match && is_not;
        size_t length = strcspn(p->at, "\"");
        term->second = (term_ref){.name = keep_name(p->names, p->at, length), .flags = REF_NAME};
        p->at += length;
        if (!accept(p, "\"")) fail(p, "a closing quote");
    } else {
        term->second.name = take_name(p);
    }
    if (is_not) term->oper = TERM_NOT;
    return true;
}

// id = "(" reference "," targets | reference (comparison | "(" ")" | "(" argument (")" | "," targets))?
static query_term *parse_id(parser *p, query_term *term) {
    bool is_pair = accept(p, "(");
    parse_reference(p, term, &term->first);
    if (!is_pair) {
        if (parse_comparison(p, term) || !accept(p, "(")) return term;
        if (accept(p, ")")) {
            term->source.flags = REF_ENTITY;
            return term;
        }
        parse_argument(p, term, &term->source);
        if (accept(p, ")")) return term;
    }
    if (!accept(p, ",")) fail(p, "\",\"");
    return parse_targets(p, term);
}

// term = "}" | ("[" access "]")? ("!" | "?" | prefix "|")? ("{" | id) ("," | "||")?
static void parse_term(parser *p) {
    query_term *term = add_term(p);
    if (accept(p, "[")) {
        int access = accept_word(p, "default none filter inout in out ");
        if (access)
            term->access = (uint8_t)(access - 1);
        else
            take_name(p); // flecs ignores any other word
        if (!accept(p, "]")) fail(p, "\"]\"");
    }
    if (accept(p, "!"))
        term->oper = TERM_NOT;
    else if (accept(p, "?"))
        term->oper = TERM_OPTIONAL;

    bool opens = accept(p, "{");
    if (opens || accept(p, "}")) {
        term->first.id = opens ? ECS_SCOPE_OPEN : ECS_SCOPE_CLOSE;
        term->source.flags = REF_ENTITY;
        term->access = ACCESS_NONE;
        if (!opens) accept(p, ",");
        return;
    }

    int prefix = accept_word(p, "and or not auto_override toggle ");
    if (prefix && !accept_bar(p)) fail(p, "\"|\"");
    if (prefix > 3)
        term->id = prefix == 4 ? ECS_AUTO_OVERRIDE : ECS_TOGGLE;
    else if (prefix)
        term->oper = (uint8_t)(TERM_AND_FROM + prefix - 1);

    term = parse_id(p, term);
    if (accept(p, "||")) {
        if (term->oper != TERM_AND) fail(p, "no other operator in a chain of ||");
        term->oper = TERM_OR;
    } else if (!accept(p, ",") && *p->at && *p->at != '}') {
        fail(p, "\",\"");
    }
}

const char *parse_expression(ecs_world *world, query_desc *desc, name_list *names) {
    parser p = {.world = world, .at = desc->expression, .desc = desc, .names = names};
    if (!strcmp(p.at, "0")) return NULL;
    for (skip_blanks(&p); *p.at && !p.error; skip_blanks(&p)) parse_term(&p);
    return p.error;
}
