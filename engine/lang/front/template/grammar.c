#include "lang/front/template/grammar.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/sight.h"
#include "lang/front/parse/declaration.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/parse/variable.h"
#include "lang/front/template/constraint.h"
#include "lang/front/template/guide.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

// Whether the tokens name something that only an instance can tell.
static bool names_parameter(Token *token, Token *end) {
    for (; token < end; token++) {
        Symbol *symbol = is_identifier(token) ? find_unqualified(token->id, false) : NULL;
        if (symbol && symbol->kind == SYMBOL_TYPE && symbol->type->is_dependent) return true;
    }
    return false;
}

static bool ends_argument(void) { return at(P_COMMA) || at(P_GT) || at(P_ELLIPSIS) || at(T_END); }

// In a pattern, a value is a parameter, which can be deduced, or something made of them, which cannot.
static Type *try_dependent_value(void) {
    int unused;
    Token *start = reader.token, *end = expansion_end(start, &unused);
    if (!names_parameter(start, end)) return NULL;
    Symbol *symbol = is_identifier(start) ? find_unqualified(start->id, false) : NULL;
    bool is_pack = end[-1].id == P_ELLIPSIS;
    Type *type = symbol && symbol->value_type && end == start + 1 + is_pack ? symbol->type : BASIC(UNKNOWN);
    reader.token = end;
    if (type->kind == TYPE_PACK && reader.pack_index >= 0 && reader.pack_index < type->count)
        type = type->items[reader.pack_index];
    return is_pack && reader.pack_index < 0 ? intern_type((Type){.kind = TYPE_PACK, .target = type}) : type;
}

static Type *try_template_name(void) {
    Token *start = reader.token;
    Symbol *symbol = is_identifier(start) && dialect() != DIALECT_LIBRARY ? parse_path(NULL, false).symbol : NULL;
    if (symbol && symbol->kind == SYMBOL_TEMPLATE && is_identifier(reader.token - 1) && ends_argument())
        return intern_type((Type){.kind = TYPE_AUTO, .number = symbol->generic->serial});
    reader.token = start;
    return NULL;
}

static Type *parse_value_argument(void) {
    Token *start = reader.token;
    bool is_unevaluated = reader.is_unevaluated;
    uint64_t value;
    reader.is_unevaluated = false;
    Node *node = rvalue(to_builtin(parse_conditional()));
    reader.is_unevaluated = is_unevaluated;
    stand_at(start);
    if (!scalar_kind(node->type) || is_real_kind(node->type->kind) ||
        (node->op == N_STATIC && node->type->kind == TYPE_POINTER))
        stop_with_error(CODE_UNSUPPORTED, "Use an integer or an enum.",
                        "%s as a template argument is not supported here", describe_value(node));
    if (!required_constant(node, &value))
        stop_with_error(CODE_NOT_ALLOWED, "Make it a `constexpr` integer or enum.", "a constant is needed here");
    take(P_ELLIPSIS);
    // The type is kept for a parameter that is `auto`.
    bool is_marked = dialect() != DIALECT_LIBRARY && node->type != BASIC(INT);
    return is_marked ? intern_type((Type){.kind = TYPE_VALUE, .number = (int64_t)value, .target = node->type->plain})
                     : value_argument((int64_t)value, node->type);
}

// template-argument = type | template-name | constant
Type *parse_template_argument(void) {
    Token *start = reader.token;
    Type *type = try_type();
    if (type && (at(P_LPAREN) || at(P_LBRACE) || (reader.is_pattern && !ends_argument())))
        type = NULL, reader.token = start;
    if (!type && reader.is_pattern) type = try_dependent_value();
    if (!type && at(K_CONST)) parse_type();
    if (!type) type = try_template_name();
    if (!type) type = parse_value_argument();
    if (type->is_dependent && !reader.is_pattern)
        fail(CODE_INVALID_DECLARATION, "`auto` cannot be a template argument");
    return type;
}

static void add_argument(void *context) {
    Types *types = context;
    Type *type = parse_template_argument();
    if (types->count == LIMIT_ARGUMENTS)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "there are more template arguments than the limit of %d", LIMIT_ARGUMENTS);
    VEC_PUSH(*types, type);
}

