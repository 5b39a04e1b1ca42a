#include "advice/words.h"

#include "base/source.h"
#include "base/text.h"

#include <string.h>

enum { MARGIN = 8 };

static bool is_letter(char c) { return (unsigned)((c | ' ') - 'a') < 26 || c == '_'; }
static bool is_digit(char c) { return (unsigned)(c - '0') < 10; }

static const char *end_of_word(const char *at) {
    const char *start = at++, *end;
    if (*start == '#' || (*start == '/' && *at == '/')) return at + strcspn(at, "\n");
    if (*start == '/' && *at == '*') return (end = strstr(at + 1, "*/")) ? end + 2 : at + strlen(at);
    if (*start == '"' || *start == '\'') {
        while (*at && *at != '\n' && *at != *start) at += 1 + (*at == '\\' && at[1]);
        return at + (*at == *start);
    }
    if (!strncmp(start, "...", 3)) return start + 3;
    if (!strncmp(start, "::", 2) || !strncmp(start, "->", 2)) return start + 2;
    while ((is_letter(*start) || is_digit(*start)) &&
           (is_letter(*at) || is_digit(*at) || (*at == '.' && is_digit(*start))))
        at++;
    return at;
}

const Word *read_words(int file) {
    VEC(Word) words = {0};
    Word word = {"", {1, 1, (unsigned)file}};
    for (int i = 0; i < MARGIN; i++) VEC_PUSH(words, word);
    for (const char *at = sources.files[file].text; *at;) {
        const char *end = end_of_word(at);
        Word *last = &VEC_LAST(words), next = word;
        bool counts = *at > ' ' && *at != '#' && (*at != '/' || end == at + 1);
        if (counts) next.text = format_string("%.*s", (int)(end - at), at);
        for (; at < end; at++) {
            word.at.column += ((*at & 0xC0) != 0x80) + ((unsigned char)*at >= 0xF0);
            if (*at == '\n') word.at.line++, word.at.column = 1;
        }
        if (!counts) continue;
        next.width = word.at.column - next.at.column;
        next.depth = word.depth -= is(&next, ") ] }") && word.depth;
        word.depth += is(&next, "( [ {");
        next.starts_statement =
            !next.depth && !last->depth && !is(&next, "else catch") &&
            (!*last->text || is(last, ";") || (is(last, "}") && is_name(&next) && last->at.line < next.at.line));
        VEC_PUSH(words, next);
    }
    word.depth = 0;
    for (int i = 0; i < MARGIN; i++) VEC_PUSH(words, word);
    return words.items + MARGIN;
}

const Word *word_at(const Word *word, Position position) {
    while (*word->text &&
           (word->at.line < position.line || (word->at.line == position.line && word->at.column < position.column)))
        word++;
    return word;
}

bool is(const Word *word, const char *list) {
    spend(1);
    for (size_t size; (size = strcspn(list, " ")); list += size + (list[size] == ' ')) {
        bool is_prefix = size > 1 && list[size - 1] == '*';
        if (!strncmp(word->text, list, size - is_prefix) && (is_prefix || !word->text[size])) return true;
    }
    return false;
}

bool is_name(const Word *word) { return is_letter(*word->text); }
bool is_capitalized(const Word *word) { return *word->text >= 'A' && *word->text <= 'Z'; }

const Word *closer_of(const Word *opener) {
    const Word *word = opener + 1;
    while (word->depth > opener->depth) word++, spend(1);
    return word;
}

const Word *opener_around(const Word *word) {
    const Word *opener = word - 1;
    while (*opener->text && opener->depth >= word->depth) opener--, spend(1);
    return opener;
}
