// The constant expressions of #if and #elif.
#include "base/heap.h"
#include "base/run.h"
#include "base/text.h"
#include "lang/lex/preprocess.h"

#include <string.h>

typedef struct Number {
    uint64_t bits;
    bool is_unsigned;
} Number;

typedef struct Condition {
    Preprocessor *pp;
    const RawToken *next;
    int depth;
    int unevaluated; // how many of the enclosing &&, || and ?: skip this operand
} Condition;

static Number read_choice(Condition *condition);

static _Noreturn void refuse(void) {
    stop_with_error(CODE_PREPROCESSOR, NULL, "this #if needs a whole-number expression");
}

static void expect(Condition *condition, Name id) {
    if (condition->next++->id != id) refuse();
}

static void descend(Condition *condition) {
    if (++condition->depth > LIMIT_SYNTAX_DEPTH)
        stop_at_limit(CODE_DEPTH_LIMIT, NULL, "this #if is deeper than the nesting limit of %d levels",
                      LIMIT_SYNTAX_DEPTH);
}

// The year and month in which the standard gave an attribute its meaning, 1 for gcc's common ones, or 0.
static uint64_t attribute_version(Name name) {
    static const struct {
        const char *names;
        int version;
    } known[] = {
        {"noreturn ", 200809},
        {"deprecated ", 201309},
        {"fallthrough maybe_unused ", 201603},
        {"likely unlikely no_unique_address ", 201803},
        {"nodiscard ", 201907},
        {"aligned always_inline cleanup cold const format hot malloc may_alias noinline nonnull packed pure unused used "
         "visibility warn_unused_result weak ",
         1},
    };
    for (int i = 0; i < COUNT_OF(known); i++)
        if (is_listed(known[i].names, name_text(name))) return (uint64_t)known[i].version;
    return 0;
}

static bool is_question(const RawToken *token) {
    return is_listed("__has_include __has_attribute __has_cpp_attribute __has_builtin ", name_text(token->id));
}

// question = name "(" token+ ")"
static uint64_t read_question(Condition *condition, const RawToken *question) {
    expect(condition, P_LPAREN);
    const RawToken *first = condition->next;
    while (condition->next->id != P_RPAREN && !is_end(condition->next)) condition->next++;
    const RawToken *last = condition->next - 1;
    if (last < first) refuse();
    expect(condition, P_RPAREN);
    if (is_spelled(question, "__has_include")) return has_header(condition->pp, first, last);
    if (is_spelled(question, "__has_builtin")) return is_word(last) && find_macro(condition->pp, last->id);
    return first == last || is_spelled(first, "gnu") ? attribute_version(last->id) : 0;
}

// defined = "defined" (name | "(" name ")"), of which a macro has given the first word
static bool read_defined(Condition *condition) {
    bool is_bracketed = condition->next->id == P_LPAREN;
    const RawToken *name = condition->next + is_bracketed;
    if (!is_word(name)) refuse();
    condition->next = name + 1;
    if (is_bracketed) expect(condition, P_RPAREN);
    return find_macro(condition->pp, name->id) != NULL;
}

// operand = number | character | defined | question | name | "(" choice ")" | ("+" | "-" | "~" | "!") operand
static Number read_operand(Condition *condition) {
    const RawToken *token = condition->next++;
    if (is_spelled(token, "defined")) return (Number){.bits = read_defined(condition)};
    if (is_word(token) && is_question(token)) return (Number){.bits = read_question(condition, token)};
    if (is_word(token)) return (Number){.bits = token->id == K_TRUE};
    if (token->id == T_INTEGER || token->id == T_CHARACTER) {
        Token value = decode_constant(token);
        if (value.id == T_FLOATING) refuse();
        return (Number){value.integer, value.literal <= LITERAL_ULLONG && value.literal % 2};
    }
    if (token->id == P_LPAREN) {
        Number value = read_choice(condition);
        expect(condition, P_RPAREN);
        return value;
    }
    if (token->id != P_PLUS && token->id != P_MINUS && token->id != P_TILDE && token->id != P_NOT) refuse();
    descend(condition);
    Number value = read_operand(condition);
    condition->depth--;
    if (token->id == P_NOT) return (Number){.bits = !value.bits};
    if (token->id != P_PLUS) value.bits = ~value.bits + (token->id == P_MINUS);
    return value;
}

static int precedence_of(Name id) {
    static const uint8_t precedences[FIRST_KEYWORD] = {
        [P_OR] = 1,  [P_AND] = 2,  [P_PIPE] = 3,  [P_CARET] = 4, [P_AMP] = 5,    [P_EQ] = 6,
        [P_NE] = 6,  [P_LT] = 7,   [P_LE] = 7,    [P_GT] = 7,    [P_GE] = 7,     [P_SHL] = 8,
        [P_SHR] = 8, [P_PLUS] = 9, [P_MINUS] = 9, [P_STAR] = 10, [P_SLASH] = 10, [P_PERCENT] = 10};
    return id < FIRST_KEYWORD ? precedences[id] : 0;
}

