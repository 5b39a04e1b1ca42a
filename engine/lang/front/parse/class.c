#include "lang/front/parse/class.h"

#include "lang/front/check/compare.h"
#include "lang/front/check/library.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/sight.h"
#include "lang/front/check/special.h"
#include "lang/front/check/virtual.h"
#include "lang/front/gaps/recover.h"
#include "lang/front/parse/declaration.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/instance.h"
#include "lang/model/title.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

static uint32_t aligned(uint32_t offset, uint32_t align) { return (offset + align - 1) / align * align; }

static uint32_t within_packing(const Scope *scope, uint32_t align) {
    return scope->packing && align > scope->packing ? scope->packing : align;
}

// `natural` is the alignment of its type. The attributes may ask for less or more, and `#pragma pack` has the last
// word.
static uint32_t field_alignment(const Scope *scope, uint32_t natural, const Attributes *attributes) {
    uint32_t align = scope->is_packed || attributes->is_packed ? 1 : natural;
    return within_packing(scope, attributes->align > align ? attributes->align : align);
}

static Symbol *add_aligned_field(Scope *scope, Name name, Type *type, uint32_t align) {
    if (type->kind == TYPE_VOID) fail(CODE_INVALID_DECLARATION, "a field cannot be `void`");
    uint32_t size = lang_size(type), offset = scope->is_union ? 0 : aligned(scope->data_size, align);
    Symbol *field = declare_symbol(scope, name, SYMBOL_FIELD, type);
    field->value = offset;
    scope->spare_bits = 0;
    if (offset + size > scope->data_size) scope->data_size = offset + size;
    if (align > scope->align) scope->align = align;
    // Recursion over a value's parts is bounded by the depth of its type.
    if (!scalar_kind(type) && type->depth >= scope->type->depth) scope->type->depth = (uint16_t)(type->depth + 1);
    if (scope->data_size > LIMIT_OBJECT_BYTES) array_of(BASIC(CHAR), scope->data_size);
    scope->has_hidden_fields |= field->access != ACCESS_PUBLIC;
    VEC_PUSH(scope->fields, field);
    return field;
}

Symbol *add_field(Scope *scope, Name name, Type *type) {
    return add_aligned_field(scope, name, type, field_alignment(scope, lang_align(type), &(Attributes){0}));
}

// An empty base or `[[no_unique_address]]` field takes no room.
static Symbol *add_empty_field(Scope *scope, Name name, Type *type) {
    uint32_t size = scope->data_size;
    Symbol *field = add_field(scope, name, type);
    scope->data_size = size;
    field->value = 0;
    return field;
}

// It takes the next free bits, unless those would straddle two units of its type, which only packing allows. One with
// no name is only padding.
static Symbol *add_bit_field(Scope *scope, Name name, Type *type, int64_t width, Attributes *attributes) {
    parse_attributes(attributes);
    bool is_packed = scope->is_packed || scope->packing || attributes->is_packed;
    uint32_t unit = 8 * lang_size(type), used = scope->data_size,
             bit = scope->is_union ? 0 : 8 * used - scope->spare_bits;
    if ((!is_integral(type) && type->kind != TYPE_ENUM) || width < !!name || width > unit)
        fail(CODE_INVALID_DECLARATION,
             "a bit-field needs an integer type, and a width from 1 to the number of bits in that type");
    if (!width || (!is_packed && bit % unit + width > unit)) bit = aligned(bit, unit);
    if (attributes->align) bit = aligned(bit, 8 * within_packing(scope, attributes->align));
    if (is_packed) unit = 8;
    if (bit % unit + width > 64) fail_unsupported("a packed bit-field that spans nine bytes is", NULL);
    uint32_t align = field_alignment(scope, lang_align(type), attributes);
    // Here gcc lets the pragma overrule the attribute.
    if (scope->packing && within_packing(scope, lang_align(type)) > align)
        align = within_packing(scope, lang_align(type));
    Symbol *field = name ? add_aligned_field(scope, name, type, align) : NULL;
    uint32_t end = bit + (uint32_t)width;
    scope->data_size = (end + 7) / 8 > used ? (end + 7) / 8 : used;
    scope->spare_bits = (uint8_t)(-end % 8);
    if (field)
        field->value = bit / unit * unit / 8, field->bit_offset = (uint8_t)(bit % unit),
        field->bit_width = (uint8_t)width;
    return field;
}

