#include "lang/model/type.h"

const uint8_t scalar_sizes[] = {0, 1, 1, 1, 1, 2, 2, 4, 4, 8, 8, 8, 8, 4, 8, 8, 0, 8};

Program program;
Checker checker;

static Type *new_type(Type model) {
    Type *type = heap_copy(&model, sizeof model);
    type->serial = ++program.serial;
    type->host = NULL;
    type->name = NULL;
    if (!type->plain) type->plain = type;
    return type;
}

void start_types(void) {
    for (int kind = 0; kind <= TYPE_UNKNOWN; kind++)
        if (kind <= TYPE_NULLPTR || kind >= TYPE_AUTO)
            program.basics[kind] = new_type((Type){.kind = (uint8_t)kind, .is_dependent = kind >= TYPE_AUTO});
}

static uint64_t mix(uint64_t key, uint64_t part) { return (key ^ key >> 29 ^ part) * 0x9E3779B97F4A7C15u + 1; }

static bool same_shape(const Type *a, const Type *b, int item_count) {
    return a->kind == b->kind && a->is_const == b->is_const && a->target == b->target && a->count == b->count &&
           a->number == b->number && a->is_dependent == b->is_dependent &&
           (!item_count || !memcmp((void *)a->items, (void *)b->items, (size_t)item_count * sizeof(Type *)));
}

// The one type with this shape. The model's items are copied.
Type *intern_type(Type model) {
    int item_count = !model.items ? 0 : model.kind == TYPE_ARRAY ? 1 : model.count;
    uint64_t key = mix(mix(mix(model.kind, model.is_const), (uint64_t)model.count), (uint64_t)model.number);
    for (int i = model.target ? -1 : 0; i < item_count; i++) {
        Type *part = i < 0 ? model.target : model.items[i];
        key = mix(key, part->serial);
        model.is_dependent |= part->is_dependent;
        if (part->depth >= model.depth) model.depth = (uint16_t)(part->depth + 1);
    }
    for (Type *known; (known = map_get(&program.types, key)); key++)
        if (same_shape(known, &model, item_count)) return known;
    if (model.depth > LIMIT_SYNTAX_DEPTH)
        stop_at_limit(CODE_DEPTH_LIMIT, NULL, "a type is nested deeper than the nesting limit of %d levels",
                      LIMIT_SYNTAX_DEPTH);
    model.items = item_count ? heap_copy((void *)model.items, (size_t)item_count * sizeof(Type *)) : NULL;
    Type *type = new_type(model);
    map_put(&program.types, key, type);
    return type;
}

Type *new_named_type(LangKind kind, Name name, Scope *parent) {
    Type *type = new_type((Type){.kind = (uint8_t)kind});
    type->scope = new_scope(kind == TYPE_ENUM ? SCOPE_ENUM : SCOPE_CLASS, name, parent);
    type->scope->type = type;
    return type;
}

Type *lang_basic(LangKind kind) { return program.basics[kind]; }

Type *twin_type(Name keyword) {
    static const uint8_t character_kinds[] = {TYPE_INT, TYPE_UCHAR, TYPE_USHORT, TYPE_UINT};
    return intern_type(
        (Type){.kind = keyword == K_LONG ? TYPE_DOUBLE : character_kinds[keyword - K_WCHAR_T], .number = keyword});
}

Type *with_qualifiers(Type *type, int added) {
    int all = qualifiers(type) | added;
    if (all == qualifiers(type) || is_reference(type) || type->kind == TYPE_FUNCTION) return type;
    if (type->kind == TYPE_ARRAY && !type->items) {
        Type *element = with_qualifiers(type->target, added);
        return type->number ? array_with_length(element, type->number) : array_of(element, type->count);
    }
    Type **known = &type->plain->qualified[all - 1];
    if (!*known) {
        *known = new_type(*type->plain);
        (*known)->is_const = all & QUALIFIER_CONST;
        (*known)->is_volatile = all & QUALIFIER_VOLATILE;
    }
    return *known;
}

