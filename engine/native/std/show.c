// How the library's values look in the debugger. The bytes may be anything, so every pointer is only peeked at.
#include "native/std/std.h"

#include <string.h>

// A list is cut off after this many items. lang_render bounds the depth, which ends cycles.
enum { SHOWN_ITEMS = 12 };

static uint64_t word_at(const void *bytes, size_t offset) {
    uint64_t word;
    memcpy(&word, (const char *)bytes + offset, sizeof word);
    return word;
}

static LangPtr pointer_at(LangPtr place) {
    const void *bytes = lang_peek(place, sizeof(LangPtr));
    return bytes ? word_at(bytes, 0) : 0;
}

static bool is_unwritten(LangCall *call) {
    bool unwritten = word_at(call->shown, 0) == UINT64_MAX / 255 * LANG_UNWRITTEN;
    if (unwritten) text_add_char(call->text, '?');
    return unwritten;
}

static void show_bytes(Text *text, LangType *type, const void *bytes) {
    if (bytes)
        lang_render(text, type, bytes);
    else
        text_add_char(text, '?');
}

static void show_at(Text *text, LangType *type, LangPtr place) {
    show_bytes(text, type, lang_peek(place, lang_size(type)));
}

static void show_chars(LangCall *call) {
    if (is_unwritten(call)) return;
    uint64_t size = word_at(call->shown, 8), shown = size < LIMIT_VALUE_TEXT ? size : LIMIT_VALUE_TEXT;
    const char *bytes = size ? lang_peek(word_at(call->shown, 0), size) : "";
    if (!bytes) {
        text_add_char(call->text, '?');
        return;
    }
    text_add_char(call->text, '"');
    for (uint64_t i = 0; i < shown; i++) {
        uint8_t c = (uint8_t)bytes[i];
        if (c == '"' || c == '\\' || c == '\n')
            text_format(call->text, "\\%c", c == '\n' ? 'n' : c);
        else if (c < ' ')
            text_format(call->text, "\\x%02x", c);
        else
            text_add_char(call->text, (char)c);
    }
    text_add(call->text, shown < size ? "…\"" : "\"");
}

// Starts item `index`, and says whether to show it.
static bool begin_item(Text *text, uint64_t index, uint64_t count) {
    if (index >= count) return false;
    if (index) text_add(text, ", ");
    if (index == SHOWN_ITEMS) text_format(text, "… %llu more", (unsigned long long)(count - index));
    return index < SHOWN_ITEMS;
}

enum { IN_BLOCK, IN_PLACE, IN_SLOTS, IN_RING, IN_RING_OF_PAIRS };

static void show_items(LangCall *call) {
    LangType **arguments = call->self_type->items, *type = arguments[0];
    Text *text = call->text;
    if (call->data != IN_PLACE && is_unwritten(call)) return;
    LangPtr at = call->data == IN_PLACE ? 0 : word_at(call->shown, 0);
    uint64_t size = lang_size(type),
             count = call->data == IN_PLACE ? (uint64_t)arguments[1]->number : word_at(call->shown, 8);
    text_add_char(text, call->data == IN_RING_OF_PAIRS ? '{' : '[');
    for (uint64_t i = 0; begin_item(text, i, count); i++) {
        if (call->data >= IN_RING) at = pointer_at(lang_offset(at, NODE_NEXT));
        if (call->data == IN_PLACE)
            show_bytes(text, type, (const char *)call->shown + i * size);
        else if (call->data == IN_BLOCK)
            show_at(text, type, lang_offset(at, (int64_t)(i * size)));
        else if (call->data == IN_SLOTS)
            show_at(text, type, pointer_at(lang_offset(at, (int64_t)(i * sizeof at))));
        else
            show_at(text, type, lang_offset(at, NODE_ELEMENT));
        if (call->data != IN_RING_OF_PAIRS) continue;
        uint64_t align = lang_align(arguments[1]);
        text_add(text, ": ");
        show_at(text, arguments[1], lang_offset(at, (int64_t)(NODE_ELEMENT + (size + align - 1) / align * align)));
    }
    text_add_char(text, call->data == IN_RING_OF_PAIRS ? '}' : ']');
}

static void show_adapted(LangCall *call) { lang_render(call->text, call->self_type->items[1], call->shown); }

static void show_tuple(LangCall *call) {
    const char *separator = "";
    LangField field;
    text_add_char(call->text, '(');
    for (LangType *type = call->self_type; type; type = lang_base(type)) {
        for (int i = 0; lang_field(type, i, &field); i++, separator = ", ") {
            text_add(call->text, separator);
            lang_render(call->text, field.type, (const char *)call->shown + field.offset);
        }
    }
    text_add_char(call->text, ')');
}

static void show_optional(LangCall *call) {
    LangType *type = call->self_type->items[0];
    uint8_t has_value = ((const uint8_t *)call->shown)[lang_size(type)];
    if (has_value == 1)
        lang_render(call->text, type, call->shown);
    else
        text_add(call->text, has_value ? "?" : "nullopt");
}

static void show_pointer(LangCall *call) {
    if (is_unwritten(call)) return;
    LangType *type = call->self_type->items[0];
    LangPtr target = word_at(call->shown, 0);
    text_add(call->text, !target ? "nullptr" : lang_alive(target) ? "→ " : "expired");
    if (!lang_alive(target)) return;
    if (type->kind == TYPE_VOID || type->kind == TYPE_ARRAY)
        text_add(call->text, "…");
    else
        show_at(call->text, type, target);
}

static void show_function(LangCall *call) {
    if (!is_unwritten(call)) text_add(call->text, word_at(call->shown, 0) ? "function" : "empty");
}

static void show_word(LangCall *call) {
    static const char *const words[] = {"stream", "iterator", "generator"};
    text_add(call->text, words[call->data]);
}

#define SHOW(scopes, native, data)                                                                                     \
    { scopes, (const LangEntry[]){{"__show", native, data}}, 1 }

DEFINE_LIBRARY(std_show, SHOW("std::string std::string_view", show_chars, 0),
               SHOW("std::vector std::span std::initializer_list", show_items, IN_BLOCK),
               SHOW("std::array", show_items, IN_PLACE), SHOW("std::deque", show_items, IN_SLOTS),
               SHOW("std::list std::set std::multiset std::unordered_set", show_items, IN_RING),
               SHOW("std::map std::multimap std::unordered_map", show_items, IN_RING_OF_PAIRS),
               SHOW("std::stack std::queue std::priority_queue", show_adapted, 0),
               SHOW("std::pair std::tuple", show_tuple, 0), SHOW("std::optional", show_optional, 0),
               SHOW("std::unique_ptr std::shared_ptr std::weak_ptr std::reference_wrapper", show_pointer, 0),
               SHOW("std::function", show_function, 0),
               SHOW("std::ostream std::istream std::stringstream std::ostringstream std::istringstream", show_word, 0),
               SHOW("std::__node_iterator std::__slot_iterator std::__reversed", show_word, 1),
               SHOW("std::mt19937", show_word, 2));