// A derived class may use the padding at the end of any base but a plain C struct.
void finish_layout(Scope *scope) {
    if (scope->align < scope->least_align) scope->align = scope->least_align;
    if (!scope->align) scope->align = 1;
    bool is_plain = !scope->base && !scope->is_dynamic && !scope->has_hidden_fields &&
                    !find_declared(scope, NAME_CONSTRUCTOR) && !find_declared(scope, NAME_DESTRUCTOR);
    for (int i = 0; i < scope->fields.count; i++) is_plain &= !scope->fields.items[i]->initializer;
    scope->size = scope->data_size ? aligned(scope->data_size, scope->align) : scope->align;
    // gcc gives an empty struct no room in C.
    if (!scope->data_size && dialect() == DIALECT_C) scope->size = 0;
    if (is_plain && scope->data_size) scope->data_size = scope->size;
    scope->state = CLASS_COMPLETE;
}

// A comma ends it only if another declarator follows; others are inside template arguments.
void skip_member_initializer(void) {
    for (;; advance()) {
        reader.token = find_outside_brackets(reader.token, P_COMMA, P_SEMICOLON);
        if (!at(P_COMMA)) return;
        Token *name = reader.token + 1;
        while (name->id == P_STAR || name->id == P_AMP) name++;
        Name after = is_identifier(name) ? name[1].id : T_END;
        if (after == P_ASSIGN || after == P_SEMICOLON || after == P_LBRACE || after == P_LBRACKET || after == P_COLON)
            return;
        if (after == P_COMMA && !as_type_symbol(find_unqualified(name->id, true))) return;
    }
}

// NULL for a bit-field that is only padding.
static Symbol *place_field(const Specifiers *specifiers, const Declarator *declarator) {
    Attributes attributes = specifiers->attributes;
    attributes.is_packed |= declarator->attributes.is_packed;
    if (declarator->attributes.align > attributes.align) attributes.align = declarator->attributes.align;
    Type *type = declarator->type;
    // A struct may end in an array whose length only its allocation decides.
    if (type->kind == TYPE_ARRAY && type->count < 0 && at(P_SEMICOLON)) type = array_of(type->target, 0);
    if (take(P_COLON)) return add_bit_field(reader.scope, declarator->name, type, parse_constant(), &attributes);
    if (attributes.may_share_address && lang_is_empty(type))
        return add_empty_field(reader.scope, declarator->name, type);
    uint32_t natural = alias_alignment(specifiers, declarator);
    uint32_t align = field_alignment(reader.scope, natural ? natural : lang_align(type), &attributes);
    return add_aligned_field(reader.scope, declarator->name, type, align);
}

// field = declarator ("=" clause | braces)?. The initialiser is a function of its own, which constructors call.
void declare_field(Specifiers *specifiers, Declarator *declarator) {
    if (reader.scope->state != CLASS_OPEN || declarator->qualifier)
        fail(CODE_INVALID_DECLARATION, "a field cannot be declared here");
    Symbol *field = place_field(specifiers, declarator);
    if (!field) return;
    field->is_mutable = specifiers->is_mutable;
    if (!at(P_ASSIGN) && !at(P_LBRACE)) return;
    Function *function = field->initializer = new_function(NAME_CONSTRUCTOR, BASIC(VOID));
    function->field = field;
    function->scope = reader.scope;
    function->owner = reader.scope->type;
    function->is_method = function->is_constexpr = true;
    function->body_at = reader.token;
    skip_member_initializer();
    defer_body(function);
}

// Whether it has no data, and making or destroying it does nothing, so that it does not matter who does that, or when.
static bool is_interface(Type *type) {
    Symbol *destructor = find_declared(type->scope, NAME_DESTRUCTOR);
    const Token *body = destructor ? destructor->functions.items[0]->body_at : NULL;
    bool is_inert = !destructor || destructor->functions.items[0]->is_defaulted || (body && body[1].id == P_RBRACE);
    declare_specials(type);
    if (!is_inert || type->scope->fields.count || type->scope->specials[LANG_CONSTRUCT]) return false;
    return lang_ability(type, LANG_CONSTRUCT) && (!type->scope->base || is_interface(type->scope->base));
}