Type *parse_template_arguments(void) {
    Types types = {0};
    Position position = here;
    need(P_LT);
    parse_list(P_GT, add_argument, &types);
    here = position;
    Type *pack = pack_of(types.items, types.count);
    VEC_FREE(types);
    return pack;
}

Template *new_template(TemplateKind kind) {
    Template *generic = NEW(Template);
    *generic = (Template){.kind = (uint8_t)kind,
                          .serial = ++program.serial,
                          .scope = reader.scope,
                          .entry = reader.entry,
                          .is_user = !belongs_to_library()};
    return generic;
}

static void add_parameter(Template *generic, TemplateParameter parameter) {
    if (generic->parameters.count == LIMIT_ARGUMENTS)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "a template has more parameters than the limit of %d", LIMIT_ARGUMENTS);
    VEC_PUSH(generic->parameters, parameter);
}

// template-parameter = (("template" "<" ... ">")? ("class" | "typename") | concept | type) "..."? name? ("="
// template-argument)?
static void parse_template_parameter(Template *generic) {
    TemplateParameter parameter = {.is_template = take(K_TEMPLATE)};
    for (Token *end = parameter.is_template ? after_angles(reader.token) : reader.token; reader.token < end; advance())
        if (at(P_ASSIGN)) fail_unsupported("a default argument inside a template template parameter is", NULL);
    Token *start = reader.token;
    int unused, index = generic->parameters.count;
    bool names_member = is_identifier(start + 1) && (start[2].id == P_SCOPE || start[2].id == P_LT);
    if (!names_member && (at(K_CLASS) || at(K_TYPENAME)))
        advance();
    else if (take_concept())
        VEC_PUSH(generic->constraints, ((Constraint){start, reader.token, index}));
    else {
        Specifiers specifiers = {0};
        parse_specifiers(&specifiers);
        parameter.value_type = parse_pointers(specifiers.type ? specifiers.type : parse_type());
        if (at(P_LPAREN)) {
            Declarator declarator = parse_declarator(parameter.value_type);
            parameter.value_type = declarator.type;
            parameter.name = declarator.name;
        } else if (names_parameter(start, reader.token) && reader.token > start + 1)
            parameter.value_type_at = start;
    }
    parameter.is_pack = take(P_ELLIPSIS);
    if (is_identifier(reader.token)) parameter.name = advance()->id;
    if (take(P_ASSIGN)) parameter.fallback = reader.token, reader.token = expansion_end(reader.token, &unused);
    add_parameter(generic, parameter);
    Symbol *symbol = declare_symbol(reader.scope, parameter.name, SYMBOL_TYPE, parameter_type(index));
    symbol->value_type = parameter.value_type;
    symbol->is_template = parameter.is_template;
}

// template-head = ("<" template-parameter,* ">" requires-clause?)?. What follows is then read as a pattern.
void parse_template_head(Template *generic) {
    reader.scope = bind_parameters(generic, NULL);
    reader.generic = NULL;
    reader.is_pattern = true;
    if (take(P_LT)) {
        if (!at(P_GT)) do
                parse_template_parameter(generic);
            while (take(P_COMMA));
        need(P_GT);
        if (take(K_REQUIRES)) VEC_PUSH(generic->constraints, skip_clause());
    }
    reader.auto_count = generic->written_count = generic->parameters.count;
    generic->declaration = reader.token;
}

void add_auto_parameters(Template *generic, Function *pattern) {
    while (generic->parameters.count < reader.auto_count) add_parameter(generic, (TemplateParameter){0});
    for (int i = 0; i < pattern->parameters.count; i++) {
        Type *type = pattern->parameters.items[i].type;
        int index = is_expansion(type) ? expanded_parameter(type) : -1;
        if (index >= generic->written_count) generic->parameters.items[index].is_pack = true;
    }
}

static Token *after_name(Token *token) {
    return is_identifier(token) && token[1].id == P_LT ? after_angles(token + 1) : after_brackets(token);
}

// The first token of a declaration that follows its name: a function's `(` or `operator`, or the start of what follows
// a variable or a class.
static Token *after_declared_name(Token *token, Token **name) {
    for (; token->id != T_END && token->id != P_RBRACE; token = after_name(token)) {
        Name id = token->id;
        spend(1);
        if (id == K_DECLTYPE || id == K_ALIGNAS) token++;
        if (id == K_OPERATOR || id == P_LPAREN || id == P_ASSIGN || id == P_LBRACE || id == P_SEMICOLON ||
            id == P_COLON || (id == P_LBRACKET && token[1].id != P_LBRACKET))
            break;
        if (is_identifier(token) && id != name_of("final")) *name = token;
    }
    return token;
}

