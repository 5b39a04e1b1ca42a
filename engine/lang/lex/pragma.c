// What a program says to its compiler: pragmas, and gcc's attributes. Those that change a result work or are refused.
#include "base/heap.h"
#include "base/text.h"
#include "lang/lex/preprocess.h"

#include <string.h>

const char *significant_attribute(Name name) {
    static const char significant[] = "aligned packed cleanup constructor destructor init_priority alias weakref ifunc "
                                      "mode vector_size transparent_union scalar_storage_order ms_struct naked ";
    const char *text = name_text(name);
    size_t length = strlen(text);
    if (length > 4 && !strncmp(text, "__", 2) && !strcmp(text + length - 2, "__"))
        text = heap_string(text + 2, length - 4);
    return is_listed(significant, text) ? text : NULL;
}

// The tokens between the parentheses that follow `word`, with their macros expanded.
static RawTokens read_operand(Preprocessor *pp, const RawToken *word) {
    RawTokens tokens = {0};
    RawToken token = read_expanded(pp);
    for (int depth = token.id == P_LPAREN; depth && !is_end(&token);) {
        token = read_expanded(pp);
        depth += (token.id == P_LPAREN) - (token.id == P_RPAREN);
        if (!depth) return tokens;
        VEC_PUSH(tokens, token);
    }
    point_at(word);
    stop_with_error(CODE_SYNTAX, NULL, "`%s` needs an operand in parentheses", name_text(word->id));
}

static void append_name(Tokens *tokens, Name name, const RawToken *place) {
    VEC_PUSH(*tokens, (Token){.id = name, .at = place->at});
}

// gcc takes an attribute nearly anywhere, so only those that matter reach the parser, as `[[gnu::name(...)]]`.
static void append_attribute(Tokens *tokens, const RawToken *first, const RawToken *end) {
    if (first == end || !significant_attribute(first->id)) return;
    const Name opening[] = {P_LBRACKET, P_LBRACKET, name_of("gnu"), P_SCOPE};
    for (int i = 0; i < COUNT_OF(opening); i++) append_name(tokens, opening[i], first);
    for (const RawToken *token = first; token < end; token++) append_token(tokens, token);
    append_name(tokens, P_RBRACKET, first);
    append_name(tokens, P_RBRACKET, first);
}

// attribute = "__attribute__" "(" "(" (name ("(" ... ")")?),* ")" ")"
static void read_attributes(Preprocessor *pp, Tokens *tokens, const RawToken *word) {
    RawTokens list = read_operand(pp, word);
    for (int i = 1, first = 1, depth = 0; i < list.count; i++) {
        Name id = list.items[i].id;
        depth += (id == P_LPAREN) - (id == P_RPAREN);
        if (depth > 0 || (!depth && id != P_COMMA)) continue;
        append_attribute(tokens, list.items + first, list.items + i);
        first = i + 1;
    }
    VEC_FREE(list);
}

static const char *text_of_string(const RawToken *string) {
    Tokens decoded = {0};
    append_token(&decoded, string);
    return decoded.items[0].string.bytes;
}

// operator = "_Pragma" "(" string ")"
static void read_pragma_operator(Preprocessor *pp, const RawToken *word) {
    RawTokens operand = read_operand(pp, word);
    point_at(word);
    if (operand.count != 1 || operand.items[0].id != T_STRING)
        stop_with_error(CODE_SYNTAX, NULL, "`_Pragma` needs one string");
    RawTokens words = lex_text(text_of_string(operand.items));
    run_pragma(pp, words.items, words.count);
}

bool read_compiler_word(Preprocessor *pp, Tokens *tokens, const RawToken *word) {
    if (!is_word(word) || word->text[0] != '_') return false;
    if (is_spelled(word, "__attribute__") || is_spelled(word, "__attribute"))
        read_attributes(pp, tokens, word);
    else if (is_spelled(word, "_Pragma"))
        read_pragma_operator(pp, word);
    else
        return false;
    return true;
}

// pack = "pack" "(" (("push" | "pop") ("," name)?)? ","? number? ")"
static void run_pack(Preprocessor *pp, const RawToken *words, int count) {
    if (count == 3) pp->packing = 0;
    for (int i = 2; i < count - 1; i++) {
        if (is_spelled(words + i, "push"))
            VEC_PUSH(pp->outer_packings, pp->packing);
        else if (is_spelled(words + i, "pop"))
            pp->packing = pp->outer_packings.count ? VEC_POP(pp->outer_packings) : pp->packing;
        else if (is_word(words + i))
            stop_with_error(CODE_UNSUPPORTED, NULL, "a name in `#pragma pack` is not supported here");
        if (words[i].id != T_INTEGER) continue;
        uint64_t packing = decode_constant(words + i).integer;
        if (packing > 16 || packing & (packing - 1))
            stop_with_error(CODE_PREPROCESSOR, NULL, "`#pragma pack` needs 1, 2, 4, 8 or 16");
        pp->packing = (uint8_t)packing;
    }
}

static void pop_macro(Preprocessor *pp, Name name) {
    spend(pp->pushed_macros.count);
    for (int i = pp->pushed_macros.count; i-- > 0;) {
        if (pp->pushed_macros.items[i].name != name) continue;
        set_macro(pp, name, pp->pushed_macros.items[i].macro);
        return VEC_REMOVE(pp->pushed_macros, i);
    }
}

// The others only choose warnings and optimisations, or are unknown to gcc, which ignores them.
void run_pragma(Preprocessor *pp, const RawToken *words, int count) {
    if (!count) return;
    Name macro = count > 2 && words[2].id == T_STRING ? name_of(text_of_string(words + 2)) : 0;
    if (is_spelled(words, "once"))
        pp->is_once[here.file] = true;
    else if (is_spelled(words, "pack"))
        run_pack(pp, words, count);
    else if (macro && is_spelled(words, "push_macro"))
        VEC_PUSH(pp->pushed_macros, (PushedMacro){macro, find_macro(pp, macro)});
    else if (macro && is_spelled(words, "pop_macro"))
        pop_macro(pp, macro);
    else if (is_spelled(words, "scalar_storage_order") || is_spelled(words, "redefine_extname"))
        stop_with_error(CODE_UNSUPPORTED, NULL, "`#pragma %s` is not supported here", name_text(words->id));
}