Type *lang_const(Type *type) { return with_qualifiers(type, QUALIFIER_CONST); }

Type *lang_derive(LangKind kind, Type *target) {
    if (is_reference(target)) {
        if (kind == TYPE_RVALUE_REF) return target;
        target = target->target;
    }
    return intern_type((Type){.kind = (uint8_t)kind, .target = target});
}

Type *pointer_to(Type *type) { return lang_derive(TYPE_POINTER, type); }

static _Noreturn void stop_too_large(void) {
    stop_at_limit(CODE_MEMORY_LIMIT, "Make it smaller.", "this type is over the memory limit of %d MB for one object",
                  LIMIT_OBJECT_BYTES >> 20);
}

// An array has the qualifiers of its elements.
static Type *intern_array(Type *element, int count, int64_t length_key) {
    return intern_type(
        (Type){.kind = TYPE_ARRAY,
               .target = element,
               .count = count,
               .number = length_key,
               .is_const = element->is_const,
               .is_volatile = element->is_volatile,
               .plain = element == element->plain ? NULL : intern_array(element->plain, count, length_key)});
}

Type *array_of(Type *element, int64_t count) {
    if (is_reference(element) || element->kind == TYPE_FUNCTION || element->kind == TYPE_VOID)
        fail(CODE_INVALID_DECLARATION, "an array cannot have elements of type `%s`", lang_type_name(element));
    if (count > LIMIT_OBJECT_BYTES) stop_too_large();
    return intern_array(element, (int)count, 0);
}

Type *array_with_length(Type *element, int64_t length_key) { return intern_array(element, -1, length_key); }

Type *pack_of(Type **items, int count) {
    return intern_type((Type){.kind = TYPE_PACK, .items = items, .count = count});
}

Type *function_type(Function *function) {
    Types types = {0};
    for (int i = 0; i < function->parameters.count; i++) VEC_PUSH(types, function->parameters.items[i].type->plain);
    Type *type = intern_type((Type){.kind = TYPE_FUNCTION,
                                    .target = function->result,
                                    .items = types.items,
                                    .count = types.count,
                                    .number = function->is_variadic | function->is_noexcept * FUNCTION_IS_NOEXCEPT});
    VEC_FREE(types);
    return type;
}

Type *without_noexcept(Type *type) {
    if (type->kind != TYPE_FUNCTION || !(type->number & FUNCTION_IS_NOEXCEPT)) return type;
    Type model = *type;
    model.number &= ~FUNCTION_IS_NOEXCEPT;
    model.plain = NULL;
    return intern_type(model);
}

bool stands_for(Type *type, Type *wanted) { return type == wanted || without_noexcept(type) == wanted; }

// Only how the values travel matters, so that a comparator may be cast between pointer types as C code does.
static bool travels_alike(Type *a, Type *b) {
    return a->plain == b->plain || (scalar_kind(a) && scalar_kind(a) == scalar_kind(b));
}

bool same_signature(Function *function, Type *type) {
    if (!travels_alike(function->result, type->target)) return false;
    if (function->has_open_parameters) return true;
    if (function->parameters.count != type->count) return false;
    for (int i = 0; i < type->count; i++)
        if (!travels_alike(function->parameters.items[i].type, type->items[i])) return false;
    return true;
}

Type *without_reference(Type *type) { return is_reference(type) ? type->target : type; }
Type *lang_bare(Type *type) { return without_reference(type)->plain; }

Type *decayed(Type *type) {
    type = without_reference(type);
    if (type->kind == TYPE_ARRAY) return pointer_to(type->target);
    return type->kind == TYPE_FUNCTION ? pointer_to(type) : type->plain;
}