// A virtual base is an ordinary one here. Nothing can tell, as long as it is an interface that is inherited once.
static void note_virtual_bases(Scope *scope, Type *base, bool is_virtual) {
    Types inherited = base->scope->virtual_bases;
    for (int i = is_virtual ? -1 : 0; i < inherited.count; i++) {
        Type *shared = i < 0 ? base : inherited.items[i];
        bool is_repeated = false;
        for (int j = 0; j < scope->virtual_bases.count; j++)
            spend(1), is_repeated |= scope->virtual_bases.items[j] == shared;
        if (is_repeated || !is_interface(shared))
            fail(CODE_UNSUPPORTED,
                 "virtual bases are not supported here, apart from an interface that is inherited once");
        VEC_PUSH(scope->virtual_bases, shared);
    }
}

// base = ("virtual" | access)* type
static void parse_base(void *context) {
    Scope *scope = context;
    int access = reader.access, index = !!scope->base + scope->fields.count;
    bool is_virtual = take(K_VIRTUAL);
    while (reader.token->id >= K_PUBLIC && reader.token->id <= K_PRIVATE) access = (int)(advance()->id - K_PUBLIC);
    is_virtual |= take(K_VIRTUAL);
    if (access != ACCESS_PUBLIC && dialect() != DIALECT_LIBRARY && index < 32) scope->hidden_bases |= 1U << index;
    Token *start = reader.token;
    Type *base = parse_type()->plain;
    stand_at(start);
    if (!is_class(base))
        fail(CODE_INVALID_DECLARATION, "`%s` is not a class, so it cannot be a base", lang_type_name(base));
    lang_size(base);
    note_virtual_bases(scope, base, is_virtual);
    bool is_dependent = dialect() == DIALECT_CPP && is_dependent_text(start, reader.token);
    if (base->depth >= scope->type->depth) scope->type->depth = (uint16_t)(base->depth + 1);
    if (!scope->base) {
        scope->data_size = data_size(base);
        scope->align = within_packing(scope, lang_align(base));
        scope->base = base;
        scope->has_dependent_base = is_dependent;
    } else {
        uint8_t usual_access = reader.access;
        reader.access = ACCESS_PUBLIC;
        Symbol *field = (lang_is_empty(base) ? add_empty_field : add_field)(scope, 0, base);
        reader.access = usual_access;
        field->is_base = scope->has_more_bases = true;
        field->is_dependent_base = is_dependent;
        if (!lang_is_empty(base)) scope->data_size = (uint32_t)field->value + data_size(base);
    }
    if (base->scope->is_dynamic && !scope->is_dynamic) {
        scope->is_dynamic = true;
        scope->vtable_offset = base == scope->base ? base->scope->vtable_offset : UINT32_MAX;
    }
}

// A class that has virtual functions shares the place that says what it is with its first base, or else has its own.
static void make_room_for_stamp(Scope *scope, Token *opener) {
    bool has_own = scope->is_dynamic && scope->vtable_offset == UINT32_MAX;
    for (Token *token = opener + 1; !scope->is_dynamic && !has_own && token->id != P_RBRACE && token->id != T_END;
         token = after_brackets(token))
        has_own = token->id == K_VIRTUAL;
    if (!has_own) return;
    scope->is_dynamic = true;
    scope->vtable_offset = aligned(scope->data_size, sizeof(LangPtr));
    scope->data_size = scope->vtable_offset + sizeof(LangPtr);
    if (scope->align < sizeof(LangPtr)) scope->align = within_packing(scope, sizeof(LangPtr));
}

// `attributes` are those after the keyword. More may follow the body.
static void note_layout(Scope *scope, Name keyword, Attributes attributes) {
    Token *opener = find_outside_brackets(reader.token, P_LBRACE, P_SEMICOLON);
    if (opener->id == P_LBRACE && dialect() != DIALECT_LIBRARY) {
        peek_attributes_after(opener, &attributes);
        scope->packing = (uint8_t)opener->integer;
    }
    scope->is_union = keyword == K_UNION;
    scope->is_packed = attributes.is_packed;
    scope->least_align = attributes.align;
}

