#include "lang/front/parse/declaration.h"

#include "lang/front/check/library.h"
#include "lang/front/check/member.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/sight.h"
#include "lang/front/gaps/recover.h"
#include "lang/front/parse/bindings.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/lookahead.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/type.h"
#include "lang/front/parse/unit.h"
#include "lang/front/parse/variable.h"
#include "lang/front/template/grammar.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

// A snippet's top level mixes statements with declarations.
static bool starts_statement(void) {
    const Token *token = reader.token;
    if (at(P_SEMICOLON) || starts_declaration()) return false;
    while (is_identifier(token) && token[1].id == P_SCOPE) {
        if (token[2].id == token->id || token[2].id == P_TILDE || token[2].id == K_OPERATOR) return false;
        token += 2;
    }
    return true;
}

static void parse_top_item(void) {
    Token *start = reader.token;
    int sightings = program.sightings.count;
    stand_at(start);
    reader.statement_at = has_place() ? here : (Position){0};
    if (dialect() == DIALECT_LIBRARY || !starts_statement())
        return parse_declaration(), remember_declaration(start, sightings);
    if (program.is_snippet && reader.scope == program.global) return parse_statement();
    if (at(P_RBRACE) || at(P_LBRACE)) fail_expected("a declaration");
    if (is_identifier(start)) {
        Path path = parse_path(NULL, false);
        if (!path.symbol) fail_unknown(path.qualifier, path.name);
    }
    stand_at(start);
    stop_with_error(CODE_SYNTAX, "Move it into `main`.",
                    "expected a declaration: a statement cannot stand outside a function");
}

void parse_top_level(Name closer) {
    while (!at(closer) && !at(T_END))
        if (!skip_known_declaration()) parse_recovering(parse_top_item);
    need(closer);
}

// What the user adds to a library's namespace is kept apart, so that it cannot stand in for the library's own names.
static Scope *open_annex(Scope *library) {
    if (!library->annex) {
        library->annex = new_scope(SCOPE_NAMESPACE, library->name, reader.scope);
        add_using(library->annex, library, 0);
    }
    return library->annex;
}

static Scope *open_namespace(Name name, bool is_inline) {
    Scope *parent = reader.scope;
    Name key = name ? name : K_NAMESPACE;
    Symbol *symbol = find_member(parent, key);
    Scope *known = symbol && symbol->kind == SYMBOL_NAMESPACE ? symbol->scope : NULL;
    if (known && known->path && !belongs_to_library()) return open_annex(known);
    if (known && symbol->owner == parent && (name || !is_foreign(symbol))) return known;
    Scope *scope = new_scope(SCOPE_NAMESPACE, name, parent);
    declare_symbol(parent, key, SYMBOL_NAMESPACE, NULL)->scope = scope;
    if (belongs_to_library()) attach_library(scope, parent);
    scope->is_inline = is_inline;
    if (is_inline || !name)
        add_using(parent, scope, name ? 0 : program.unit);
    else
        VEC_PUSH(program.namespaces, scope);
    return scope;
}

static Scope *parse_namespace_name(void) {
    Path path = parse_path(NULL, true);
    if (!path.symbol) fail_unknown(path.qualifier, path.name);
    if (path.symbol->kind != SYMBOL_NAMESPACE)
        fail(CODE_TYPE_MISMATCH, "`%s` is not a namespace", member_title(path.name));
    need(P_SEMICOLON);
    return path.symbol->scope;
}

// namespace = "inline"? "namespace" (name ("::" name)*)? "{" declaration* "}" | "namespace" name "=" path ";"
static void parse_namespace(void) {
    bool is_inline = take(K_INLINE);
    Scope *outer = reader.scope;
    advance();
    parse_attributes(NULL);
    if (is_identifier(reader.token) && reader.token[1].id == P_ASSIGN) {
        Name name = advance()->id;
        advance();
        Scope *target = parse_namespace_name();
        declare_symbol(outer, name, SYMBOL_NAMESPACE, NULL)->scope = target;
        return;
    }
    if (outer->kind != SCOPE_NAMESPACE) fail(CODE_INVALID_DECLARATION, "a namespace cannot be defined here");
    int levels = 0;
    do {
        descend(), levels++;
        is_inline |= take(K_INLINE);
        reader.scope = open_namespace(at(P_LBRACE) ? 0 : need_identifier(), is_inline);
        is_inline = false;
    } while (take(P_SCOPE));
    need(P_LBRACE);
    parse_top_level(P_RBRACE);
    while (levels--) ascend();
    reader.scope = outer;
}

