#include "lang/front/parse/type.h"

#include "base/text.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/throwing.h"
#include "lang/front/parse/bounds.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/lookahead.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/template/constraint.h"
#include "lang/front/template/grammar.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

Type *long_double_type(void) {
    if (dialect() == DIALECT_LIBRARY) return BASIC(DOUBLE);
    // A specialisation for it says nothing about whether the program uses it.
    if (!reader.is_pattern && !reader.is_specialization)
        warn(CODE_UNSUPPORTED, "Use `double`.", "`long double` is not supported here, and is computed as `double`");
    return twin_type(K_LONG);
}

uint32_t alias_alignment(const Specifiers *specifiers, const Declarator *declarator) {
    Type *type = declarator->type;
    while (type != specifiers->type && type->kind == TYPE_ARRAY) type = type->target;
    return type == specifiers->type ? specifiers->alias_align : 0;
}

void refuse_extended_type(void) {
    const char *word = name_text(reader.token->id);
    if (*word == '_' &&
        is_listed("_Atomic _Complex __complex__ __int128 __int128_t __uint128_t __float128 _Float*", word))
        fail_unsupported(format_string("`%s` is", word), NULL);
}

static Type *basic_type(const int *words) {
    bool is_unsigned = words[K_UNSIGNED - K_VOID];
    int longs = words[K_LONG - K_VOID], kind = longs > 1 ? TYPE_LLONG : longs ? TYPE_LONG : TYPE_INT, bases = 0;
    for (Name word = K_VOID; word <= K_DOUBLE; word++)
        bases += word == K_SHORT || word == K_LONG ? 0 : words[word - K_VOID];
    if (bases > 1 || longs > 2) fail(CODE_INVALID_DECLARATION, "these type keywords cannot be combined");
    if (words[0]) return BASIC(VOID);
    if (words[K_BOOL - K_VOID]) return BASIC(BOOL);
    if (words[K_FLOAT - K_VOID]) return BASIC(FLOAT);
    if (words[K_DOUBLE - K_VOID]) return longs ? long_double_type() : BASIC(DOUBLE);
    if (words[K_CHAR - K_VOID])
        return is_unsigned ? BASIC(UCHAR) : words[K_SIGNED - K_VOID] ? BASIC(SCHAR) : BASIC(CHAR);
    return program.basics[(words[K_SHORT - K_VOID] ? TYPE_SHORT : kind) + is_unsigned];
}

// In a function's parameters, each `auto` is a template parameter.
static Type *auto_type(void) {
    if (!reader.in_lambda_parameters) return BASIC(AUTO);
    if (!reader.arguments) return parameter_type(reader.auto_count++);
    if (reader.auto_count == reader.arguments->count) return BASIC(AUTO);
    Type *type = reader.arguments->items[reader.auto_count];
    if (type->kind != TYPE_PACK) return reader.auto_count++, type;
    return reader.pack_index >= 0 && reader.pack_index < type->count ? type->items[reader.pack_index] : BASIC(AUTO);
}

// Only an instance can tell, so a pattern is not explicit.
static bool parse_explicit_condition(void) {
    Token *end = after_brackets(advance());
    bool holds = !reader.is_pattern && parse_constant();
    reader.token = end;
    return holds;
}

static bool take_flag(Specifiers *specifiers, int *written_qualifiers) {
    switch (reader.token->id) {
    case K_CONST: *written_qualifiers |= QUALIFIER_CONST; break;
    case K_CONSTEVAL:
    case K_CONSTEXPR: specifiers->is_constexpr = true; break;
    case K_STATIC: specifiers->is_static = true; break;
    case K_EXTERN: specifiers->is_extern = true; break;
    case K_INLINE: specifiers->is_inline = true; break;
    case K_MUTABLE: specifiers->is_mutable = true; break;
    case K_EXPLICIT:
        advance();
        specifiers->is_explicit = !at(P_LPAREN) || parse_explicit_condition();
        return true;
    case K_FRIEND: specifiers->is_friend = true; break;
    case K_TYPEDEF: specifiers->is_typedef = true; break;
    case K_VOLATILE: *written_qualifiers |= QUALIFIER_VOLATILE; break;
    case K_CONSTINIT:
    case K_REGISTER:
    case K_TYPENAME: break;
    case K_VIRTUAL: specifiers->is_virtual = true; break;
    case K_THREAD_LOCAL:
        specifiers->is_thread_local = true;
        specifiers->is_static |= reader.scope->kind == SCOPE_BLOCK;
        break;
    default: return false;
    }
    return advance();
}