// The attributes of a template may depend on its arguments.
static void note_instance_layout(Scope *scope, Token *keyword) {
    Token *definition = reader.token;
    Attributes attributes = {0};
    reader.token = keyword + 1;
    parse_attributes(&attributes);
    reader.token = definition;
    note_layout(scope, keyword->id, attributes);
}

// class-body = "final"? base? "{" (access ":" | declaration)* "}"
static void parse_class_body(Scope *scope, Access access) {
    Scope *outer = reader.scope;
    uint8_t outer_access = reader.access;
    int first_deferred = program.deferred.count;
    scope->state = CLASS_OPEN;
    reader.access = ACCESS_PUBLIC;
    declare_symbol(scope, scope->name, SYMBOL_TYPE, scope->type);
    if (dialect() == DIALECT_LIBRARY) declare_symbol(scope, name_of("Self"), SYMBOL_TYPE, scope->type);
    reader.scope = scope;
    reader.access = access;
    take_word("final");
    if (take(P_COLON))
        parse_list(P_LBRACE, parse_base, scope);
    else
        need(P_LBRACE);
    after_brackets(reader.token - 1);
    make_room_for_stamp(scope, reader.token - 1);
    reader.open_classes++;
    while (!take(P_RBRACE)) {
        if (reader.token->id < K_PUBLIC || reader.token->id > K_PRIVATE)
            parse_recovering(parse_declaration);
        else
            reader.access = (uint8_t)(advance()->id - K_PUBLIC), need(P_COLON);
    }
    if (scope->type->depth > LIMIT_SYNTAX_DEPTH)
        stop_at_limit(CODE_DEPTH_LIMIT, NULL, "a type is nested deeper than the nesting limit of %d levels",
                      LIMIT_SYNTAX_DEPTH);
    if (scope->defaulted_ordering) declare_implicit_equality(scope);
    finish_layout(scope);
    reader.scope = outer;
    reader.access = outer_access;
    if (--reader.open_classes) return;
    for (int i = first_deferred; i < program.deferred.count; i++) check_body(program.deferred.items[i]);
    program.deferred.count = first_deferred;
}

// C has no bases, so there a colon belongs to a `_Generic` or a bit-field.
static bool is_colon_of_c(const Token *token) {
    return token->id == P_COLON && token->unit && sources.files[token->unit - 1].is_c;
}

static bool starts_class_body(const Token *token) {
    return token->id == P_LBRACE || (token->id == P_COLON && !is_colon_of_c(token)) ||
           (is_identifier(token) && !strcmp(name_text(token->id), "final") && token[1].id != P_SEMICOLON);
}

// A library's class is read when its members or its size are first needed.
void complete_class(Type *type) {
    Scope *scope = type->scope;
    if (scope->state != CLASS_DECLARED || type->is_dependent) return;
    Token *definition = scope->generic ? bind_class_instance(scope) : scope->definition;
    if (!definition || !starts_class_body(definition) || scope->state != CLASS_DECLARED) return;
    Context saved = enter_context(scope, definition);
    Template *chosen = scope->generic && scope->is_in_template ? scope->parent->generic : NULL;
    if (chosen) enter_instance();
    Token *keyword = scope->generic ? scope->parent->generic->keyword : NULL;
    if (keyword) note_instance_layout(scope, keyword);
    parse_class_body(scope, chosen && chosen->is_user && keyword->id == K_CLASS ? ACCESS_PRIVATE : ACCESS_PUBLIC);
    if (chosen) define_members_outside(scope), program.template_depth--;
    leave_context(&saved);
}

Name tag_name(Name name) { return name_of(format_string("tag %s", name_text(name))); }

bool is_tag(const Symbol *symbol) {
    return symbol && symbol->kind == SYMBOL_TYPE && symbol->type->scope && symbol->type->scope->name == symbol->name;
}

