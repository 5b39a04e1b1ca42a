// The fields and items of a value, for whoever asks about it from outside the program.
#include "lang/run/shadow.h"

enum { DEEPEST = 8 };

LangPart lang_part(Type *type, const void *bytes, const void *owner) {
    return (LangPart){lang_bare(type), bytes, (uintptr_t)owner};
}

static LangPart part_within(LangPart whole, Type *type, uint64_t offset) {
    return (LangPart){type, whole.bytes + offset, whole.object, whole.offset + (uint32_t)offset};
}

static LangPart part_at(Type *type, LangPtr p) {
    bool has_size = is_class(type) ? type->scope->state == CLASS_COMPLETE : scalar_kind(type) || type->count > 0;
    const uint8_t *bytes = has_size ? lang_peek(p, lang_size(type)) : NULL;
    return bytes ? (LangPart){type, bytes, object_of(live_block(p)), (uint32_t)p} : (LangPart){0};
}

static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static LangPart field_of(LangPart whole, const Symbol *field) {
    LangPart part = part_within(whole, field->type, (uint64_t)field->value);
    part.bit_field = field->bit_width ? field : NULL;
    return part;
}

LangPart lang_member(LangPart whole, const char *name) {
    if (whole.bytes && (whole.type->kind == TYPE_POINTER || is_reference(whole.type)))
        whole = part_at(whole.type->target, word_at(whole.bytes));
    for (Type *type = whole.bytes && is_class(whole.type) ? whole.type : NULL; type; type = type->scope->base) {
        for (int i = 0; i < type->scope->fields.count; i++) {
            const Symbol *field = type->scope->fields.items[i];
            LangPart part = field_of(whole, field);
            if (!field->name || field->is_base) part = lang_member(part, name);
            if (!field->name || field->is_base ? part.bytes != NULL : !strcmp(name_text(field->name), name))
                return part;
        }
    }
    return (LangPart){0};
}

int64_t lang_item_count(LangPart whole) {
    if (!whole.bytes) return -1;
    if (whole.type->kind == TYPE_ARRAY) return whole.type->count;
    if (lang_is(whole.type, "std::array")) return whole.type->items[1]->number;
    LangValue size;
    return lang_is(whole.type, "std::vector") && lang_number(lang_member(whole, "__size"), &size) ? size.i : -1;
}

LangPart lang_item(LangPart whole, int64_t index) {
    if (!whole.bytes || index < 0 || index > LIMIT_OBJECT_BYTES) return (LangPart){0};
    if (whole.type->kind != TYPE_POINTER && index >= lang_item_count(whole)) return (LangPart){0};
    if (is_class(whole.type)) whole = lang_member(whole, "__data");
    if (!whole.bytes) return whole;
    Type *item = whole.type->target;
    if (whole.type->kind == TYPE_ARRAY) return part_within(whole, item, (uint64_t)index * lang_size(item));
    LangPtr first = word_at(whole.bytes);
    if (!part_at(item, first).bytes) return (LangPart){0};
    return part_at(item, settle_pointer(lang_offset(first, index * lang_size(item))));
}

LangPart lang_argument(const LangCall *call, int index) {
    Type *type = call->types[index];
    const LangValue *value = &call->args[index];
    return is_class(type) ? part_at(type, value->p) : lang_part(type, value, NULL);
}

const char *lang_parameter_name(const LangCall *call, int index) {
    return name_text(call->site->function->parameters.items[index].name);
}

LangPart lang_global(const char *name) {
    for (const Symbol *symbol = program.global ? program.global->symbols : NULL; symbol; symbol = symbol->next) {
        if (!symbol->name || strcmp(name_text(symbol->name), name) != 0) continue;
        if (symbol->kind == SYMBOL_CONSTANT) return lang_part(symbol->type, &symbol->value, NULL);
        if (symbol->kind == SYMBOL_VARIABLE) return part_at(symbol->variable->type, symbol->variable->address);
    }
    return (LangPart){0};
}

bool lang_is_number(const Type *type) {
    return type->kind == TYPE_ENUM || (type->kind >= TYPE_BOOL && type->kind <= TYPE_DOUBLE);
}

bool lang_is_real(const Type *type) { return is_real_kind(type->kind); }

static bool is_container(Type *type) { return lang_is(type, "std::vector") || lang_is(type, "std::array"); }

// A library's class counts only if it is a plain struct, as a vector of two floats is.
static bool has_open_fields(Type *type) {
    if (!is_class(type) || type->scope->is_union) return false;
    const Symbol *first = type->scope->fields.count ? type->scope->fields.items[0] : NULL;
    return !type->scope->path || !first || !first->name || *name_text(first->name) != '_';
}

static bool may_hold_real(Type *type, int depth) {
    if (depth == DEEPEST) return false;
    if (type->kind == TYPE_ARRAY) return may_hold_real(type->target, depth + 1);
    if (is_container(type)) return may_hold_real(type->items[0], depth + 1);
    if (!has_open_fields(type)) return lang_is_real(type);
    for (int i = 0; i < type->scope->fields.count; i++)
        if (may_hold_real(type->scope->fields.items[i]->type, depth + 1)) return true;
    return type->scope->base && may_hold_real(type->scope->base, depth + 1);
}

