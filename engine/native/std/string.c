// <string> and <string_view>. Both derive from __chars, which has the members that only read.
// A string's characters are always in a block of their own, NUL-terminated; an empty one may have none.
#include "native/std/std.h"

#include <string.h>

// What libstdc++ keeps inside the string itself. Only capacity() shows it here.
enum { SHORT_CAPACITY = 15 };
enum { SPLICE_WORK = 8 };

typedef struct String {
    LangPtr data;
    uint64_t size, capacity, unused;
} String;

Span read_span(LangPtr object) {
    Span span;
    memcpy(&span, lang_read(object, sizeof span), sizeof span);
    return span;
}

Chars chars_at(LangPtr object) {
    Span span = read_span(object);
    return span.size ? (Chars){lang_read(span.data, span.size), (uint32_t)span.size} : (Chars){"", 0};
}

Chars chars_arg(LangCall *call, int index) {
    LangKind kind = call->types[index]->kind;
    LangValue *value = &call->args[index];
    if (kind <= TYPE_UCHAR) return (Chars){(const char *)value, 1}; // both hosts are little-endian
    if (kind != TYPE_POINTER) return chars_at(value->p);
    if (!value->p)
        stop_aborted(CODE_INVALID_POINTER, "Check the pointer first.", "a null pointer was used as a string");
    Chars chars;
    chars.bytes = lang_string(value->p, &chars.length);
    return chars;
}

static void check_position(uint64_t at, uint64_t size) {
    if (at > size)
        stop_aborted(CODE_OUT_OF_RANGE,
                     at == UINT64_MAX ? "find() returns npos when it finds nothing: check for that first." : NULL,
                     "position %llu is out of range for a string of length %llu", (unsigned long long)at,
                     (unsigned long long)size);
}

// This touches only the new bytes, so that it costs no more on a long string than on a short one.
static void append_in_place(LangPtr object, String string, Chars with) {
    char *end = lang_write(lang_offset(string.data, (int64_t)string.size), with.length + 1);
    memmove(end, with.bytes, with.length);
    end[with.length] = '\0';
    string.size += with.length;
    spend(SPLICE_WORK);
    memcpy(lang_write(object, sizeof string), &string, sizeof string);
}

static void splice(LangPtr object, uint64_t at, uint64_t removed, Chars with, uint64_t least_capacity) {
    String string;
    memcpy(&string, lang_read(object, sizeof string), sizeof string);
    bool has_room = string.data && string.size + with.length <= string.capacity && least_capacity <= string.capacity;
    if (at == string.size && has_room) {
        append_in_place(object, string, with);
        return;
    }
    Chars old = chars_at(object);
    check_position(at, old.length);
    if (removed > old.length - at) removed = old.length - at;
    size_t tail = (size_t)(old.length - at - removed);
    string.size = at + with.length + tail;
    if (least_capacity < string.size) least_capacity = string.size;
    LangPtr old_data = string.data;
    if (least_capacity > string.capacity || (!old_data && string.size)) {
        uint64_t doubled = string.capacity * 2;
        if (least_capacity > string.capacity) string.capacity = least_capacity > doubled ? least_capacity : doubled;
        if (string.capacity < SHORT_CAPACITY) string.capacity = SHORT_CAPACITY;
        string.data = lang_alloc(string.capacity < UINT32_MAX ? string.capacity + 1 : UINT32_MAX);
        spend_bytes(string.capacity);
    }
    if (string.data) {
        char *bytes = lang_write(string.data, string.size + 1);
        // Moving the tail could overwrite the new text, if that is part of this string.
        void *copy = tail && with.length ? heap_copy(with.bytes, with.length) : NULL;
        if (string.data != old_data) memcpy(bytes, old.bytes, (size_t)at);
        memmove(bytes + at + with.length, old.bytes + at + removed, tail);
        memmove(bytes + at, copy ? copy : with.bytes, with.length);
        bytes[string.size] = '\0';
        heap_free(copy);
    }
    spend(SPLICE_WORK);
    if (string.data != old_data) lang_kill(old_data, "was moved when its string grew");
    memcpy(lang_write(object, sizeof string), &string, sizeof string);
}

void string_splice(LangPtr string, uint64_t at, uint64_t removed, Chars with) { splice(string, at, removed, with, 0); }

static void start_string(LangPtr object, Chars chars) {
    String empty = {.capacity = chars.length > SHORT_CAPACITY ? chars.length : SHORT_CAPACITY};
    memcpy(lang_write(object, sizeof empty), &empty, sizeof empty);
    if (chars.length) string_splice(object, 0, 0, chars);
}

void native_construct_empty_string(LangCall *call) { start_string(call->self, (Chars){"", 0}); }
void native_construct_string(LangCall *call) { start_string(call->self, chars_arg(call, 0)); }

void native_destroy_string(LangCall *call) { lang_kill(read_span(call->self).data, "was destroyed with its string"); }

