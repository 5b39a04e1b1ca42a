// What the natives of the standard library share. Output, sizes and the order of copies follow libstdc++ and glibc on
// x86-64.
#pragma once

#include "base/heap.h"
#include "lang/lang.h"

// Bytes of the host, good until scenario code runs or their block dies.
typedef struct Chars {
    const char *bytes;
    uint32_t length;
} Chars;

// The head of a std::string, a std::string_view and a std::vector, as it lies in the scenario's memory.
typedef struct Span {
    LangPtr data;
    uint64_t size;
} Span;

// Offsets in a std::__node, of lists, maps and sets.
enum { NODE_NEXT = 0, NODE_CHILDREN = 24, NODE_ELEMENT = 48 };

Span read_span(LangPtr object);
// The text of a string or a string_view.
Chars chars_at(LangPtr object);
// As string::compare.
int64_t compare_chars(Chars a, Chars b);
// The text of an argument that is a string, a string_view, a C string or a char.
Chars chars_arg(LangCall *call, int index);
// Replaces `removed` characters from `at` in the std::string at `string`. `with` may be a part of that string.
void string_splice(LangPtr string, uint64_t at, uint64_t removed, Chars with);

// Appends `body`, filled up to `width` with the filling put `split` bytes into it.
void add_padded(Text *out, Chars body, int64_t width, char fill, uint32_t split);
// Appends one number. `flags` and `conversion` are printf's; a negative precision is none.
void add_number(Text *out, const char *flags, int64_t precision, char conversion, LangValue value);
// The length of a number's sign or 0x.
uint32_t number_prefix_length(Chars number);
// Appends what printf would, for the format that is argument `format_index` and the arguments after it.
void add_formatted(Text *out, LangCall *call, int format_index);

// The program's errno, with the numbers of Linux.
enum { ERRNO_DOMAIN = 33, ERRNO_RANGE = 34 };
void set_errno(int number);
void forget_errno(void); // before each run

// Charges the work of copying or searching that many bytes.
static inline void spend_bytes(uint64_t count) {
    spend((int)(count < LIMIT_MEMORY_BYTES ? count / 16 : LIMIT_WORK / 16));
}
static inline Chars chars_of(Text *text) { return (Chars){text_string(text), (uint32_t)text->count}; }
static inline bool is_real(const LangType *type) { return type->kind == TYPE_FLOAT || type->kind == TYPE_DOUBLE; }
static inline bool is_signed(const LangType *type) {
    return type->kind == TYPE_CHAR || (type->kind >= TYPE_SCHAR && type->kind <= TYPE_LLONG && type->kind % 2);
}