bool has_auto_parameters(void) {
    Token *name, *token = dialect() == DIALECT_CPP && !reader.generic && reader.scope->kind != SCOPE_BLOCK
                              ? after_declared_name(reader.token, &name)
                              : reader.token;
    if (token == reader.token) return false;
    if (token->id == K_OPERATOR)
        token = find_outside_brackets(token + (token[1].id == P_LPAREN ? 3 : 1), P_LPAREN, P_SEMICOLON);
    return token->id == P_LPAREN && find_outside_brackets(token + 1, K_AUTO, P_LBRACKET)->id == K_AUTO;
}

// The template that `a::b::Name` names, given the token of `Name`.
static Template *template_named(Token *name) {
    Token *token = name;
    while (token[-1].id == P_SCOPE && is_identifier(token - 2)) token -= 2;
    Symbol *symbol = as_type_symbol(find_unqualified(token->id, true));
    for (; symbol && token < name; token += 2) {
        Scope *scope = symbol->kind == SYMBOL_NAMESPACE ? symbol->scope
                       : symbol->kind == SYMBOL_TYPE    ? symbol->type->scope
                                                        : NULL;
        symbol = scope ? as_type_symbol(find_member(scope, token[2].id)) : NULL;
    }
    stand_at(name);
    if (!symbol) fail_unknown(NULL, name->id);
    if (symbol->kind != SYMBOL_TEMPLATE) fail(CODE_TYPE_MISMATCH, "`%s` is not a template", name_text(name->id));
    return symbol->generic;
}

static void skip_declaration(void) {
    reader.token = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
    need(P_SEMICOLON);
}

static void parse_pattern(Template *generic, Template *primary, Token *name) {
    reader.token = generic->pattern_at = name + 1;
    generic->pattern = require_arguments(primary, parse_template_arguments());
}

static void append_template(Template *first, Template *generic) {
    while (first->next) first = first->next, spend(1);
    first->next = generic;
}

// A class template's definition takes the place of its declaration, and keeps its defaults.
static void redeclare_class(Template *old, Template *generic) {
    if (old->kind != TEMPLATE_CLASS || old->parameters.count != generic->parameters.count)
        fail(CODE_INVALID_DECLARATION, "`%s` was declared with other template parameters", name_text(old->name));
    if (generic->declaration->id == P_SEMICOLON) return;
    if (old->declaration->id != P_SEMICOLON) fail(CODE_REDECLARED, "`%s` is defined twice", name_text(old->name));
    for (int i = 0; i < old->parameters.count; i++) {
        TemplateParameter *parameter = &old->parameters.items[i], *newer = &generic->parameters.items[i];
        parameter->name = newer->name;
        if (newer->fallback) parameter->fallback = newer->fallback;
    }
    old->declaration = generic->declaration;
    old->keyword = generic->keyword;
}

// Of anything but a function. A name with arguments is a specialisation.
static void declare_template(Template *generic, TemplateKind kind, Token *name, Token *declaration) {
    if (!is_identifier(name)) reader.token = name, fail_expected("a name");
    Symbol *old = as_type_symbol(find_declared(generic->scope, name->id));
    stand_at(name);
    generic->kind = (uint8_t)kind;
    generic->name = name->id;
    generic->declaration = declaration;
    if (name[1].id == P_LT) {
        Template *primary = template_named(name);
        if (primary->kind != kind)
            fail(CODE_INVALID_DECLARATION, "`%s` is another kind of template", name_text(name->id));
        parse_pattern(generic, primary, name);
        add_specialization(primary, generic);
        program.specializes_library |= generic->is_user && !primary->is_user;
    } else if (kind == TEMPLATE_CLASS && old && old->kind == SYMBOL_TEMPLATE && !is_foreign(old)) {
        note_name(generic->scope, name->id);
        redeclare_class(old->generic, generic);
    } else {
        declare_symbol(generic->scope, name->id, SYMBOL_TEMPLATE, NULL)->generic = generic;
        map_put(&program.instances, generic->serial, generic);
    }
    skip_declaration();
}

