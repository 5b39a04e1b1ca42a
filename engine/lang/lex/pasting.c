// Cleans a program as people paste it, before it is lexed. Every line keeps its number.
#include "lang/lex/lexer.h"

#include <string.h>

// Non-breaking spaces between tokens come from a web page, which did the same to the spaces inside strings.
static void replace_hard_spaces(SourceFile *file, char *text) {
    size_t kept = 0;
    for (size_t i = 0; i < file->size; i++) {
        bool is_hard = text[i] == '\xC2' && text[i + 1] == '\xA0';
        text[kept++] = (char)(is_hard ? ' ' : text[i]);
        i += is_hard;
    }
    text[file->size = kept] = '\0';
}

static void blank(const RawToken *token) {
    for (char *at = (char *)token->text; at < token->text + token->length; at++)
        if (*at != '\n') *at = ' ';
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

// Keeps the first fenced block and any later one that is marked as C or C++, and blanks the prose and output around
// them. C++ is often marked as `c`, so a block counts as C only if it has no `::`.
static bool remove_fences(const RawTokens *tokens) {
    const RawToken *items = tokens->items;
    int last = tokens->count - 1, fences = 0, after_fence = 0;
    for (int i = 0; i < last; i++) {
        int length = fence_length(&items[i]);
        if (!length) continue;
        fences++;
        after_fence = i + length;
        i = after_fence - 1;
    }
    // A lone fence at the very end closes a block whose opening was not copied.
    bool is_inside = fences == 1 && after_fence == last, keeps = is_inside, has_kept = false, is_c = false;
    for (int i = 0; fences && i < last; i++) {
        int length = fence_length(&items[i]);
        if (!length) {
            if (!keeps) blank(&items[i]);
            is_c &= !keeps || items[i].id != P_SCOPE;
            has_kept |= keeps;
            continue;
        }
        is_inside = !is_inside;
        bool is_marked = length > 3 && (items[i + 3].text[0] | 0x20) == 'c' && items[i + 3].length <= 3;
        keeps = is_inside && (!has_kept || is_marked);
        if (keeps && !has_kept) is_c = is_marked && length == 4 && items[i + 3].length == 1;
        for (int end = i + length - 1; blank(&items[i]), i < end;) i++;
    }
    return is_c;
}

bool remove_pasting(SourceFile *file) {
    char *text = source_clean(file);
    if (!strstr(text, "```") && !strstr(text, "~~~") && !strstr(text, "\xC2\xA0")) return false;
    Lexer lexer = {0};
    RawTokens tokens = lex_file(file, &lexer);
    bool is_c = remove_fences(&tokens);
    VEC_FREE(tokens);
    if (lexer.saw_pasted_space) replace_hard_spaces(file, text);
    return is_c;
}
