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

void native_show_chars(LangCall *call) {
    if (is_unwritten(call)) return;
    uint64_t size = word_at(call->shown, 8),
             shown = size < (uint64_t)lang_render_room ? size : (uint64_t)lang_render_room;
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
            text_add_string_byte(call->text, (char)c);
    }
    text_add(call->text, shown < size ? "…\"" : "\"");
}

// Starts item `index`, and says whether to show it.
static bool begin_item(Text *text, uint64_t index, uint64_t count) {
    if (index >= count) return false;
    if (index) text_add(text, ", ");
    bool is_cut = lang_render_room > LIMIT_VALUE_TEXT ? text->count > lang_render_room : index == SHOWN_ITEMS;
    if (is_cut) text_format(text, "… %llu more", (unsigned long long)(count - index));
    return !is_cut;
}

// Shows item `index`. `at` starts as the container's first word, and the function may move it on.
typedef void (*ItemShower)(const LangCall *call, uint64_t index, LangPtr *at);

static void show_items(LangCall *call, const char *brackets, ItemShower show_item) {
    if (is_unwritten(call)) return;
    LangPtr at = word_at(call->shown, 0);
    text_add_char(call->text, brackets[0]);
    for (uint64_t i = 0; begin_item(call->text, i, word_at(call->shown, 8)); i++) show_item(call, i, &at);
    text_add_char(call->text, brackets[1]);
}

static LangType *item_type(const LangCall *call) { return call->self_type->items[0]; }

static void show_in_block(const LangCall *call, uint64_t index, LangPtr *at) {
    (void)index;
    show_at(call->text, item_type(call), *at);
    *at = lang_offset(*at, lang_size(item_type(call)));
}

static void show_in_slot(const LangCall *call, uint64_t index, LangPtr *at) {
    (void)index;
    show_at(call->text, item_type(call), pointer_at(*at));
    *at = lang_offset(*at, sizeof *at);
}

static void show_in_node(const LangCall *call, uint64_t index, LangPtr *at) {
    (void)index;
    *at = pointer_at(lang_offset(*at, NODE_NEXT));
    show_at(call->text, item_type(call), lang_offset(*at, NODE_ELEMENT));
}

static void show_pair_in_node(const LangCall *call, uint64_t index, LangPtr *at) {
    LangType *mapped = call->self_type->items[1];
    uint64_t size = lang_size(item_type(call)), align = lang_align(mapped);
    show_in_node(call, index, at);
    text_add(call->text, ": ");
    show_at(call->text, mapped, lang_offset(*at, (int64_t)(NODE_ELEMENT + (size + align - 1) / align * align)));
}

void native_show_block(LangCall *call) { show_items(call, "[]", show_in_block); }
void native_show_slots(LangCall *call) { show_items(call, "[]", show_in_slot); }
void native_show_ring(LangCall *call) { show_items(call, "[]", show_in_node); }
void native_show_map(LangCall *call) { show_items(call, "{}", show_pair_in_node); }

void native_show_array(LangCall *call) {
    text_add_char(call->text, '[');
    for (uint64_t i = 0; begin_item(call->text, i, (uint64_t)call->self_type->items[1]->number); i++)
        show_bytes(call->text, item_type(call), (const char *)call->shown + i * lang_size(item_type(call)));
    text_add_char(call->text, ']');
}

void native_show_adapted(LangCall *call) { lang_render(call->text, call->self_type->items[1], call->shown); }

void native_show_tuple(LangCall *call) {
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

void native_show_optional(LangCall *call) {
    LangType *type = call->self_type->items[0];
    uint8_t has_value = ((const uint8_t *)call->shown)[lang_size(type)];
    if (has_value == 1)
        lang_render(call->text, type, call->shown);
    else
        text_add(call->text, has_value ? "?" : "nullopt");
}

void native_show_variant(LangCall *call) {
    LangType *alternatives = call->self_type->items[0];
    LangField field;
    lang_field(call->self_type, 1, &field);
    int index = ((const uint8_t *)call->shown)[field.offset];
    if (index >= alternatives->count) return text_add_char(call->text, '?');
    text_format(call->text, "%s ", lang_type_name(alternatives->items[index]));
    lang_render(call->text, alternatives->items[index], call->shown);
}

void native_show_message(LangCall *call) {
    LangType *type = call->self_type;
    LangField field;
    while (!lang_is(type, "std::__explained_error")) type = lang_base(type);
    lang_field(type, 0, &field);
    lang_render(call->text, field.type, (const char *)call->shown + field.offset);
}

void native_show_bitset(LangCall *call) {
    const uint8_t *bytes = call->shown;
    int64_t bit = call->self_type->items[0]->number;
    if (bit > lang_render_room) text_add(call->text, "…"), bit = lang_render_room;
    while (bit-- > 0) text_add_char(call->text, bytes[bit / 8] >> bit % 8 & 1 ? '1' : '0');
}

void native_show_pointer(LangCall *call) {
    LangField pointer;
    lang_field(call->self_type, 0, &pointer);
    call->shown = (const char *)call->shown + pointer.offset;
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

void native_show_function(LangCall *call) {
    if (!is_unwritten(call)) text_add(call->text, word_at(call->shown, 0) ? "function" : "empty");
}

void native_show_any(LangCall *call) { text_add(call->text, word_at(call->shown, 0) ? "any" : "empty"); }
void native_show_stream(LangCall *call) { text_add(call->text, "stream"); }
void native_show_iterator(LangCall *call) { text_add(call->text, "iterator"); }
void native_show_generator(LangCall *call) { text_add(call->text, "generator"); }
void native_show_bit(LangCall *call) { show_at(call->text, lang_basic(TYPE_BOOL), word_at(call->shown, 0)); }
