// Includes a header of the libraries. Most add nothing, and library/std/included.h says what the others add.
#include "base/heap.h"
#include "base/text.h"
#include "lang/lex/preprocess.h"

#include <string.h>

// The tokens of the library's macro for this header, with an end token; none if it has no such macro.
static RawTokens tokens_for(const Preprocessor *pp, const char *prefix, const char *header) {
    char *name = format_string("%s%s", prefix, header);
    for (char *at = name; (at = strpbrk(at, "./"));) *at = '_';
    const char *text = pp->built_ins->macro(name, pp->is_c);
    RawTokens tokens = {0};
    if (!text) return tokens;
    Lexer lexer = {.at = text, .end = text + strlen(text)};
    do {
        VEC_PUSH(tokens, lex(&lexer));
        VEC_LAST(tokens).at = here;
    } while (!is_end(&VEC_LAST(tokens)));
    return tokens;
}

// A header's macros are defined once in a unit, so that an #undef lasts.
static bool is_first_inclusion(Preprocessor *pp, const char *header) {
    Name guard = name_of(format_string("__included %s", header));
    if (find_macro(pp, guard)) return false;
    define_macro(pp, guard, NULL, 0);
    return true;
}

void include_built_in(Preprocessor *pp, const char *header) {
    const char *slash = strrchr(header, '/');
    if (slash && pp->built_ins->has_file(header)) header = slash + 1;
    RawTokens macros = tokens_for(pp, "__defined_by_", header), declarations = tokens_for(pp, "__declared_by_", header);
    if (macros.count && !is_first_inclusion(pp, header)) return;
    for (int i = 0; i + 1 < macros.count; i++) {
        if (find_macro(pp, macros.items[i].id)) continue;
        RawToken hidden = macros.items[i];
        hidden.text = format_string("__%s", name_text(hidden.id));
        hidden.length += 2;
        hidden.id = name_of(hidden.text);
        define_macro(pp, macros.items[i].id, heap_copy(&hidden, sizeof hidden), 1);
    }
    if (!declarations.count) return;
    VEC_PUSH(pp->resumes, pp->next);
    pp->next = declarations.items;
}