// In `template <class T> void Pool<T>::add(T item)`, the token of `Pool`; NULL in any other declaration.
static Token *owner_of_member(void) {
    Token *token = at(K_TEMPLATE) ? after_angles(reader.token + 1) : reader.token, *name,
          *end = after_declared_name(token, &name);
    for (; token < end; token = after_name(token)) {
        Token *rest = after_name(token), *closer = rest;
        if (!is_identifier(token) || token[1].id != P_LT || rest->id != P_SCOPE) continue;
        while (rest->id == P_SCOPE && is_identifier(rest + 1)) rest += 2;
        if (rest->id == P_SCOPE) rest += rest[1].id == P_TILDE ? 3 : 1;
        if (rest == end && (end->id != K_OPERATOR || end[-1].id == P_SCOPE) && names_parameter(token + 1, closer))
            return token;
    }
    return NULL;
}

// It is read for each instance of its class.
static void declare_member_outside(Template *member, Token *owner_name) {
    Template *primary = template_named(owner_name);
    parse_pattern(member, primary, owner_name);
    Template *special = find_specialization(primary, member->pattern), *owner = special ? special : primary;
    if (!owner->is_user)
        fail(CODE_INVALID_DECLARATION, "`%s` belongs to a library, so its members cannot be declared",
             name_text(primary->name));
    if (owner->parameters.count != member->parameters.count)
        fail(CODE_INVALID_DECLARATION, "`%s` was declared with other template parameters", name_text(primary->name));
    Token *name, *end = after_declared_name(reader.token, &name);
    bool is_function = end->id == P_LPAREN || end->id == K_OPERATOR;
    // A body is the braces that no other initialiser or body follows.
    do end = after_brackets(find_outside_brackets(end, is_function ? P_LBRACE : P_SEMICOLON, P_SEMICOLON));
    while (end[-1].id == P_RBRACE && (end->id == P_COMMA || end->id == P_LBRACE));
    reader.token = end;
    VEC_PUSH(owner->members, member);
    for (int i = 0, count = owner->instances.count; i < count; i++)
        define_member_outside(member, owner->instances.items[i]);
}

static void parse_function_template(Template *generic) {
    generic->has_auto_parameters = has_auto_parameters();
    if (generic->parameters.count || generic->has_auto_parameters)
        reader.generic = generic;
    else
        reader.scope = generic->scope, reader.is_pattern = false, reader.is_specialization = true;
    parse_declaration();
}

static void parse_templated(Template *generic) {
    Token *start = reader.token, *name = start, *owner = generic->is_user ? owner_of_member() : NULL;
    Token *end = after_declared_name(start, &name);
    bool is_function = end->id == P_LPAREN || end->id == K_OPERATOR || end->id == T_END;
    generic->keyword = start;
    if (owner)
        declare_member_outside(generic, owner);
    else if (at(K_FRIEND) && !is_function && generic->scope->kind == SCOPE_CLASS) {
        VEC_PUSH(generic->scope->friends, name->id);
        skip_declaration();
    } else if (at(K_TEMPLATE))
        fail_unsupported("this kind of template is", NULL);
    else if ((at(K_STRUCT) || at(K_CLASS) || at(K_UNION)) && end->id != P_LPAREN)
        declare_template(generic, TEMPLATE_CLASS, name, after_name(name));
    else if ((at(K_USING) || at(K_CONCEPT)) && end->id == P_ASSIGN)
        declare_template(generic, at(K_USING) ? TEMPLATE_ALIAS : TEMPLATE_CONCEPT, start + 1, end + 1);
    else if (starts_guide())
        declare_guide(generic);
    else if (is_function || (name[1].id != P_LT && !generic->parameters.count))
        parse_function_template(generic);
    else
        declare_template(generic, TEMPLATE_VARIABLE, name, start);
}

// instantiation = "template" declaration. All that it asks for and a use does not is that a class's statics start.
static void parse_instantiation(bool is_extern) {
    Token *start = reader.token;
    Type *type = !is_extern && (take(K_STRUCT) || take(K_CLASS)) ? parse_path(NULL, true).type : NULL;
    if (type && is_class(type) && at(P_SEMICOLON) && lang_size(type)) {
        VEC(Variable *) statics = {0};
        for (Symbol *symbol = type->scope->symbols; symbol; symbol = symbol->next)
            if (symbol->kind == SYMBOL_VARIABLE && symbol->variable->initializer) VEC_PUSH(statics, symbol->variable);
        while (statics.count) use_static(VEC_POP(statics));
    }
    reader.token = start;
    skip_declaration();
}