// specifiers = (storage-class | "const" | basic-type | "auto" | class | enum | type-name)+. False if there are none.
bool parse_specifiers(Specifiers *specifiers) {
    Token *start = reader.token;
    int words[K_UNSIGNED - K_VOID + 1] = {0};
    int written_qualifiers = 0;
    bool is_basic = false, is_member = reader.starts_member == start;
    Type *type = NULL;
    for (;;) {
        parse_attributes(&specifiers->attributes);
        refuse_extended_type();
        if (take_flag(specifiers, &written_qualifiers)) continue;
        if (!type && !is_basic) take_concept_before_auto();
        if (type) break;
        if (reader.token->id >= K_VOID && reader.token->id <= K_UNSIGNED) {
            words[advance()->id - K_VOID]++;
            is_basic = true;
            continue;
        }
        if (is_basic) break;
        if (is_member) reader.starts_member = reader.token;
        if (take(K_AUTO))
            type = auto_type();
        else if (reader.token->id >= K_WCHAR_T && reader.token->id <= K_CHAR32_T)
            type = twin_type(advance()->id);
        else if (at(K_STRUCT) || at(K_CLASS) || at(K_UNION))
            type = parse_class();
        else if (at(K_ENUM))
            type = parse_enum();
        else if ((type = try_type_name()))
            specifiers->type_name = reader.token[-1].id, specifiers->alias_align = reader.alias_align;
        else
            break;
    }
    if (is_basic) stand_at(start), type = basic_type(words);
    specifiers->type = type ? with_qualifiers(type, written_qualifiers) : NULL;
    return reader.token != start;
}

// pointers = (path "::" "*" | "*" "const"? | "&" | "&&")*
Type *parse_pointers(Type *type) {
    for (;;) {
        if (type->kind == TYPE_VOID && (at(P_AMP) || at(P_AND)) && dialect() != DIALECT_LIBRARY)
            fail(CODE_INVALID_DECLARATION, "a reference cannot refer to `void`");
        if (starts_member_pointer(reader.token)) {
            Type *owner = parse_path(NULL, true).type;
            if (!owner) fail_expected("a class");
            reader.token += 2;
            type = member_pointer_to(type, owner, type->kind == TYPE_FUNCTION && reader.was_const_function);
        } else if (take(P_STAR))
            type = pointer_to(type);
        else if (take(P_AMP))
            type = lang_derive(TYPE_LVALUE_REF, type);
        else if (take(P_AND))
            type = lang_derive(TYPE_RVALUE_REF, type);
        else if (take(K_CONST))
            type = lang_const(type);
        else if (take(K_VOLATILE))
            type = with_qualifiers(type, QUALIFIER_VOLATILE);
        else if (at(P_LBRACKET) && reader.token[1].id == P_LBRACKET)
            parse_attributes(NULL);
        else if (!take_word("__restrict"))
            return type;
    }
}

static _Noreturn void fail_no_type(void) {
    if (!is_identifier(reader.token) && !at(P_SCOPE)) fail_expected("a type");
    Path path = parse_path(NULL, false);
    if (!path.symbol) fail_unknown(path.qualifier, path.name);
    fail(CODE_TYPE_MISMATCH,
         path.symbol->kind == SYMBOL_TEMPLATE ? "`%s` needs template arguments" : "`%s` is not a type",
         member_title(path.name));
}

// As in C's `int add(a, b) int a, b; {`.
static bool is_old_style_list(void) {
    if (dialect() != DIALECT_C || reader.token[-1].id != P_LPAREN) return false;
    Name after = after_brackets(reader.token - 1)->id;
    return is_identifier(reader.token) && (reader.token[1].id == P_COMMA || reader.token[1].id == P_RPAREN) &&
           after >= FIRST_KEYWORD;
}

