// The table of names. `spellings` is indexed by Name; `slots` is an open-addressed index into it, at most half full,
// that holds keywords and identifiers.
#include "base/heap.h"
#include "lang/lex/lexer.h"

#include <string.h>

typedef struct Spelling {
    const char *text;
    uint32_t length, hash;
} Spelling;

#define X(id, text) text "\0"
static const char fixed_spellings[] = "the end of the file\0a number\0a number\0a character\0a string\0" PUNCTUATORS(X)
    KEYWORDS(X) "operator new\0operator delete\0operator new[]\0operator delete[]\0";
#undef X

// Interned straight after those, in this order.
enum { FIRST_ALTERNATIVE = NAME_DELETE_ARRAY + 1 };
static const char alternative_spellings[] = "and\0or\0not\0not_eq\0bitand\0bitor\0xor\0compl\0and_eq\0or_eq\0xor_eq\0";
static const uint8_t alternatives[] = {P_AND,   P_OR,    P_NOT,        P_NE,          P_AMP,         P_PIPE,
                                       P_CARET, P_TILDE, P_AMP_ASSIGN, P_PIPE_ASSIGN, P_CARET_ASSIGN};

// The keywords that C has too. `bool`, `true`, `false` and `static_assert` come from its headers, which are always
// there.
static const uint8_t keywords_of_c[] = {
    K_VOID,     K_BOOL,    K_CHAR,    K_SHORT,         K_INT,          K_LONG,     K_FLOAT,   K_DOUBLE, K_SIGNED,
    K_UNSIGNED, K_WCHAR_T, K_AUTO,    K_CONST,         K_VOLATILE,     K_STATIC,   K_EXTERN,  K_INLINE, K_REGISTER,
    K_TYPEDEF,  K_STRUCT,  K_UNION,   K_ENUM,          K_IF,           K_ELSE,     K_FOR,     K_WHILE,  K_DO,
    K_SWITCH,   K_CASE,    K_DEFAULT, K_BREAK,         K_CONTINUE,     K_RETURN,   K_GOTO,    K_TRUE,   K_FALSE,
    K_SIZEOF,   K_ALIGNOF, K_ALIGNAS, K_STATIC_ASSERT, K_THREAD_LOCAL, K_CHAR16_T, K_CHAR32_T};

enum { INITIAL_SLOTS = 2048 };

static struct {
    VEC(Spelling) spellings;
    Name *slots;
    uint32_t slot_count;
    Name in_c[FIRST_IDENTIFIER];   // the identifier that is spelled like a keyword
    uint8_t first_punctuator[128]; // punctuators that start alike are neighbours
} names;

static uint32_t hash_of(const char *text, size_t length) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619U;
    return hash ^ hash >> 15;
}

static Name *find_slot(const Spelling *wanted) {
    for (uint32_t i = wanted->hash;; i++) {
        Name *slot = &names.slots[i & (names.slot_count - 1)];
        if (!*slot) return slot;
        const Spelling *found = &names.spellings.items[*slot];
        if (found->hash == wanted->hash && found->length == wanted->length &&
            !memcmp(found->text, wanted->text, wanted->length))
            return slot;
    }
}

static void rebuild_slots(uint32_t slot_count) {
    heap_free(names.slots);
    names.slots = NEW_ARRAY(Name, slot_count);
    names.slot_count = slot_count;
    // Backwards, so that a keyword wins over the identifier of C that is spelled like it.
    for (Name name = name_count() - 1; name >= FIRST_KEYWORD; name--) *find_slot(&names.spellings.items[name]) = name;
}

static void add_spellings(const char *list) {
    for (size_t length; (length = strlen(list)); list += length + 1)
        VEC_PUSH(names.spellings, (Spelling){list, (uint32_t)length, hash_of(list, length)});
}

void names_start(void) {
    memset(&names, 0, sizeof names);
    add_spellings(fixed_spellings);
    add_spellings(alternative_spellings);
    for (Name name = FIRST_KEYWORD - 1; name >= FIRST_PUNCTUATOR; name--)
        names.first_punctuator[(uint8_t)name_text(name)[0]] = (uint8_t)name;
    rebuild_slots(INITIAL_SLOTS);
}

Name name_intern(const char *text, size_t length) {
    Spelling spelling = {text, (uint32_t)length, hash_of(text, length)};
    Name *slot = find_slot(&spelling);
    if (*slot) return *slot;
    Name name = *slot = name_count();
    spelling.text = heap_string(text, length);
    VEC_PUSH(names.spellings, spelling);
    if (name * 2 > names.slot_count) rebuild_slots(names.slot_count * 2);
    return name;
}

Name name_of(const char *text) { return name_intern(text, strlen(text)); }

const char *name_text(Name name) { return names.spellings.items[name].text; }

uint32_t name_count(void) { return (uint32_t)names.spellings.count; }

// Another spelling of a bracket. `<::` is `<` and `::`, as in `vector<::Position>`.
static Name match_digraph(const char *at, const char *end) {
    if (end - at < 2) return T_END;
    if (at[0] == '<' && at[1] == ':') return end - at > 2 && at[2] == ':' ? T_END : P_LBRACKET;
    if (at[0] == '<' && at[1] == '%') return P_LBRACE;
    return at[1] != '>' ? T_END : at[0] == ':' ? P_RBRACKET : at[0] == '%' ? P_RBRACE : T_END;
}

Name match_punctuator(const char *at, const char *end, uint32_t *length) {
    Name digraph = match_digraph(at, end);
    if (digraph) return *length = 2, digraph;
    Name longest = T_END;
    *length = 1;
    if ((uint8_t)*at >= sizeof names.first_punctuator) return longest;
    for (Name name = names.first_punctuator[(uint8_t)*at]; name && name_text(name)[0] == *at; name++) {
        const Spelling *spelling = &names.spellings.items[name];
        uint32_t matched = 1;
        while (matched < spelling->length && at + matched < end && at[matched] == spelling->text[matched]) matched++;
        if (matched == spelling->length && matched >= *length) {
            longest = name;
            *length = matched;
        }
    }
    return longest;
}

Name resolve_alternative(Name name) {
    return name - FIRST_ALTERNATIVE < sizeof alternatives ? alternatives[name - FIRST_ALTERNATIVE] : name;
}

Name resolve_in_c(Name name) {
    if (name < FIRST_KEYWORD || name >= FIRST_IDENTIFIER || memchr(keywords_of_c, (int)name, sizeof keywords_of_c))
        return name;
    if (!names.in_c[name]) {
        names.in_c[name] = name_count();
        VEC_PUSH(names.spellings, names.spellings.items[name]);
    }
    return names.in_c[name];
}