bool lang_may_hold_real(Type *type) { return may_hold_real(type, 0); }

bool lang_number(LangPart part, LangValue *value) {
    if (!part.bytes || !lang_is_number(part.type)) return false;
    if (part.bit_field) return value->u = extract_bits(part.bit_field, part.bytes), true;
    *value = lang_decode(part.type, part.bytes);
    return !is_unwritten(scalar_kind(part.type), part.bytes);
}

typedef struct {
    Text *path;
    LangNumberVisitor visit;
    void *context;
} Walk;

static void add_field_name(Text *path, const Symbol *field) {
    if (!path || !field->name || field->is_base) return;
    const char *name = name_text(field->name);
    // The library hides its fields behind two underscores, and keeps a container's items in `__data`.
    if (strcmp(name, "__data") != 0) text_format(path, ".%s", strncmp(name, "__", 2) ? name : name + 2);
}

static bool walk_numbers(const Walk *walk, LangPart part, int depth) {
    if (!part.bytes || depth == DEEPEST) return true;
    if (lang_is_number(part.type)) return walk->visit(part, walk->context);
    int length = walk->path ? walk->path->count : 0;
    int64_t count = lang_item_count(part);
    bool goes_on = true;
    for (int64_t i = 0; goes_on && i < count; i++) {
        LangPart item = lang_item(part, i);
        if (!item.bytes) break;
        if (walk->path) walk->path->count = length, text_format(walk->path, "[%d]", (int)i);
        goes_on = walk_numbers(walk, item, depth + 1);
    }
    if (count >= 0 || !has_open_fields(part.type)) return goes_on;
    const Scope *scope = part.type->scope;
    if (scope->base) goes_on = walk_numbers(walk, part_within(part, scope->base, 0), depth + 1);
    for (int i = 0; goes_on && i < scope->fields.count; i++) {
        if (walk->path) walk->path->count = length;
        add_field_name(walk->path, scope->fields.items[i]);
        goes_on = walk_numbers(walk, field_of(part, scope->fields.items[i]), depth + 1);
    }
    return goes_on;
}

bool lang_each_number(LangPart whole, Text *path, LangNumberVisitor visit, void *context) {
    return walk_numbers(&(Walk){path, visit, context}, whole, 0);
}

void lang_render_number(Text *out, Type *type, LangValue value) {
    float narrow = (float)value.f;
    if (type->kind == TYPE_FLOAT) memcpy(&value, &narrow, sizeof narrow);
    lang_render(out, type, &value);
}

// ---- Names of places

static void add_path_to(Text *out, Type *type, uint32_t offset) {
    while (type->kind == TYPE_ARRAY && lang_size(type->target)) {
        type = type->target;
        text_format(out, "[%u]", offset / lang_size(type));
        offset %= lang_size(type);
    }
    if (!is_class(type)) return;
    for (int i = 0; i < type->scope->fields.count; i++) {
        const Symbol *field = type->scope->fields.items[i];
        if (offset < field->value || offset >= field->value + lang_size(field->type)) continue;
        add_field_name(out, field);
        return add_path_to(out, field->type, offset - (uint32_t)field->value);
    }
    if (type->scope->base) add_path_to(out, type->scope->base, offset);
}

// As the source spells it, as far as the tree remembers. `offset` is that of the number within its block.
static void add_spelling(Text *out, const Node *node, uint32_t offset, int depth) {
    const Node *whole = node->op == N_CALL && node->count && node->function && node->function->is_method
                            ? node->items[0]
                        : node->op == N_FIELD || node->op == N_INDEX || node->op == N_LOAD ? node->operand
                                                                                           : NULL;
    bool is_item = node->op == N_INDEX || (node->op == N_CALL && whole && node->count == 2 && node->category);
    if (whole && depth < DEEPEST) add_spelling(out, whole, is_item ? UINT32_MAX : offset, depth + 1);
    if (is_item && offset != UINT32_MAX && lang_is(whole->type, "std::vector"))
        text_format(out, "[%u]", offset / lang_size(node->type));
    else if (is_item)
        text_add(out, "[…]");
    else if (node->op == N_CALL && node->function && node->function->name >= FIRST_IDENTIFIER)
        text_format(out, "%s%s()", out->count ? "." : "", name_text(node->function->name));
    else if (node->op != N_LOAD && node->op != N_CALL && node->name >= FIRST_IDENTIFIER)
        text_format(out, "%s%s", out->count ? "." : "", name_text(node->name));
}

void lang_describe_place(Text *out, const LangPlace *place) {
    if (place->whole)
        add_path_to(out, place->whole, place->offset);
    else if (place->node && place->node->at.line)
        add_spelling(out, place->node, place->offset, 0);
}
