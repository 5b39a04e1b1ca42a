#include "advice/words.h"

#include "base/heap.h"
#include "base/text.h"
#include "lang/lex/lexer.h"

#include <string.h>

enum { MARGIN = 8 };

typedef VEC(Word) Words;

static void add_margin(Words *words) {
    for (int i = 0; i < MARGIN; i++) VEC_PUSH(*words, (Word){.text = ""});
}

static Position end_of(const RawToken *token) {
    Position end = token->at;
    for (uint32_t i = 0; i < token->length; i++) {
        end.column += columns_of(token->text[i]);
        if (token->text[i] == '\n') end = (Position){end.line + 1, 1, end.file};
    }
    return end;
}

static bool starts_statement(const Word *word, const Word *last) {
    if (word->depth || last->depth || word->id == K_ELSE || word->id == K_CATCH) return false;
    // A name on the line of a `}` goes on with its declaration, as in `typedef struct { } Tag;`.
    if (last->id == P_RBRACE) return is_name(word) && last->at.line < word->at.line;
    return last->id == T_END || last->id == P_SEMICOLON;
}

static void add_word(Words *words, const RawToken *token) {
    const Word *last = &VEC_LAST(*words);
    Word word = {token->id, heap_string(token->text, token->length), token->at, end_of(token), last->depth};
    if (is(last, "( [ {")) word.depth++;
    if (is(&word, ") ] }") && word.depth) word.depth--;
    word.starts_statement = starts_statement(&word, last);
    VEC_PUSH(*words, word);
}

static const Word *read_words(Lexer lexer, bool keeps_macros) {
    Words words = {0};
    add_margin(&words);
    bool is_skipped = false, is_first = true, follows_hash = false;
    for (RawToken token = lex(&lexer); !is_end(&token); token = lex(&lexer), is_first = false) {
        if (follows_hash && keeps_macros && is_spelled(&token, "define")) is_skipped = false;
        follows_hash = (token.starts_line || is_first) && token.id == P_HASH;
        if (token.starts_line || is_first) is_skipped = follows_hash;
        if (!is_skipped && token.id != T_END) add_word(&words, &token);
    }
    add_margin(&words);
    return words.items + MARGIN;
}

static Lexer lexer_for(const char *text, size_t size, Position start, bool is_c) {
    return (Lexer){text, text + size, start, text, is_c};
}

static const Word *read_file(int file, bool keeps_macros) {
    SourceFile *source = &sources.files[file];
    if (!source->is_clean) remove_pasting(source);
    return read_words(lexer_for(source->text, source->size, (Position){1, 1, (unsigned)file}, source->is_c),
                      keeps_macros);
}

const Word *words_of_file(int file) { return read_file(file, false); }
const Word *words_with_macros(int file) { return read_file(file, true); }

const Word *words_of_text(const char *text, bool is_c) {
    return read_words(lexer_for(text, strlen(text), (Position){1, 1}, is_c), false);
}

const Word *words_in_string(const Word *string) {
    Position start = string->at;
    start.column++;
    // An escape would be read as something else.
    size_t size = *string->text == '"' ? strcspn(string->text + 1, "\"\\'") : 0;
    return read_words(lexer_for(string->text + 1, size, start, true), false);
}

const Word *word_at(const Word *word, Position position) {
    while (word->id != T_END &&
           (word->at.line < position.line || (word->at.line == position.line && word->at.column < position.column)))
        word++;
    return word;
}

bool has_words(const Word *words, const Word *wanted) {
    for (; words->id != T_END; words++) {
        int same = 0;
        while (wanted[same].id != T_END && !strcmp(words[same].text, wanted[same].text)) same++;
        if (wanted[same].id == T_END) return true;
    }
    return false;
}

bool is(const Word *word, const char *list) {
    spend(1);
    return is_listed(list, word->text);
}

const Word *closer_of(const Word *opener) {
    const Word *word = opener + 1;
    while (word->depth > opener->depth) word++, spend(1);
    return word;
}

const Word *opener_around(const Word *word) {
    const Word *opener = word - 1;
    while (opener->id != T_END && opener->depth >= word->depth) opener--, spend(1);
    return opener;
}

int place_in_list(const Word *word) {
    int commas = 0;
    for (const Word *earlier = opener_around(word); earlier < word; earlier++)
        commas += earlier->id == P_COMMA && earlier->depth == word->depth;
    return commas;
}
