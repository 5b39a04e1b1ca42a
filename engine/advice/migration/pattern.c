#include "advice/migration/pattern.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_piece(const char *piece, size_t length, const char *text) {
    return strlen(text) == length && !strncmp(piece, text, length);
}

bool match_after(const Word *name, const char *names, const char *pattern, Match *match) {
    *match = (Match){names, name};
    const Word *word = name + 1;
    Range *capture = match->captures + 1;
    bool looks_ahead = false;
    for (size_t length; pattern && (length = strcspn(pattern, " ")); pattern += length + (pattern[length] == ' ')) {
        if (is_piece(pattern, length, "?")) {
            looks_ahead = true;
        } else if (is_piece(pattern, length, "<>")) {
            const Word *closer = angle_closer(word);
            if (closer) match->captures[0] = (Range){word, closer}, word = closer + 1;
        } else if (is_piece(pattern, length, "$") || is_piece(pattern, length, "...")) {
            const Word *end = item_end(word);
            while (length > 1 && end->id == P_COMMA) end = item_end(end + 1);
            if (end == word) return false;
            *capture++ = (Range){word, end - 1 - (end[-1].id == P_COMMA)};
            word = end;
        } else if (!is_piece(pattern, length, word++->text)) {
            return false;
        }
        if (!looks_ahead) match->last = word - 1;
    }
    return true;
}

// What follows the fixed start of the entry that has the name.
static const char *starred_part(const char *names, const char *name) {
    for (size_t length; (length = strcspn(names, " ")); names += length + (names[length] == ' '))
        if (names[length - 1] == '*' && !strncmp(names, name, length - 1)) return name + length - 1;
    return "";
}

// A constant that C spells with `Ecs` keeps that.
static const char *prefix_for(const char *names, const char *name) { return is_listed(names, name) ? "" : "Ecs"; }

const char *new_name(const char *names, const char *rewrite, const char *name) {
    int length = (int)strcspn(rewrite, "$(), ");
    const char *rest = rewrite + length;
    return format_string("%s%.*s%s", prefix_for(names, name), length, rewrite,
                         !strncmp(rest, "$*", 2)      ? starred_part(names, name)
                         : !strncmp(rewrite, "$0", 2) ? name
                                                      : "");
}

static bool is_same_but_spaces(const Word *first, const Word *last, const char *text) {
    for (; first <= last; first++) {
        text += strspn(text, " ");
        if (strncmp(text, first->text, strlen(first->text)) != 0) return false;
        text += strlen(first->text);
    }
    return !text[strspn(text, " ")];
}

// Words that stay the same keep the spaces and comments between them.
static void replace_gap(Site *site, const Word *first, const Word *last, const char *text) {
    if (is_same_but_spaces(first, last, text)) return;
    size_t name_length = strcspn(text, "(");
    if (first == site->word && first < last && is_same_but_spaces(first + 1, last, text + name_length))
        return replace_words(site, first, first, format_string("%.*s", (int)name_length, text));
    VEC_PUSH(site->edits, (Edit){first == site->word ? first->at : first[-1].end, last->end, text});
    if (last[1].id != T_END && *text && text[strlen(text) - 1] == ' ') VEC_LAST(site->edits).end = last[1].at;
}

static void count_from_zero(Site *site, Range index) {
    if (index.first == index.last && index.first->id == T_INTEGER)
        return replace_words(site, index.first, index.last,
                             format_string("%ld", strtol(index.first->text, NULL, 0) - 1));
    insert_before(site, index.first, "(");
    insert_after(site, index.last, ") - 1");
}

void rewrite_match(Site *site, const Match *match, const char *rewrite) {
    const Word *name = site->word, *next = name;
    Text text = {0};
    text_add(&text, prefix_for(match->names, name->text));
    for (const char *at = rewrite; *at; at++) {
        if (*at != '$' || !at[1] || !strchr("-<*01234", at[1])) {
            text_add_char(&text, *at);
            continue;
        }
        bool is_index = *++at == '-';
        at += is_index;
        if (*at == '0' || *at == '*') {
            text_add(&text, *at == '0' ? name->text : starred_part(match->names, name->text));
            continue;
        }
        Range capture = match->captures[*at == '<' ? 0 : *at - '0'];
        if (!capture.first) continue;
        if (capture.first < next) {
            text_add(&text, text_of(capture.first, capture.last));
            continue;
        }
        replace_gap(site, next, capture.first - 1, text_string(&text));
        if (is_index) count_from_zero(site, capture);
        text = (Text){0};
        next = capture.last + 1;
    }
    replace_gap(site, next, match->last, text_string(&text));
}
