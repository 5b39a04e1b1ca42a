// Values as short text, and the variables that the debugger lists.
#include "lang/run/eval.h"

static void render(Text *out, Type *type, const uint8_t *bytes, int limit);

int lang_render_room = LIMIT_VALUE_TEXT;

static void render_quoted(Text *out, const uint8_t *bytes, uint32_t size, char quote, int limit) {
    text_add_char(out, quote);
    for (uint32_t i = 0; i < size && out->count < limit && (bytes[i] || quote == '\''); i++) {
        uint8_t byte = bytes[i];
        if (byte == '\n')
            text_add(out, "\\n");
        else if (byte == LANG_UNWRITTEN)
            text_add_char(out, '?');
        else if (byte < ' ' || (byte > '~' && quote == '\''))
            text_format(out, "\\x%02x", byte);
        else
            text_add_string_byte(out, (char)byte);
    }
    text_add_char(out, quote);
}

static bool has_size(const Type *type) {
    while (type->kind == TYPE_ARRAY && type->count >= 0) type = type->target;
    return is_class(type) ? type->scope->state == CLASS_COMPLETE : scalar_kind(type);
}

static void render_pointer(Text *out, Type *type, LangPtr p, int limit) {
    const Block *block = live_block(p);
    Type *target = type->target;
    if (!p)
        text_add(out, "nullptr");
    else if (!block)
        text_add(out, "(dangling)");
    else if (target && target->kind == TYPE_CHAR && lang_remaining(p))
        render_quoted(out, lang_peek(p, 1), lang_remaining(p), '"', limit);
    else if (target && target->kind != TYPE_ARRAY && has_size(target) && lang_peek(p, lang_size(target))) {
        text_add(out, "→ ");
        render(out, target, lang_peek(p, lang_size(target)), limit);
    } else
        text_add(out, target && target->kind == TYPE_FUNCTION ? "(function)" : "(pointer)");
}

// A write to one element shows all the others again, and formatting is slow, so recent numbers are remembered.
static void render_number(Text *out, int kind, LangValue value) {
    static struct Formatted {
        uint64_t bits;
        uint8_t kind;
        char text[23];
    } recent[1024];
    struct Formatted *known = &recent[(value.u ^ value.u >> 29) * 0x9E3779B97F4A7C15 >> 54];
    if (*known->text && known->bits == value.u && known->kind == kind) return text_add(out, known->text);
    int start = out->count;
    if (is_real_kind(kind))
        text_format(out, kind == TYPE_FLOAT ? "%.7g" : "%.15g", value.f);
    else if (is_unsigned_kind(kind))
        text_format(out, "%llu", (unsigned long long)value.u);
    else
        text_format(out, "%lld", (long long)value.i);
    *known = (struct Formatted){value.u, (uint8_t)kind, ""};
    if (out->count - start < (int)sizeof known->text)
        memcpy(known->text, out->items + start, (size_t)(out->count - start));
}

static void render_scalar(Text *out, Type *type, const uint8_t *bytes, int limit) {
    enum { ENUMERATORS_SEARCHED = 500 };
    int kind = scalar_kind(type);
    LangValue value = lang_decode(type, bytes);
    const char *name;
    int64_t number;
    if (is_unwritten(kind, bytes)) return text_add_char(out, '?');
    for (int i = 0; i < ENUMERATORS_SEARCHED && lang_enumerator(type, i, &name, &number); i++)
        if (number == value.i) return text_add(out, name);
    if (type->kind == TYPE_MEMBER)
        text_add(out, value.u ? "(member)" : "nullptr");
    else if (kind == TYPE_POINTER)
        render_pointer(out, type, value.p, limit);
    else if (kind == TYPE_BOOL)
        text_add(out, value.u ? "true" : "false");
    else if (type->kind == TYPE_CHAR)
        render_quoted(out, bytes, 1, '\'', limit);
    else if (is_real_kind(kind) && value.f != value.f)
        text_add(out, "nan");
    else
        render_number(out, kind, value);
}

// Ends the string and the brackets that the text from `start` on leaves open.
static void close_cut_text(Text *out, int start) {
    char closers[32];
    int count = 0;
    for (int i = start, end = out->count; i < end && count < COUNT_OF(closers); i++) {
        char c = out->items[i], closer = count ? closers[count - 1] : 0;
        bool is_quoted = closer == '"' || closer == '\'';
        if (c == closer && count)
            count--;
        else if (is_quoted)
            i += c == '\\';
        else if (c && strchr("\"'[{(", c))
            closers[count++] = c == '[' ? ']' : c == '{' ? '}' : c == '(' ? ')' : c;
    }
    while (count) text_add_char(out, closers[--count]);
}

static void render_within(Text *out, Type *type, const uint8_t *bytes, int room) {
    int start = out->count, outer = machine.render_limit, limit = machine.render_limit = start + room;
    render(out, type, bytes, limit);
    machine.render_limit = outer;
    if (out->count < limit) return;
    text_add_char(out, ' ');
    out->count = limit;
    while ((out->items[out->count] & 0xC0) == 0x80) out->count--;
    text_add(out, CUT_MARK);
    close_cut_text(out, start);
}

// A plain struct is shown field by field, so that a long field hides none of those after it.
static int room_for(const Type *type) {
    bool is_struct = is_class(type) && !type->scope->path;
    return is_struct && lang_render_room < LIMIT_STRUCT_TEXT ? LIMIT_STRUCT_TEXT : lang_render_room;
}