static void declare_alias(Name name, Type *type, uint32_t align) {
    Symbol *old = find_declared(reader.scope, name);
    // In C, `typedef struct A *A` leaves the struct its tag.
    if (dialect() == DIALECT_C && is_tag(old) && old->type != type && !is_foreign(old)) {
        declare_symbol(reader.scope, tag_name(name), SYMBOL_TYPE, old->type);
        old->type = type;
    }
    if (type->is_dependent && !reader.is_pattern) fail(CODE_INVALID_DECLARATION, "an alias cannot be `auto`");
    if (type->scope && !type->scope->name && !type->scope->is_closure) type->scope->name = name;
    if (!old || old->kind != SYMBOL_TYPE || old->type != type)
        old = declare_symbol(reader.scope, name, SYMBOL_TYPE, type);
    note_name(reader.scope, name);
    if (align) old->align = (uint16_t)align;
}

static void declare_typedef(const Specifiers *specifiers, const Declarator *declarator) {
    uint32_t align = declarator->attributes.align ? declarator->attributes.align : specifiers->attributes.align;
    declare_alias(declarator->name, declarator->type, align ? align : alias_alignment(specifiers, declarator));
}

// A member has one access for all the classes that name it, so the base's own is opened too.
static void make_public(Symbol *member) {
    member->access = ACCESS_PUBLIC;
    for (int i = 0; i < member->functions.count; i++) member->functions.items[i]->access = ACCESS_PUBLIC;
}

static void parse_using_declaration(void *unused) {
    (void)unused;
    take(K_TYPENAME);
    Path path = parse_path(NULL, false);
    // The base may go by the name of an alias or of a template's parameter.
    bool names_constructors = reader.scope->kind == SCOPE_CLASS && path.qualifier && path.qualifier->type &&
                              (path.type == path.qualifier->type || path.at[-2].id == path.name);
    if (names_constructors && path.qualifier->type == reader.scope->base) {
        reader.scope->inherits_constructors = true;
        return;
    }
    if (names_constructors)
        fail_unsupported("inheriting the constructors of any base but the first is", "Make it the first base.");
    if (!path.symbol) fail_unknown(path.qualifier, path.name);
    if (reader.scope->kind == SCOPE_CLASS && reader.access == ACCESS_PUBLIC) make_public(path.symbol);
    if (path.symbol->kind != SYMBOL_FUNCTIONS) {
        Symbol *old = find_declared(reader.scope, path.name);
        if (old && old->kind == SYMBOL_TYPE && path.symbol->kind == SYMBOL_TYPE && old->type == path.symbol->type)
            return note_name(reader.scope, path.name);
        // Another translation unit may give the name another meaning.
        reader.is_internal = true;
        return bind_symbol(reader.scope, path.symbol);
    }
    for (int i = 0, count = path.symbol->functions.count; i < count; i++)
        add_function(reader.scope, path.symbol->functions.items[i]);
}

// One in a namespace holds for its translation unit alone.
static void use_names_of(Scope *used) {
    bool is_shared = reader.scope->kind != SCOPE_NAMESPACE || belongs_to_library();
    add_using(reader.scope, used, is_shared ? 0 : program.unit);
}

// using = "using" ("namespace" path | "enum" type | name "=" type | path ("," path)*) ";"
static void parse_using(void) {
    advance();
    if (take(K_NAMESPACE)) return use_names_of(parse_namespace_name());
    if (take(K_ENUM)) {
        Type *type = parse_type();
        if (type->scope) use_names_of(type->scope);
    } else if (is_identifier(reader.token) && (reader.token[1].id == P_ASSIGN || reader.token[1].id == P_LBRACKET)) {
        Token *name = advance();
        parse_attributes(NULL);
        need(P_ASSIGN);
        Type *type = parse_type();
        stand_at(name);
        declare_alias(name->id, type, reader.alias_align);
    } else {
        return parse_list(P_SEMICOLON, parse_using_declaration, NULL);
    }
    need(P_SEMICOLON);
}