// The name under which the tag here is declared, or is to be.
static Name key_of_tag(Scope *home, bool declares) {
    Name name = reader.token->id;
    if (dialect() != DIALECT_C) return name;
    if (!declares && find_unqualified(tag_name(name), true)) return tag_name(name);
    // In a block, a tag must not hide a variable or a function either.
    bool is_local = declares && home->kind == SCOPE_BLOCK;
    Symbol *plain =
        declares && !is_local ? as_type_symbol(find_declared(home, name)) : find_unqualified(name, !is_local);
    if (is_local && is_tag(as_type_symbol(find_declared(home, name)))) return name;
    return plain && !is_tag(plain) && !plain->owner->path ? tag_name(name) : name;
}

// The class or enum that a head declares, defines or just refers to.
static Type *find_or_declare(LangKind kind, bool (*starts_body)(const Token *)) {
    Scope *home = reader.scope;
    while (dialect() == DIALECT_C && home->kind == SCOPE_CLASS) home = home->parent;
    Token *name = is_identifier(reader.token) ? reader.token : NULL;
    if (!name && !starts_body(reader.token)) fail_expected("a name or `{`");
    if (!name) return new_named_type(kind, 0, home);
    stand_at(name);
    Type *type;
    bool declares = starts_body(name + 1) || name[1].id == P_SEMICOLON || name[1].id == T_END;
    Name key = key_of_tag(home, declares);
    if (declares) {
        advance();
        note_name(home, key);
        Symbol *symbol = as_type_symbol(find_declared(home, key));
        type = symbol && symbol->kind == SYMBOL_TYPE && symbol->owner == home ? symbol->type : NULL;
        if (type && type->scope && is_foreign(symbol) && starts_body(name + 1) && type->scope->state != CLASS_DECLARED)
            type = NULL;
    } else if (key != name->id) {
        advance();
        Symbol *symbol = find_unqualified(key, true);
        type = symbol ? symbol->type : NULL;
    } else {
        Path path = parse_path(NULL, true);
        if (!(type = path.type) && path.qualifier) fail_unknown(path.qualifier, path.name);
        while (home->kind == SCOPE_CLASS) home = home->parent;
    }
    if (type && (type->kind != kind || type->is_const))
        fail(CODE_REDECLARED, "`%s` is already declared as another kind of type", name_text(name->id));
    if (type) return type;
    type = new_named_type(kind, name->id, home);
    declare_symbol(home, key, SYMBOL_TYPE, type);
    if (belongs_to_library()) attach_library(type->scope, home);
    return type;
}

static void refuse_redefinition(Scope *scope) {
    if (scope->state != CLASS_DECLARED || scope->definition || scope->generic || (scope->path && !belongs_to_library()))
        fail(CODE_REDECLARED, "`%s` is defined twice", scope_title(scope));
}

// class = ("struct" | "class" | "union") path? class-body?
Type *parse_class(void) {
    Name keyword = advance()->id;
    Attributes attributes = {0};
    parse_attributes(&attributes);
    Type *type = find_or_declare(TYPE_CLASS, starts_class_body);
    Scope *scope = type->scope;
    if (!starts_class_body(reader.token)) return type;
    refuse_redefinition(scope);
    note_layout(scope, keyword, attributes);
    if (belongs_to_library()) {
        scope->definition = reader.token;
        reader.token = after_brackets(find_outside_brackets(reader.token, P_LBRACE, T_END));
    } else {
        parse_class_body(scope, keyword == K_CLASS ? ACCESS_PRIVATE : ACCESS_PUBLIC);
        if (at(P_LBRACKET)) parse_attributes(&attributes);
    }
    return type;
}

static bool starts_enum_body(const Token *token) {
    return token->id == P_LBRACE || (token->id == P_COLON && !is_colon_of_c(token));
}

// enumerator = name attributes ("=" constant)?. Inside the list it is a plain integer.
static Symbol *parse_enumerator(Type *type, bool is_fixed, int64_t value) {
    Token *name = reader.token;
    need_identifier();
    parse_attributes(NULL);
    if (take(P_ASSIGN)) value = parse_constant();
    stand_at(name);
    if (is_fixed && (int64_t)convert_scalar(TYPE_LONG, type->target->kind, (uint64_t)value) != value)
        fail(CODE_INVALID_DECLARATION, "%lld does not fit in `%s`", (long long)value, lang_type_name(type->target));
    Type *fitting = value == (int32_t)value ? BASIC(INT) : BASIC(LONG);
    Symbol *symbol = declare_symbol(type->scope, name->id, SYMBOL_CONSTANT, is_fixed ? type->target : fitting);
    symbol->value = value;
    return symbol;
}

