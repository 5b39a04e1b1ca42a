// Reads a program as people paste it. Every line keeps its number.
#include "base/heap.h"
#include "base/run.h"
#include "lang/lex/lexer.h"

#include <string.h>

// Returns the new length.
static size_t replace_all(char *text, size_t length, const char pair[2], char replacement) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        bool matches = text[i] == pair[0] && text[i + 1] == pair[1];
        text[kept++] = (char)(matches ? replacement : text[i]);
        i += matches;
    }
    text[kept] = '\0';
    return kept;
}

static RawTokens lex_all(Lexer *lexer, const char *text, size_t length) {
    *lexer = (Lexer){.at = text, .end = text + length, .line = 1, .counted = text, .column = 1};
    RawTokens tokens = {0};
    do VEC_PUSH(tokens, lex(lexer));
    while (!is_end(&VEC_LAST(tokens)));
    tokens.items[0].starts_line = VEC_LAST(tokens).starts_line = true;
    return tokens;
}

// The number of tokens in the fence at `token`, with the name of its language; or 0.
static int fence_length(const RawToken *token) {
    char mark = token->text[0];
    if ((mark != '`' && mark != '~') || token->text[1] != mark || token->text[2] != mark) return 0;
    if (mark == '~' && !token->starts_line) return 0;
    int length = 3;
    while (token[length].text[0] == mark && !token[length].after_space) length++;
    int marks = length;
    if (!token[length].starts_line && (token[length].text[0] | 0x20) == 'c' && token[length].length <= 3)
        for (length++; token[length].id == P_INC && !token[length].after_space;) length++;
    if (length == marks && !token[length].starts_line && token[length].id >= FIRST_IDENTIFIER &&
        token[length + 1].starts_line)
        length++;
    return mark == '`' || token[length].starts_line ? length : 0;
}

// Keeps the first fenced block and any later one that is marked as C++, and drops the prose and output around them.
static void remove_fences(RawTokens *tokens) {
    RawToken *items = tokens->items;
    int last = tokens->count - 1, fences = 0, after_fence = 0;
    for (int i = 0; i < last; i++) {
        int length = fence_length(&items[i]);
        if (!length) continue;
        fences++;
        after_fence = i + length;
        i = after_fence - 1;
    }
    if (!fences) return;
    // A lone fence at the very end closes a block whose opening was not copied.
    bool is_inside = fences == 1 && after_fence == last, keeps = is_inside;
    int kept = 0;
    for (int i = 0; i < last; i++) {
        int length = fence_length(&items[i]);
        if (!length) {
            if (keeps) items[kept++] = items[i];
            continue;
        }
        is_inside = !is_inside;
        keeps =
            is_inside && (!kept || (length > 3 && (items[i + 3].text[0] | 0x20) == 'c' && items[i + 3].length <= 3));
        i += length - 1;
        items[i + 1].starts_line = true;
    }
    items[kept] = items[last];
    tokens->count = kept + 1;
}

RawTokens lex_source(const char *source, size_t length) {
    if (length > LIMIT_SOURCE_BYTES) {
        here = (Position){1, 1};
        stop_at_limit(NULL, "the program is longer than the source size limit of %d bytes", LIMIT_SOURCE_BYTES);
    }
    if (length >= 3 && !memcmp(source, "\xEF\xBB\xBF", 3)) {
        source += 3;
        length -= 3;
    }
    char *text = heap_string(source, length);
    if (memchr(text, '\r', length)) {
        length = replace_all(text, length, "\r\n", '\n');
        for (size_t i = 0; i < length; i++)
            if (text[i] == '\r') text[i] = '\n';
    }
    Lexer lexer;
    RawTokens tokens = lex_all(&lexer, text, length);
    // Non-breaking spaces between tokens come from a web page, which did the same to the spaces inside strings.
    if (lexer.saw_pasted_space) {
        VEC_FREE(tokens);
        tokens = lex_all(&lexer, text, replace_all(text, length, "\xC2\xA0", ' '));
    }
    remove_fences(&tokens);
    return tokens;
}