// static-assert = "static_assert" "(" constant ("," string)? ")" ";"
static void parse_static_assert(void) {
    Token *start = advance();
    need(P_LPAREN);
    bool holds = parse_constant();
    const char *message = take(P_COMMA) && at(T_STRING) ? advance()->string.bytes : NULL;
    need(P_RPAREN);
    stand_at(start);
    if (!holds && message && !start->at.line) report_from_library(message, true);
    if (!holds) fail(CODE_ASSERTION_FAILED, "static assertion failed%s%s", message ? ": " : "", message ? message : "");
    need(P_SEMICOLON);
}

// The fields of an unnamed union or struct are reached as its class's own.
static void declare_unnamed_member(Type *type) {
    Symbol *whole = add_field(reader.scope, 0, type);
    for (Symbol *part = type->scope->symbols; part; part = part->next) {
        if (part->kind != SYMBOL_FIELD) continue;
        Symbol *field = declare_symbol(reader.scope, part->name, SYMBOL_FIELD, part->type);
        field->value = whole->value + part->value;
        field->bit_offset = part->bit_offset;
        field->bit_width = part->bit_width;
        field->is_mutable = part->is_mutable;
    }
}

// Outside a class, each of its fields is a reference into a hidden variable.
static void declare_unnamed_union(Type *type) {
    Variable *whole = hidden_variable(type, NULL);
    for (Symbol *part = type->scope->symbols; part; part = part->next) {
        if (part->kind != SYMBOL_FIELD) continue;
        Declarator declarator = {.type = lang_derive(TYPE_LVALUE_REF, part->type), .name = part->name};
        declare_variable(&(Specifiers){0}, &declarator, field_node(variable_node(whole), part));
    }
}

// As in `Callback on_hit;`, where the alias names a function's type.
static Function *function_of_type(Name name, Type *type) {
    Function *function = new_function(name, type->target);
    function->is_variadic = type->number & FUNCTION_IS_VARIADIC;
    function->has_noexcept = function->is_noexcept = type->number & FUNCTION_IS_NOEXCEPT;
    for (int i = 0; i < type->count; i++) VEC_ADD(function->parameters)->type = type->items[i];
    return function;
}

// declarators = specifiers (declarator initializer?),* ";" | specifiers declarator function-body
static void parse_declarators(bool is_extern) {
    Specifiers specifiers = {.is_extern = is_extern};
    Scope *home = declaring_scope();
    if (home->kind == SCOPE_CLASS) reader.starts_member = reader.token;
    parse_specifiers(&specifiers);
    Type *type = specifiers.type;
    reader.is_internal = specifiers.is_static && home->kind == SCOPE_NAMESPACE;
    if (type && (at(P_SEMICOLON) || at(T_END))) {
        bool is_unnamed = is_class(type) && !type->scope->name;
        if (is_unnamed && home->kind == SCOPE_CLASS)
            declare_unnamed_member(type);
        else if (is_unnamed && type->scope->is_union && dialect() == DIALECT_CPP)
            declare_unnamed_union(type);
        return need(P_SEMICOLON);
    }
    if (!type && !is_identifier(reader.token) && !at(P_TILDE) && !at(K_OPERATOR)) fail_expected("a declaration");
    // What follows a class's closing brace on a later line is nearly always the next declaration.
    if (has_place() && type && reader.token[-1].id == P_RBRACE && reader.token[-1].at.line < reader.token->at.line &&
        ((reader.token->id < FIRST_IDENTIFIER && !at(P_STAR)) || is_identifier(reader.token + 1) ||
         reader.token[1].id == P_SCOPE))
        need(P_SEMICOLON);
    if (type && starts_bindings()) return declare_bindings(parse_pointers(type), NULL), need(P_SEMICOLON);
    do {
        Declarator declarator = parse_declarator(type);
        if (!declarator.name && !(home->kind == SCOPE_CLASS && at(P_COLON))) fail_expected("a name");
        stand_at(declarator.at);
        if (!declarator.function && declarator.type->kind == TYPE_FUNCTION)
            declarator.function = function_of_type(declarator.name, declarator.type);
        if (specifiers.is_typedef)
            declare_typedef(&specifiers, &declarator);
        else if (declarator.function) {
            if (declare_function(&specifiers, &declarator)) return;
        } else if (declarator.name && declarator.name < FIRST_IDENTIFIER)
            fail_expected("`(`");
        else if (home->kind == SCOPE_CLASS && !specifiers.is_static)
            declare_field(&specifiers, &declarator);
        else
            declare_variable(&specifiers, &declarator, NULL)->type_name = specifiers.type_name;
    } while (take(P_COMMA));
    need(P_SEMICOLON);
}