// template = "template" template-head declaration
void parse_template(void) {
    if (reader.scope->kind == SCOPE_BLOCK)
        stop_with_error(CODE_INVALID_DECLARATION, "Move it out of the function.",
                        "a template cannot be declared inside a function");
    bool is_extern = take(K_EXTERN);
    if (take(K_TEMPLATE) && !at(P_LT)) return parse_instantiation(is_extern);
    Template *generic = new_template(TEMPLATE_FUNCTION);
    parse_template_head(generic);
    parse_templated(generic);
    reader.scope = generic->scope;
    reader.is_pattern = reader.is_specialization = false;
    reader.generic = NULL;
}

static Scope *copy_parameters(Scope *bound, Scope *home) {
    if (bound->kind != SCOPE_TEMPLATE || bound->generic) return home;
    Scope *copy = new_scope(SCOPE_TEMPLATE, 0, copy_parameters(bound->parent, home));
    copy->is_in_template = true;
    for (Symbol *symbol = bound->symbols; symbol; symbol = symbol->next)
        if (symbol->kind == SYMBOL_TYPE) bind_symbol(copy, symbol);
    return copy;
}

Scope *scope_within(Scope *home) { return copy_parameters(reader.scope, home); }

static bool is_conditional(Function *pattern) {
    bool result = pattern->generic->constraints.count || pattern->result->kind == TYPE_UNKNOWN;
    for (int i = 0; i < pattern->generic->parameters.count; i++) result |= !pattern->generic->parameters.items[i].name;
    return result;
}

bool continues_template(Function *old, Function *newer) {
    Template *generic = old->generic;
    if (old->result != newer->result || generic->parameters.count != newer->generic->parameters.count) return false;
    for (int i = 0; i < generic->parameters.count; i++)
        if (!generic->parameters.items[i].value_type != !newer->generic->parameters.items[i].value_type) return false;
    if (!at(P_LBRACE) && !at(P_COLON)) return !at(P_ASSIGN) && !is_conditional(newer);
    if (old->body_at || old->is_deleted) return false;
    Template *definition = heap_copy(newer->generic, sizeof(Template));
    append_template(generic, definition);
    return true;
}

Function *specialize_function(Scope *home, Function *function, Type *written) {
    Symbol *symbol = find_member(home, function->name);
    Function *best = NULL;
    Nodes args = {0};
    for (int i = 0; i < function->parameters.count; i++) VEC_PUSH(args, dummy_node(function->parameters.items[i].type));
    for (int i = 0; symbol && symbol->kind == SYMBOL_FUNCTIONS && i < symbol->functions.count; i++) {
        Function *old = symbol->functions.items[i];
        if (!old->is_user || (!old->generic && (written || !home->is_in_template))) continue;
        if (old->generic) {
            // What the parameters leave open is deduced from the result.
            Function *instance = instantiate_function(old, written, args.items, args.count, NULL);
            old = instance && args.count ? instance
                                         : instantiate_function(old, written, args.items, args.count, function->result);
        }
        if (old && same_parameters(old, function) && (!best || compare_speciality(old, best) < 0)) best = old;
    }
    if (!best)
        fail(CODE_INVALID_DECLARATION, "`%s` is not a specialisation of any template of this program",
             function_title(function));
    if (best->is_specialized && best->body_at) return best;
    if (best->state != BODY_UNCHECKED)
        fail(CODE_INVALID_DECLARATION, "`%s` is specialised after its first use", function_title(function));
    for (int i = 0; i < args.count; i++) best->parameters.items[i].name = function->parameters.items[i].name;
    best->result = function->result;
    best->body_at = NULL;
    best->pack_name = 0;
    best->is_deleted = false;
    best->is_specialized = true;
    return best;
}

Type *lang_specialization(const char *name, Type *type) {
    if (!program.specializes_library) return NULL;
    Context saved = enter_context(program.library, tokenize_library(name, strlen(name)));
    Template *generic = parse_path(NULL, true).symbol->generic;
    leave_context(&saved);
    return generic->is_specialized ? instantiate_type(generic, pack_of(&type, 1)) : NULL;
}