Type *promoted(Type *type) {
    if (type->kind == TYPE_ENUM) type = type->scope->base;
    return type->kind < TYPE_INT ? BASIC(INT) : type->kind <= TYPE_ULLONG ? program.basics[type->kind] : type->plain;
}

int scalar_kind(const Type *type) {
    if (type->kind < TYPE_NULLPTR) return type->kind;
    if (type->kind == TYPE_ENUM) return type->plain->target->kind;
    return type->kind <= TYPE_RVALUE_REF || type->kind == TYPE_MEMBER ? TYPE_POINTER : TYPE_VOID;
}

bool is_integral(const Type *type) {
    return type->kind == TYPE_ENUM ? !type->scope->is_scoped : type->kind >= TYPE_BOOL && type->kind <= TYPE_ULLONG;
}

bool is_arithmetic(const Type *type) { return is_integral(type) || is_real_kind(type->kind); }

// Nothing is known of a class whose definition was not supported, not even its bases.
static void require_not_passed_over(const Type *type) {
    const Diagnostic *cause =
        type->scope->state != CLASS_COMPLETE ? map_get(&program.postponed_names, type->scope->name) : NULL;
    if (cause) stop_again(cause);
}

static Scope *completed(Type *type) {
    if (type->scope->state != CLASS_COMPLETE) checker.complete_class(type);
    require_not_passed_over(type);
    if (type->scope->state == CLASS_OPEN) blame_postponed();
    if (type->scope->state != CLASS_COMPLETE)
        stop_with_error(CODE_MISSING_DEFINITION, "Define it before this point, or use a pointer to it.",
                        "`%s` is incomplete here", lang_type_name(type->plain));
    return type->scope;
}

uint32_t lang_size(Type *type) {
    if (is_class(type)) return completed(type)->size;
    if (type->is_dependent) fail(CODE_INVALID_DECLARATION, "`auto` needs a value to take its type from");
    if (type->kind == TYPE_ENUM && type->scope->state == CLASS_OPEN) completed(type);
    if (type->kind != TYPE_ARRAY) return scalar_sizes[scalar_kind(type)];
    if (type->number) fail(CODE_UNSUPPORTED, "this use of a variable-length array is not supported here");
    if (type->count < 0) fail(CODE_INVALID_DECLARATION, "the array `%s` needs a size", lang_type_name(type));
    uint64_t size = (uint64_t)type->count * lang_size(type->target);
    if (size > LIMIT_OBJECT_BYTES) stop_too_large();
    return (uint32_t)size;
}

uint32_t lang_align(Type *type) {
    while (type->kind == TYPE_ARRAY) type = type->target;
    return is_class(type) ? completed(type)->align : scalar_kind(type) ? lang_size(type) : 1;
}

uint32_t data_size(Type *type) { return is_class(type) ? completed(type)->data_size : lang_size(type); }
bool lang_is_empty(Type *type) { return is_class(type) && !data_size(type); }

Type *lang_base(Type *type) {
    if (!is_class(type)) return NULL;
    checker.complete_class(type);
    return type->scope->base;
}

Symbol *further_base(Type *type, int index) {
    Scope *scope = type->scope;
    return scope->has_more_bases && index < scope->fields.count && scope->fields.items[index]->is_base
               ? scope->fields.items[index]
               : NULL;
}

Type *direct_base(Type *type, int index) {
    Type *first = lang_base(type);
    Symbol *other = first && index ? further_base(type, index - 1) : NULL;
    return !index ? first : other ? other->type : NULL;
}

int64_t direct_base_offset(Type *type, int index) { return index ? further_base(type, index - 1)->value : 0; }

bool is_hidden_base(const Type *type, int index) { return index < 32 && type->scope->hidden_bases >> index & 1; }

bool derives_publicly(Type *type, Type *base) {
    if (type->plain == base->plain) return true;
    for (int i = 0; spend(1), direct_base(type, i); i++)
        if (!is_hidden_base(type, i) && derives_publicly(direct_base(type, i), base)) return true;
    return false;
}