static bool is_single_type(Type *type) {
    if (dialect() == DIALECT_LIBRARY || reader.pack_index >= 0 || type->kind == TYPE_PACK) return false;
    if (!type->is_dependent) return true;
    const Template *generic = reader.generic;
    return type->kind == TYPE_PARAMETER && generic && type->number < generic->written_count &&
           !generic->parameters.items[type->number].is_pack;
}

// parameter = specifiers declarator ("=" clause)? | "..."
static void parse_parameter(void *context) {
    Function *function = context;
    Specifiers specifiers = {0};
    if (take(P_ELLIPSIS)) {
        function->is_variadic = true;
        if (!at(P_RPAREN)) fail_expected("`)`");
        return;
    }
    parse_specifiers(&specifiers);
    if (!specifiers.type && is_old_style_list())
        fail_unsupported("a list of parameters without their types is", "Write each type before its name.");
    if (!specifiers.type) fail_no_type();
    Function *outer = reader.signature;
    reader.signature = function;
    Declarator declarator = parse_declarator(specifiers.type);
    reader.signature = outer;
    Type *type = declarator.type;
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION) type = decayed(type);
    stand_at(declarator.at);
    if (type->kind == TYPE_VOID && dialect() != DIALECT_LIBRARY)
        fail(CODE_INVALID_DECLARATION, "a parameter cannot be `void`");
    if (type->is_dependent && !reader.is_pattern) fail(CODE_INVALID_DECLARATION, "this parameter cannot be `auto`");
    // `int...` is short for `int, ...`, unless the type names a pack.
    if (declarator.is_pack && !declarator.name && is_single_type(type))
        function->is_variadic = true, declarator.is_pack = false;
    if (declarator.is_pack && type->is_dependent) type = intern_type((Type){.kind = TYPE_PACK, .target = type});
    if (function->parameters.count == LIMIT_ARGUMENTS)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "a function has more parameters than the limit of %d", LIMIT_ARGUMENTS);
    Parameter parameter = {declarator.name, type, take(P_ASSIGN) ? reader.token : NULL, NULL, specifiers.type_name};
    int unused;
    if (parameter.fallback) reader.token = expansion_end(reader.token, &unused);
    // That took any `<` for a template's, which a comparison in a default argument is not.
    while (parameter.fallback && at(P_GT)) reader.token = find_outside_brackets(reader.token, P_COMMA, T_END);
    VEC_PUSH(function->parameters, parameter);
}

// Opens a block in which the parameters are in sight, for questions about their types.
void open_parameters(Function *function) {
    open_block();
    reader.scope->function = function;
    Symbol *pack = declare_symbol(reader.scope, function->pack_name, SYMBOL_PACK, NULL);
    for (int i = 0; i < function->parameters.count && !reader.is_pattern; i++) {
        Parameter *parameter = &function->parameters.items[i];
        parameter->variable = NEW(Variable);
        *parameter->variable = (Variable){.name = parameter->name, .type = parameter->type};
        if (parameter->name == function->pack_name)
            pack->value++;
        else
            declare_symbol(reader.scope, parameter->name, SYMBOL_VARIABLE, NULL)->variable = parameter->variable;
    }
}

static Type *parse_trailing_result(Function *function) {
    open_parameters(function);
    Type *type = parse_type();
    close_block();
    return type;
}

// noexcept = "noexcept" ("(" constant ")")? | "throw" "(" ")"
static void parse_noexcept(Function *function) {
    bool is_conditional = advance()->id == K_NOEXCEPT && at(P_LPAREN);
    function->has_noexcept = true;
    function->is_noexcept = !is_conditional;
    if (is_conditional) function->noexcept_at = reader.token + 1;
    if (at(P_LPAREN)) reader.token = after_brackets(reader.token);
}