void native_move_construct_string(LangCall *call) {
    if (call->self == call->args[0].p) return;
    const void *from = lang_read(call->args[0].p, sizeof(String));
    memmove(lang_write(call->self, sizeof(String)), from, sizeof(String));
    start_string(call->args[0].p, (Chars){"", 0});
}

void native_move_assign_string(LangCall *call) {
    if (call->self != call->args[0].p)
        lang_kill(read_span(call->self).data, "was replaced when its string was assigned to");
    native_move_construct_string(call);
    call->result.p = call->self;
}

// The new text is the last argument.
static void edit(LangCall *call, uint64_t at, uint64_t removed) {
    string_splice(call->self, at, removed, chars_arg(call, call->count - 1));
    call->result.p = call->self;
}

void native_string_assign(LangCall *call) { edit(call, 0, UINT64_MAX); }
void native_string_append(LangCall *call) { edit(call, read_span(call->self).size, 0); }
void native_string_replace(LangCall *call) { edit(call, call->args[0].u, call->args[1].u); }

void native_string_reserve(LangCall *call) {
    splice(call->self, read_span(call->self).size, 0, (Chars){"", 0}, call->args[0].u);
}

static Chars left_operand(LangCall *call) { return call->self_type ? chars_at(call->self) : chars_arg(call, 0); }

void native_concatenate(LangCall *call) {
    Chars left = left_operand(call);
    start_string(call->result.p, left);
    string_splice(call->result.p, left.length, 0, chars_arg(call, call->count - 1));
}

int64_t compare_chars(Chars a, Chars b) {
    uint32_t same = 0, shared = a.length < b.length ? a.length : b.length;
    while (same < shared && a.bytes[same] == b.bytes[same]) same++;
    spend_bytes(2 * (uint64_t)same);
    return same < shared ? (uint8_t)a.bytes[same] - (uint8_t)b.bytes[same] : (int64_t)a.length - b.length;
}

static int64_t order_of(LangCall *call) {
    Chars left = left_operand(call);
    return compare_chars(left, chars_arg(call, call->count - 1));
}

void native_string_compare(LangCall *call) { call->result.i = order_of(call); }
void native_string_equal(LangCall *call) { call->result.i = order_of(call) == 0; }
void native_string_unequal(LangCall *call) { call->result.i = order_of(call) != 0; }
void native_string_less(LangCall *call) { call->result.i = order_of(call) < 0; }
void native_string_at_most(LangCall *call) { call->result.i = order_of(call) <= 0; }
void native_string_greater(LangCall *call) { call->result.i = order_of(call) > 0; }
void native_string_at_least(LangCall *call) { call->result.i = order_of(call) >= 0; }

typedef bool (*Matcher)(const char *at, Chars wanted);

static bool is_text(const char *at, Chars wanted) { return !memcmp(at, wanted.bytes, wanted.length); }
static bool is_any_of(const char *at, Chars wanted) { return memchr(wanted.bytes, *at, wanted.length); }
static bool is_none_of(const char *at, Chars wanted) { return !is_any_of(at, wanted); }

// A search pays for the characters that it looks at, and not for all that the string has.
static Chars chars_to_search(LangPtr object) {
    int work = work_left;
    work_left = LIMIT_WORK;
    Chars chars = chars_at(object);
    work_left = work;
    return chars;
}

static void find(LangCall *call, Matcher matches, int step) {
    Chars text = chars_to_search(call->self), wanted = chars_arg(call, 0);
    uint32_t length = matches == is_text ? wanted.length : 1;
    call->result.u = UINT64_MAX;
    if (length > text.length) return;
    uint64_t at = call->args[1].u, last = text.length - length;
    if (step < 0 && at > last) at = last;
    for (; at <= last; at += (uint64_t)step) {
        spend(1 + (int)(wanted.length / 8));
        if (!matches(text.bytes + at, wanted)) continue;
        call->result.u = at;
        return;
    }
}

void native_string_find(LangCall *call) { find(call, is_text, 1); }
void native_string_rfind(LangCall *call) { find(call, is_text, -1); }
void native_string_find_first_of(LangCall *call) { find(call, is_any_of, 1); }
void native_string_find_last_of(LangCall *call) { find(call, is_any_of, -1); }
void native_string_find_first_not_of(LangCall *call) { find(call, is_none_of, 1); }
void native_string_find_last_not_of(LangCall *call) { find(call, is_none_of, -1); }

void native_string_part(LangCall *call) {
    Span span = read_span(call->self);
    uint64_t at = call->args[0].u;
    check_position(at, span.size);
    span.data = lang_offset(span.data, (int64_t)at);
    span.size = call->args[1].u < span.size - at ? call->args[1].u : span.size - at;
    memcpy(lang_result(call), &span, sizeof span);
}

void native_number_to_string(LangCall *call) {
    Text text = {0};
    LangType *type = call->types[0];
    add_number(&text, "", -1, (char)(is_real(type) ? 'f' : is_signed(type) ? 'd' : 'u'), call->args[0]);
    start_string(call->result.p, chars_of(&text));
    text_free(&text);
}