// As gcc does, for an enum that names none: unsigned unless a value is negative, and no wider than its values need.
static void choose_underlying_type(Type *type) {
    static const LangKind narrow_kinds[][2] = {{TYPE_USHORT, TYPE_SHORT}, {TYPE_UCHAR, TYPE_SCHAR}};
    Scope *scope = type->scope;
    int64_t lowest = 0, highest = 0;
    for (int i = 0; i < scope->fields.count; i++) {
        int64_t value = scope->fields.items[i]->value;
        if (value < lowest) lowest = value;
        if (value > highest) highest = value;
    }
    bool fits_int = lowest >= INT32_MIN && highest <= INT32_MAX;
    if (lowest < 0)
        type->target = fits_int ? BASIC(INT) : BASIC(LONG);
    else
        type->target = highest <= UINT32_MAX ? BASIC(UINT) : BASIC(ULONG);
    scope->base = fits_int ? BASIC(INT) : type->target;
    for (int i = 0; scope->is_packed && i < COUNT_OF(narrow_kinds); i++) {
        int kind = narrow_kinds[i][lowest < 0];
        if ((int64_t)convert_scalar(TYPE_LONG, kind, (uint64_t)lowest) == lowest &&
            (int64_t)convert_scalar(TYPE_LONG, kind, (uint64_t)highest) == highest)
            type->target = program.basics[kind];
    }
}

// enumerators = "{" enumerator,* "}"
static void parse_enumerators(Type *type, bool is_fixed) {
    Scope *scope = type->scope, *outer = reader.scope;
    reader.scope = scope;
    for (int64_t next = 0; !at(P_RBRACE);) {
        Symbol *symbol = parse_enumerator(type, is_fixed, next);
        next = (int64_t)((uint64_t)symbol->value + 1);
        VEC_PUSH(scope->fields, symbol);
        if (!scope->is_scoped) bind_symbol(scope->parent, symbol);
        if (!take(P_COMMA)) break;
    }
    need(P_RBRACE);
    reader.scope = outer;
    scope->state = CLASS_COMPLETE;
    for (int i = 0; i < scope->fields.count; i++) scope->fields.items[i]->type = type;
    if (!is_fixed) choose_underlying_type(type);
}

// enum = "enum" ("class" | "struct")? name? (":" type)? enumerators?
Type *parse_enum(void) {
    advance();
    bool is_scoped = take(K_CLASS) || take(K_STRUCT), is_fixed = is_scoped;
    Attributes attributes = {0};
    parse_attributes(&attributes);
    Type *type = find_or_declare(TYPE_ENUM, starts_enum_body);
    bool is_new = !type->target;
    if (is_new) type->target = type->scope->base = BASIC(INT), type->scope->is_scoped = is_scoped;
    if (!is_colon_of_c(reader.token) && take(P_COLON)) {
        Type *underlying = parse_type()->plain;
        if (!is_integral(underlying) || underlying->kind == TYPE_ENUM)
            fail(CODE_INVALID_DECLARATION, "an enum's underlying type must be an integer type");
        if (!is_new && underlying != type->target)
            fail(CODE_INVALID_DECLARATION, "`%s` was declared with another underlying type", lang_type_name(type));
        type->target = type->scope->base = underlying;
        is_fixed = true;
    }
    if (!take(P_LBRACE)) return type;
    refuse_redefinition(type->scope);
    peek_attributes_after(reader.token - 1, &attributes);
    type->scope->is_packed = attributes.is_packed;
    type->scope->state = CLASS_OPEN;
    // The size of an enum that was declared before may be in use already.
    parse_enumerators(type, is_fixed || !is_new);
    if (at(P_LBRACKET)) parse_attributes(&attributes);
    return type;
}
