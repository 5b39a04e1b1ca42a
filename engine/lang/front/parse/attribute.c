#include "lang/front/parse/attribute.h"

#include "base/text.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"

enum { BIGGEST_ALIGNMENT = 16, MOST_ALIGNMENT = 4096 };

// alignment = "(" (type | constant) ")"
static void parse_alignment(Attributes *attributes) {
    need(P_LPAREN);
    Type *type = try_type();
    int64_t align = type ? lang_align(type) : parse_constant();
    if (align < 0 || align > MOST_ALIGNMENT || align & (align - 1))
        fail(CODE_INVALID_DECLARATION, "an alignment must be a power of two, up to %d", MOST_ALIGNMENT);
    need(P_RPAREN);
    if (align > attributes->align) attributes->align = (uint32_t)align;
}

// Takes one attribute's name, or else any one token.
static void parse_library_attribute(Attributes *attributes) {
    if (take_word("hint"))
        attributes->hint = reader.token[1].string.bytes;
    else if (take_word("deprecated"))
        attributes->deprecation = reader.token[1].string.bytes;
    else if (take_word("loop_test"))
        attributes->loop_role = LOOP_ROLE_TEST;
    else if (take_word("way_out"))
        attributes->loop_role = LOOP_ROLE_WAY_OUT;
    else if (take_word("opaque"))
        attributes->is_opaque = true;
    else
        advance();
}

static void parse_gnu_attribute(Attributes *attributes) {
    const char *name = significant_attribute(advance()->id);
    if (!name) return;
    if (!strcmp(name, "packed"))
        attributes->is_packed = true;
    else if (!strcmp(name, "aligned") && at(P_LPAREN))
        parse_alignment(attributes);
    else if (!strcmp(name, "aligned"))
        attributes->align = BIGGEST_ALIGNMENT;
    else if (!strcmp(name, "cleanup") && take(P_LPAREN))
        attributes->cleanup = reader.token, need_identifier(), need(P_RPAREN);
    else
        fail_unsupported(format_string("the attribute `%s` is", name), NULL);
}

// Takes one attribute, or else one token or pair of brackets. The standard's other attributes change no result.
static void parse_attribute(Attributes *attributes) {
    if (take_word("no_unique_address"))
        attributes->may_share_address = true;
    else if (!take_word("gnu") && !take_word("__gnu__"))
        reader.token = after_brackets(reader.token);
    else if (take(P_SCOPE) || take(P_COLON))
        parse_gnu_attribute(attributes);
}

// attributes = ("[[" (name ("(" ... ")")?),* "]]" | "alignas" alignment)*
void parse_attributes(Attributes *attributes) {
    Attributes ignored;
    if (!attributes) ignored = (Attributes){0}, attributes = &ignored;
    for (;;) {
        if (attributes != &ignored && take(K_ALIGNAS)) {
            parse_alignment(attributes);
            continue;
        }
        if (!at(P_LBRACKET) || reader.token[1].id != P_LBRACKET) return;
        Token *end = after_brackets(reader.token);
        for (reader.token += 2; reader.token < end;)
            (dialect() == DIALECT_LIBRARY ? parse_library_attribute : parse_attribute)(attributes);
        reader.token = end;
    }
}

void peek_attributes_after(Token *opener, Attributes *attributes) {
    Token *start = reader.token;
    reader.token = after_brackets(opener);
    if (at(P_LBRACKET)) parse_attributes(attributes);
    reader.token = start;
}

void refuse_unnamed_run(const Token *token) {
    if (token[1].id != P_SCOPE || !is_identifier(token) || !is_listed("gnu __gnu__", name_text(token->id))) return;
    const char *name = significant_attribute(token[2].id);
    if (!name || !is_listed("constructor destructor", name)) return;
    stand_at(token);
    stop_with_error(CODE_UNSUPPORTED, "Call the function from `main`.", "the attribute `%s` is not supported here",
                    name);
}