// The first way from a class to one of its bases. The distance is -1 if there is none.
typedef struct BasePath {
    int distance, offset;
} BasePath;

static BasePath find_base(Type *type, Type *base);

// Several bases may lead to the same class again and again, so the answer is kept.
static BasePath find_among_bases(Type *type, Type *base) {
    uint64_t key = (uint64_t)type->serial << 32 | base->serial;
    const BasePath *known = map_get(&program.base_paths, key);
    if (known) return *known;
    BasePath path = find_base(type->scope->base, base);
    Symbol *other;
    for (int i = 0; path.distance < 0 && (other = further_base(type, i)); i++) {
        path = find_base(other->type, base);
        path.offset += (int)other->value;
    }
    if (path.distance >= 0) path.distance++;
    if (type->scope->state == CLASS_COMPLETE) map_put(&program.base_paths, key, heap_copy(&path, sizeof path));
    return path;
}

static BasePath find_base(Type *type, Type *base) {
    for (int distance = 0; type; type = type->scope->base, distance++, spend(1)) {
        if (type->plain == base) return (BasePath){distance};
        if (!lang_base(type)) {
            if (is_class(type) && !base->scope->path) require_not_passed_over(type);
            break;
        }
        if (!type->scope->has_more_bases) continue;
        BasePath path = find_among_bases(type->plain, base);
        return path.distance < 0 ? (BasePath){-1} : (BasePath){distance + path.distance, path.offset};
    }
    return (BasePath){-1};
}

int base_distance(Type *type, Type *base) {
    if (stands_for(type->plain, base->plain)) return 0;
    return is_class(base) ? find_base(type, base->plain).distance : -1;
}

int64_t base_offset(Type *type, Type *base) {
    return type->plain != base->plain && is_class(base) ? find_base(type, base->plain).offset : 0;
}

Type *member_pointer_to(Type *member, Type *owner, bool is_const_function) {
    return intern_type(
        (Type){.kind = TYPE_MEMBER, .target = member, .items = &owner->plain, .count = 1, .number = is_const_function});
}

bool lang_derives(Type *type, Type *base) { return base_distance(type, base) >= 0; }
bool lang_is(Type *type, const char *name) {
    return type->scope && type->scope->path && !strcmp(type->scope->path, name);
}
bool is_initializer_list(Type *type) { return lang_is(type, "std::initializer_list"); }

bool lang_field(Type *type, int index, LangField *field) {
    if (!is_class(type) || index >= completed(type)->fields.count) return false;
    Symbol *symbol = type->scope->fields.items[index];
    *field = (LangField){symbol->name ? name_text(symbol->name) : "", symbol->type, (uint32_t)symbol->value};
    return true;
}

bool lang_enumerator(Type *type, int index, const char **name, int64_t *value) {
    if (type->kind != TYPE_ENUM || index >= type->scope->fields.count) return false;
    *name = name_text(type->scope->fields.items[index]->name);
    *value = type->scope->fields.items[index]->value;
    return true;
}

Scope *new_scope(ScopeKind kind, Name name, Scope *parent) {
    Scope *scope = NEW(Scope);
    scope->kind = (uint8_t)kind;
    scope->name = name;
    scope->parent = parent;
    scope->is_in_template = parent && parent->is_in_template;
    scope->serial = ++program.serial;
    return scope;
}

bool is_unsigned_kind(int kind) {
    return (1 << TYPE_BOOL | 1 << TYPE_UCHAR | 1 << TYPE_USHORT | 1 << TYPE_UINT | 1 << TYPE_ULONG |
            1 << TYPE_ULLONG) >>
               kind &
           1;
}

Type *lang_array(Type *element, int count) { return array_of(element, count); }

Type *parameter_type(int index) {
    return intern_type((Type){.kind = TYPE_PARAMETER, .number = index, .is_dependent = true});
}