static uint64_t quotient(const Condition *condition, uint64_t a, uint64_t b, bool is_unsigned) {
    if (!b && !condition->unevaluated) stop_with_error(CODE_PREPROCESSOR, NULL, "this #if divides by zero");
    if (!b) return 0;
    if (is_unsigned) return a / b;
    return b == UINT64_MAX ? -a : (uint64_t)((int64_t)a / (int64_t)b);
}

static Number apply(const Condition *condition, Name id, Number left, Number right) {
    uint64_t a = left.bits, b = right.bits;
    bool is_unsigned = left.is_unsigned || right.is_unsigned;
    bool is_less = is_unsigned ? a < b : (int64_t)a < (int64_t)b;
    switch (id) {
    case P_OR: return (Number){.bits = a || b};
    case P_AND: return (Number){.bits = a && b};
    case P_EQ: return (Number){.bits = a == b};
    case P_NE: return (Number){.bits = a != b};
    case P_LT: return (Number){.bits = is_less};
    case P_LE: return (Number){.bits = is_less || a == b};
    case P_GT: return (Number){.bits = !is_less && a != b};
    case P_GE: return (Number){.bits = !is_less};
    case P_SHL: return (Number){a << (b & 63), left.is_unsigned};
    case P_SHR:
        return (Number){left.is_unsigned ? a >> (b & 63) : (uint64_t)((int64_t)a >> (b & 63)), left.is_unsigned};
    case P_PIPE: return (Number){a | b, is_unsigned};
    case P_CARET: return (Number){a ^ b, is_unsigned};
    case P_AMP: return (Number){a & b, is_unsigned};
    case P_PLUS: return (Number){a + b, is_unsigned};
    case P_MINUS: return (Number){a - b, is_unsigned};
    case P_STAR: return (Number){a * b, is_unsigned};
    case P_SLASH: return (Number){quotient(condition, a, b, is_unsigned), is_unsigned};
    default: return (Number){a - b * quotient(condition, a, b, is_unsigned), is_unsigned};
    }
}

// binary = operand {operator operand}
static Number read_binary(Condition *condition, int above) {
    Number left = read_operand(condition);
    while (precedence_of(condition->next->id) > above) {
        Name id = condition->next++->id;
        bool is_decided = id == (left.bits ? P_OR : P_AND);
        condition->unevaluated += is_decided;
        descend(condition);
        left = apply(condition, id, left, read_binary(condition, precedence_of(id)));
        condition->depth--;
        condition->unevaluated -= is_decided;
    }
    return left;
}

// choice = binary ["?" choice ":" choice]
static Number read_choice(Condition *condition) {
    descend(condition);
    Number value = read_binary(condition, 0);
    if (condition->next->id == P_QUESTION) {
        Number branches[2];
        int chosen = !value.bits;
        for (int i = 0; i < 2; i++) {
            expect(condition, i ? P_COLON : P_QUESTION);
            condition->unevaluated += i != chosen;
            branches[i] = read_choice(condition);
            condition->unevaluated -= i != chosen;
        }
        value = (Number){branches[chosen].bits, branches[0].is_unsigned || branches[1].is_unsigned};
    }
    condition->depth--;
    return value;
}

static RawTokens resolve_defined(Preprocessor *pp, const RawToken *token, const RawToken *end) {
    RawTokens tokens = {0};
    for (; token < end; token++) {
        RawToken copy = *token;
        copy.is_frozen = token[-1].id == P_LPAREN && is_spelled(token - 2, "__has_builtin");
        if (is_spelled(token, "defined")) {
            bool is_bracketed = token[1].id == P_LPAREN;
            const RawToken *name = token + 1 + is_bracketed;
            token = name + is_bracketed;
            if (token >= end || !is_word(name) || (is_bracketed && token->id != P_RPAREN))
                stop_with_error(CODE_PREPROCESSOR, NULL, "`defined` needs a macro's name");
            copy.id = find_macro(pp, name->id) ? K_TRUE : K_FALSE;
            copy.text = name_text(copy.id);
            copy.length = (uint32_t)strlen(copy.text);
            copy.is_frozen = true;
        }
        VEC_PUSH(tokens, copy);
    }
    return tokens;
}

bool evaluate_condition(Preprocessor *pp, const RawToken *directive, int count) {
    RawTokens written = resolve_defined(pp, directive + 1, directive + 1 + count);
    RawTokens expanded = expand_condition(pp, written);
    VEC_ADD(expanded);
    point_at(directive - 1);
    Condition condition = {.pp = pp, .next = expanded.items};
    Number value = read_choice(&condition);
    if (!is_end(condition.next)) refuse();
    VEC_FREE(written);
    VEC_FREE(expanded);
    return value.bits != 0;
}