// A member of a library's class template that only some instances have.
static void parse_constrained(void) {
    advance();
    need(P_LPAREN);
    reader.is_constrained = parse_constant();
    need(P_RPAREN);
    if (reader.is_constrained)
        parse_declarators(false);
    else if (reader.entry)
        reader.token = find_outside_brackets(reader.token, T_END, T_END);
    else
        reader.token = after_brackets(find_outside_brackets(reader.token, P_LBRACE, P_SEMICOLON));
    reader.is_constrained = false;
}

// As in `friend void swap<T>(Box &, Box &);`.
static bool names_instance(void) {
    Token *opener = find_outside_brackets(reader.token, P_LPAREN, P_SEMICOLON);
    if (opener->id != P_LPAREN || opener[-1].id != P_GT) return false;
    return (opener - 2 - opener[-2].glued)->id != K_OPERATOR && after_brackets(opener)->id == P_SEMICOLON;
}

// linkage = "extern" string ("{" declaration* "}" | declaration)
static void parse_linkage(void) {
    bool had_c_linkage = reader.has_c_linkage;
    advance();
    reader.has_c_linkage = !strcmp(advance()->string.bytes, "C");
    if (take(P_LBRACE))
        parse_top_level(P_RBRACE);
    else if (at(K_TEMPLATE) || at(K_NAMESPACE) || at(K_USING) || at(K_EXTERN))
        parse_declaration();
    else
        parse_declarators(true);
    reader.has_c_linkage = had_c_linkage;
}

void parse_declaration(void) {
    stand_at(reader.token);
    Name id = reader.token->id, next = id == T_END ? T_END : reader.token[1].id;
    descend();
    if (id == P_SEMICOLON)
        advance();
    else if (id == K_TEMPLATE || (id == K_EXTERN && next == K_TEMPLATE) || has_auto_parameters())
        parse_template();
    else if (id == K_REQUIRES && dialect() == DIALECT_LIBRARY)
        parse_constrained();
    else if (id == K_NAMESPACE || (id == K_INLINE && next == K_NAMESPACE))
        parse_namespace();
    else if (id == K_USING)
        parse_using();
    else if (id == K_STATIC_ASSERT)
        parse_static_assert();
    else if (id == K_EXTERN && next == T_STRING && reader.scope->kind == SCOPE_NAMESPACE)
        parse_linkage();
    else if (id == K_FRIEND && (next == K_TYPENAME || names_instance())) {
        reader.token = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
        VEC_PUSH(reader.scope->friends, K_TEMPLATE);
    } else if (id == K_FRIEND && (next == K_CLASS || next == K_STRUCT ||
                                  (next >= FIRST_IDENTIFIER && reader.token[2].id == P_SEMICOLON))) {
        reader.token = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
        Symbol *named =
            is_identifier(reader.token - 1) ? as_type_symbol(find_unqualified(reader.token[-1].id, true)) : NULL;
        Scope *scope = named && named->kind == SYMBOL_TYPE ? named->type->scope : NULL;
        VEC_PUSH(reader.scope->friends, scope                             ? scope->name
                                        : is_identifier(reader.token - 1) ? reader.token[-1].id
                                                                          : K_TEMPLATE);
    } else
        parse_declarators(false);
    reader.is_internal = false;
    ascend();
}