static void render_fields(Text *out, Scope *scope, const uint8_t *bytes, int start, int limit) {
    if (scope->base) render_fields(out, scope->base->scope, bytes, start, limit);
    for (int i = 0; i < scope->fields.count && out->count < limit; i++) {
        Symbol *field = scope->fields.items[i];
        if (out->count > start) text_add(out, ", ");
        if (field->name) text_add(out, name_text(field->name)), text_add(out, ": ");
        uint64_t bits = field->bit_width ? extract_bits(field, bytes + field->value) : 0;
        const uint8_t *value = field->bit_width ? (const uint8_t *)&bits : bytes + field->value;
        if (out->count + room_for(field->type) < limit)
            render_within(out, field->type, value, room_for(field->type));
        else
            render(out, field->type, value, limit);
    }
}

static void render_class(Text *out, Type *type, const uint8_t *bytes, int limit) {
    Symbol *show = type->scope->path ? checker.find_member(type->scope, name_of("__show")) : NULL;
    if (show) {
        const LangEntry *entry = show->functions.items[0]->entry;
        entry->native(&(LangCall){.self_type = type->plain, .shown = bytes, .text = out});
    } else if (type->scope->is_closure) {
        text_add(out, "(lambda)");
    } else if (type->scope->path && !type->scope->generic &&
               (type->scope->has_hidden_fields || checker.ability(type, LANG_COPY) != LANG_TRIVIAL)) {
        text_format(out, "(%s)", lang_type_name(type->plain));
    } else {
        text_add_char(out, '{');
        render_fields(out, type->scope, bytes, out->count, limit);
        text_add_char(out, '}');
    }
}

static void render(Text *out, Type *type, const uint8_t *bytes, int limit) {
    // Pointers can form a cycle, and a library's containers start again from lang_render.
    enum { DEEPEST = 6 };
    if (out->count >= limit) return;
    if (machine.render_depth == DEEPEST) return text_add(out, "…");
    machine.render_depth++;
    if (scalar_kind(type))
        render_scalar(out, type, bytes, limit);
    else if (is_class(type))
        render_class(out, type, bytes, limit);
    else if (type->kind != TYPE_ARRAY)
        text_add(out, "(function)");
    else if (type->target->kind == TYPE_CHAR && type->count > 0 && bytes[0] == LANG_UNWRITTEN)
        text_add_char(out, '?');
    else if (type->target->kind == TYPE_CHAR)
        render_quoted(out, bytes, lang_size(type), '"', limit);
    else {
        text_add_char(out, '[');
        for (int i = 0; i < type->count && out->count < limit; i++) {
            if (i) text_add(out, ", ");
            render(out, type->target, bytes + (size_t)i * lang_size(type->target), limit);
        }
        text_add_char(out, ']');
    }
    machine.render_depth--;
}

void lang_render(Text *out, Type *type, const void *bytes) {
    if (machine.render_depth) return render(out, type, bytes, machine.render_limit);
    render_within(out, type, bytes, room_for(type));
}

static uint32_t mix_bytes(uint32_t digest, const uint8_t *bytes, uint32_t size) {
    enum { BYTES_COMPARED = 512 };
    return digest * 31 + (uint32_t)hash_bytes(bytes, size < BYTES_COMPARED ? size : BYTES_COMPARED);
}

// Changes when the bytes do, or those that they point at: a string's characters, a vector's elements.
static uint32_t digest_of(const uint8_t *bytes, uint32_t size) {
    uint32_t digest = mix_bytes(0, bytes, size);
    for (uint32_t at = 0; at + 8 <= size && at < 64; at += 8) {
        LangPtr p;
        memcpy(&p, bytes + at, sizeof p);
        if (lang_remaining(p)) digest = mix_bytes(digest, lang_peek(p, 1), lang_remaining(p));
    }
    return digest;
}

static LangLocal describe_local(Living *living) {
    Variable *variable = living->variable;
    Type *type = lang_bare(variable->type);
    LangPtr address = variable->address;
    if (variable->placement == IS_RESULT) memcpy(&address, living->slot, sizeof address);
    const uint8_t *bytes = address ? lang_peek(address, variable->size) : living->slot + SLOT_HEADER;

    bool is_sized = has_size(type);
    uint32_t size = is_sized ? lang_size(type) : 0;
    if (bytes && variable->kind && (is_reference(variable->type) || is_class(type))) {
        memcpy(&address, bytes, sizeof address);
        // What has no size is shown as the reference that it is.
        if (is_sized)
            bytes = lang_peek(address, size);
        else
            type = variable->type;
    }
    uint32_t digest = bytes ? digest_of(bytes, size) : 0;
    bool changed = !living->serial || digest != living->digest;
    if (!living->serial) living->serial = ++machine.serial;
    living->digest = digest;
    const char *type_name = variable->type_name ? name_text(variable->type_name) : NULL;
    return (LangLocal){name_text(variable->name), type, bytes, living->serial, changed, type_name};
}

int lang_locals(LangLocal *locals, int capacity) {
    int first = machine.living.count, count = 0;
    while (first > machine.user_base && count < capacity) count += machine.living.items[--first].variable->is_visible;
    for (int i = 0; i < count; first++)
        if (machine.living.items[first].variable->is_visible)
            locals[i++] = describe_local(&machine.living.items[first]);
    return count;
}