// signature = ("(" parameter,* ")")? ("const" | "&" | "&&" | "mutable" | noexcept)* ("->" type)?
void parse_signature(Function *function) {
    if (at(P_LPAREN)) {
        for (Token *token = reader.token, *end = after_brackets(token); token < end; token++)
            if (token->id == P_ELLIPSIS && is_identifier(token + 1)) function->pack_name = token[1].id;
        advance();
        function->has_open_parameters = dialect() == DIALECT_C && at(P_RPAREN);
        if (at(K_VOID) && reader.token[1].id == P_RPAREN) advance();
        parse_list(P_RPAREN, parse_parameter, function);
    }
    reader.in_lambda_parameters = false;
    for (;;) {
        if (take(K_CONST))
            function->is_const = true;
        else if (take(K_MUTABLE))
            function->is_const = false;
        else if (take(P_AMP))
            function->reference_kind = TYPE_LVALUE_REF;
        else if (take(P_AND))
            function->reference_kind = TYPE_RVALUE_REF;
        else if (at(K_NOEXCEPT) || at(K_THROW))
            parse_noexcept(function);
        else if (at(P_LBRACKET) && reader.token[1].id == P_LBRACKET)
            parse_attributes(NULL);
        else if (take(K_VOLATILE))
            function->is_volatile = true;
        else if (!take(K_CONSTEXPR))
            break;
    }
    if (take(P_ARROW)) function->result = parse_trailing_result(function);
    if ((function->is_constrained = take(K_REQUIRES))) function->is_ruled_out = !parse_trailing_clause(function);
}

// Whether the `(` here opens parameters, and not the arguments that initialise a variable.
static bool starts_parameters(void) {
    Name after = dialect() == DIALECT_C ? P_LBRACE : T_END;
    if (after || holds_parameters(reader.token)) return true;
    // An unknown type in what is plainly a function is reported as such.
    after = after_brackets(reader.token)->id;
    return (after == P_LBRACE || after == K_CONST) && reader.scope->kind != SCOPE_BLOCK;
}

// suffix = bounds | signature
static Type *parse_suffix(Type *type, Declarator *declarator) {
    descend();
    if (at(P_LBRACKET) && reader.token[1].id != P_LBRACKET) {
        type = parse_bounds(type, declarator && reader.signature && !reader.is_pattern);
    } else if (at(P_LPAREN) &&
               (!declarator || (declarator->name && declaring_scope()->kind == SCOPE_CLASS && !declarator->qualifier) ||
                (declarator->name && declarator->name < FIRST_IDENTIFIER) || reader.generic ||
                reader.is_specialization || (type && type->kind == TYPE_VOID) || starts_parameters())) {
        if (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION)
            fail(CODE_INVALID_DECLARATION, "a function cannot return `%s`", lang_type_name(type));
        Function *function = new_function(declarator ? declarator->name : 0, type);
        bool in_lambda_parameters = reader.in_lambda_parameters;
        reader.in_lambda_parameters =
            declarator && !reader.signature && reader.generic && reader.generic->has_auto_parameters;
        parse_signature(function);
        reader.in_lambda_parameters = in_lambda_parameters;
        if (declarator) declarator->function = function;
        while (declarator && (take_word("override") || take_word("final")))
            declarator->overrides |= reader.token[-1].id == name_of("override");
        reader.was_const_function = function->is_const;
        // A declared function's condition may name what is not complete yet.
        type = declarator && declarator->name && !reader.signature
                   ? function_type(function)
                   : (function->scope = reader.scope, promised_type(function));
    }
    ascend();
    return type;
}

static void parse_declared_name(Declarator *declarator) {
    Token *start = reader.token;
    if (is_identifier(reader.token) &&
        (reader.token[1].id == P_LT ? after_angles(reader.token + 1) : reader.token + 1)->id == P_SCOPE) {
        Path path = parse_path(NULL, false);
        if ((declarator->type || at(P_LPAREN)) && path.qualifier && path.qualifier->path && !belongs_to_library())
            fail(CODE_INVALID_DECLARATION, "`%s` belongs to a library, so its members cannot be declared",
                 scope_title(path.qualifier));
        declarator->qualifier = path.qualifier;
        declarator->at = path.at;
        declarator->name = path.name;
        if (path.name == NAME_CONVERSION) declarator->type = path.type;
    } else if (at(K_OPERATOR)) {
        declarator->name = parse_operator_name(&declarator->type);
    } else if (!declarator->type && take(P_TILDE)) {
        need_identifier();
        declarator->name = NAME_DESTRUCTOR;
    } else if (is_identifier(reader.token)) {
        declarator->name = advance()->id;
    }
    if (reader.is_specialization && declarator->name && !reader.signature && at(P_LT))
        declarator->arguments = parse_template_arguments();
    if (declarator->type) return;
    Scope *owner = declarator->qualifier ? declarator->qualifier : declaring_scope();
    if (declarator->name != NAME_DESTRUCTOR) {
        Symbol *symbol = owner->kind == SCOPE_CLASS && declarator->name ? find_declared(owner, declarator->name) : NULL;
        if (!symbol || symbol->type != owner->type || symbol->kind != SYMBOL_TYPE || !at(P_LPAREN))
            reader.token = start, fail_no_type();
        declarator->name = NAME_CONSTRUCTOR;
    }
    declarator->type = BASIC(VOID);
}

static bool starts_nested_declarator(bool may_have_name) {
    if (!at(P_LPAREN)) return false;
    if (dialect() == DIALECT_LIBRARY) return nests_before_suffix(reader.token);
    Shape shape = shape_of_nested(reader.token);
    return shape == SHAPE_ABSTRACT || (shape == SHAPE_NAMED && may_have_name);
}

// declarator = pointers "..."? ("(" declarator ")" | name?) suffix. `type` is NULL where the specifiers name none.
static Declarator parse_any_declarator(Type *type, bool may_have_name) {
    Declarator declarator = {.type = type ? parse_pointers(type) : NULL};
    declarator.is_pack = take(P_ELLIPSIS);
    declarator.at = reader.token;
    if (type && at(P_LPAREN) && is_identifier(reader.token + 1) && reader.token[2].id == P_RPAREN &&
        starts_nested_declarator(may_have_name)) {
        // Parentheses around just the name change nothing.
        declarator.at = advance() + 1;
        declarator.name = advance()->id;
        advance();
    } else if (type && starts_nested_declarator(may_have_name)) {
        // What follows the parentheses binds first.
        Token *start = reader.token + 1;
        reader.token = after_brackets(reader.token);
        bool has_suffix = at(P_LBRACKET) || (at(P_LPAREN) && starts_parameters()) || dialect() == DIALECT_LIBRARY;
        type = has_suffix ? parse_suffix(declarator.type, NULL) : declarator.type;
        Token *end = reader.token;
        reader.token = start;
        descend();
        declarator = parse_any_declarator(type, may_have_name);
        ascend();
        need(P_RPAREN);
        reader.token = end;
        parse_attributes(&declarator.attributes);
        return declarator;
    } else if (!may_have_name && is_identifier(reader.token)) {
        // It is no type after all, as in `A<T>::value && B<T>::value`.
        declarator.name = reader.token->id;
        return declarator;
    } else {
        parse_declared_name(&declarator);
    }
    parse_attributes(&declarator.attributes);
    Scope *scope = reader.scope;
    if (declarator.qualifier) reader.scope = scope_within(declarator.qualifier);
    declarator.type = parse_suffix(declarator.type, &declarator);
    reader.scope = scope;
    parse_attributes(&declarator.attributes);
    return declarator;
}

Declarator parse_declarator(Type *type) { return parse_any_declarator(type, true); }

// type = specifiers declarator, without a name. NULL, with nothing read, if there is none here.
Type *try_type(void) {
    Token *start = reader.token;
    Specifiers specifiers = {0};
    parse_specifiers(&specifiers);
    if (!specifiers.type) return reader.token = start, NULL;
    if (is_identifier(reader.token) && !starts_member_pointer(reader.token)) return specifiers.type;
    Declarator declarator = parse_any_declarator(specifiers.type, false);
    if (declarator.name) return reader.token = start, NULL;
    reader.alias_align = (uint16_t)alias_alignment(&specifiers, &declarator);
    return declarator.is_pack && declarator.type->is_dependent && reader.pack_index < 0
               ? intern_type((Type){.kind = TYPE_PACK, .target = declarator.type})
               : declarator.type;
}

Type *parse_type(void) {
    Type *type = try_type();
    while (!type && (take(K_CONST) || take(K_TYPENAME))) {
    }
    if (!type) fail_no_type();
    return type;
}

Type *lang_type(const char *text) {
    Context saved = enter_context(program.library, tokenize_library(text, strlen(text)));
    Type *type = parse_type();
    leave_context(&saved);
    return type;
}
