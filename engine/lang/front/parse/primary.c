#include "lang/front/parse/primary.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/library.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/overload.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/sight.h"
#include "lang/front/check/throwing.h"
#include "lang/front/check/virtual.h"
#include "lang/front/gaps/stub.h"
#include "lang/front/parse/builtin.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/lambda.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/constraint.h"
#include "lang/front/template/grammar.h"
#include "lang/front/template/guide.h"
#include "lang/model/title.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

Node *string_node(const char *text, uint32_t length) {
    // Equal literals share their bytes, as g++'s do, and a default argument read again and again makes no more.
    uint64_t key = hash_bytes(text, length) | (uint64_t)1 << 63;
    Node *node = map_get(&program.instances, key);
    if (node && node->type->count == (int)length + 1 && !memcmp(lang_peek(node->value, length), text, length))
        return retype(node, node->type, LVALUE);
    lang_accept_bytes(text, length);
    node = constant_node(array_of(lang_const(BASIC(CHAR)), length + 1),
                         new_block(BLOCK_LITERAL, (void *)text, length + 1, NULL));
    node->category = LVALUE;
    node->flags = NODE_STRING;
    map_put(&program.instances, key, node);
    return retype(node, node->type, LVALUE);
}

// The token's bytes are UTF-8, whatever its prefix.
static Node *wide_string_node(const Token *token, Type *unit) {
    Text units = {0};
    uint32_t size = lang_size(unit), code;
    for (const char *at = token->string.bytes, *end = at + token->string.length; at <= end;) {
        at += decode_utf8(at, end, &code);
        bool is_surrogate_pair = size == 2 && code > 0xFFFF;
        if (is_surrogate_pair) code = (0xD7C0 + (code >> 10)) | (0xDC00 | (code & 0x3FF)) << 16;
        text_add_bytes(&units, (const char *)&code, size << is_surrogate_pair); // both hosts are little-endian
    }
    return string_node(units.items, (uint32_t)units.count - 1);
}

static Type *character_type(const Token *literal) {
    return literal->encoding ? twin_type(K_WCHAR_T + literal->encoding - 1) : BASIC(CHAR);
}

static Node *parse_string(const Token *token) {
    Type *unit = character_type(token);
    uint32_t size = lang_size(unit);
    Node *text = size > 1 ? wide_string_node(token, unit) : string_node(token->string.bytes, token->string.length);
    int count = text->type->count / (int)size;
    text->type = array_of(dialect() != DIALECT_C ? lang_const(unit) : size > 1 ? unit : BASIC(CHAR), count);
    if (token->literal == LITERAL_C_STRING) return text;
    if (size == 1) unit = BASIC(CHAR);
    Node *args[] = {text, constant_node(BASIC(ULONG), (uint64_t)count - 1)};
    return construct(
        library_instance(token->literal == LITERAL_STD_STRING ? "basic_string" : "basic_string_view", unit), args, 2);
}

static Node *parse_literal(void) {
    Token *token = advance();
    if (token->id == T_STRING) return parse_string(token);
    if (token->encoding) return constant_node(character_type(token), token->integer);
    if (token->id == T_CHARACTER)
        return constant_node(token->literal == LITERAL_CHAR && dialect() != DIALECT_C ? BASIC(CHAR) : BASIC(INT),
                             token->integer);
    if (token->suffix) {
        Node *count = token->id == T_INTEGER ? constant_node(BASIC(LONG), token->integer)
                                             : constant_node(BASIC(DOUBLE), bits_of(token->floating));
        return call_library(format_string("__literal_%s", duration_suffixes[token->suffix]), NULL, &count, 1);
    }
    if (token->id == T_INTEGER) return constant_node(program.basics[TYPE_INT + token->literal], token->integer);
    Type *real = token->literal == LITERAL_FLOAT ? BASIC(FLOAT) : BASIC(DOUBLE);
    return constant_node(token->literal == LITERAL_LONG_DOUBLE ? long_double_type() : real, bits_of(token->floating));
}

static Name operator_at(const Token *token) { return token->glued ? P_SHR : token->id; }

// One side of a fold's `...`. A pack gives an operand for each of its items.
static void parse_fold_side(Nodes *operands, Token *start, Token *end) {
    int length = pack_length(start, end), outer = reader.pack_index;
    for (int i = 0; i < (length < 0 ? 1 : length); i++) {
        reader.token = start;
        if (length >= 0) reader.pack_index = i;
        VEC_PUSH(*operands, parse_unary());
    }
    reader.pack_index = outer;
}

// fold = "(" (unary operator)? "..." (operator unary)? ")"
static Node *parse_fold(Token *ellipsis, Token *end) {
    Token *start = reader.token;
    bool has_left = ellipsis > start, has_right = ellipsis + 2 < end;
    Name operation = has_right ? operator_at(ellipsis + 1) : ellipsis[-2].glued ? P_SHR : ellipsis[-1].id;
    bool is_from_right = has_left && pack_length(start, ellipsis) >= 0;
    Nodes operands = {0};
    if (has_left) parse_fold_side(&operands, start, ellipsis);
    if (has_right) parse_fold_side(&operands, ellipsis + 2 + ellipsis[1].glued, end);
    reader.token = end;
    if (!operands.count)
        return constant_node(operation == P_AND || operation == P_OR ? BASIC(BOOL) : BASIC(INT), operation == P_AND);
    Node *result = is_from_right ? VEC_LAST(operands) : operands.items[0];
    for (int i = 1; i < operands.count; i++)
        result = is_from_right ? binary_operation(operation, operands.items[operands.count - 1 - i], result)
                               : binary_operation(operation, result, operands.items[i]);
    return result;
}

// The `...` of a fold stands beside its operator, outside all other brackets.
static Token *find_fold(Token *token) {
    for (Token *first = token; (token = find_outside_brackets(token, P_ELLIPSIS, T_END))->id == P_ELLIPSIS; token++) {
        Name before = token[-1].id;
        if (token == first ||
            (before >= P_COMMA && before < FIRST_KEYWORD && (before != P_GT || token[-2].glued) &&
             (token[1].id == P_RPAREN || token[1].id == before) && token[1].id != P_GT) ||
            (token[-2].glued && token[1].glued))
            return token;
    }
    return NULL;
}

static Node *parse_parenthesized(void) {
    Token *start = reader.token;
    bool in_angles = reader.in_angles;
    Node *node;
    need(P_LPAREN);
    reader.in_angles = false;
    Token *ellipsis = may_have_packs() ? find_fold(reader.token) : NULL;
    if (ellipsis)
        node = parse_fold(ellipsis, after_brackets(start));
    else
        node = at(P_LBRACE) ? parse_statement_expression() : parse_full_expression(), need(P_RPAREN);
    reader.in_angles = in_angles;
    if (node->op >= N_BOUND) return node;
    bool is_named = node->flags & NODE_NAMED;
    node = retype(node, node->type, node->category);
    // It still names its variable for a `return`, though not for decltype.
    if (is_named)
        node->flags |= NODE_NAMED,
            node->declared = node->category ? lang_derive(TYPE_LVALUE_REF, node->type) : node->type;
    return node;
}

// named-cast = keyword "<" type ">" "(" expression ")"
static Node *parse_named_cast(void) {
    Token *start = advance();
    need(P_LT);
    Type *type = parse_type();
    need(P_GT);
    Node *value = parse_parenthesized();
    stand_at(start);
    return start->id == K_DYNAMIC_CAST ? dynamic_cast_to(value, type) : cast_to(value, type, start->id);
}

// functional-cast = type ("(" arguments ")" | braces)
static Node *parse_functional_cast(Type *type, Token *start) {
    stand_at(start);
    if (type->is_dependent || (!at(P_LBRACE) && !at(P_LPAREN)))
        fail(CODE_TYPE_MISMATCH, "`%s` is a type, but a value is needed here", lang_type_name(type));
    Nodes args = {0};
    if (take(P_LPAREN))
        args = parse_arguments(P_RPAREN);
    else if (type->kind == TYPE_VOID)
        advance(), need(P_RBRACE);
    else {
        Node *list = parse_clause();
        stand_at(start);
        return cast_to(list, type, 0);
    }
    stand_at(start);
    if (args.count == 1 && args.items[0]->op != N_BRACES) return cast_to(args.items[0], type, 0);
    return type->kind == TYPE_VOID ? constant_node(type, 0) : construct(type, args.items, args.count);
}

// `std::vector v{1, 2}` is what the library's `__make_vector` makes of the arguments.
Node *deduce_class(Template *generic, Node *value) {
    if (value && is_class(value->type) && value->type->scope->generic == generic) return value;
    Symbol *maker = find_member(generic->scope, name_of(format_string("__make_%s", name_text(generic->name))));
    bool has_values = value || at(P_LBRACE) || at(P_LPAREN);
    if (!maker && (!generic->is_user || generic->kind == TEMPLATE_ALIAS) && has_values)
        fail_unsupported(format_string("leaving out the template arguments of `%s` is", name_text(generic->name)),
                         "Write them.");
    if (!has_values)
        stop_with_error(CODE_TYPE_MISMATCH, "Write them, as in `std::vector<int>`.", "`%s` needs template arguments",
                        name_text(generic->name));
    Node *list = !value && at(P_LBRACE) ? parse_clause() : NULL;
    Nodes args = list ? (Nodes){list->items, list->count, list->count} : (Nodes){0};
    if (value) VEC_PUSH(args, value);
    if (!value && !list) advance(), args = parse_arguments(P_RPAREN);
    if (generic->is_user) {
        Type *type = deduce_class_arguments(generic, maker, args);
        return list ? cast_to(list, type, 0) : construct(type, args.items, args.count);
    }
    Overloads call = {.candidates = maker->functions, .args = &list, .count = 1};
    if (!list || !choose_overload(&call)) call.args = args.items, call.count = args.count;
    return call_function(require_overload(&call, name_text(generic->name)), call.args, call.count);
}

static Node *parse_overloads_tail(Node *node) {
    if (node->op != N_OVERLOADS) return node;
    Functions functions = node->symbol->functions;
    bool is_template = false;
    for (int i = 0; at(P_LT) && !is_template && i < functions.count; i++)
        is_template = functions.items[i]->generic || functions.items[i]->refusal;
    if (at(P_LT) && !is_template)
        fail(CODE_TYPE_MISMATCH, "`%s` takes no template arguments", member_title(node->name));
    if (at(P_LT)) node->subject = parse_template_arguments();
    if (at(P_LPAREN) || functions.count > 1 || functions.items[0]->is_method) return node;
    Function *function = functions.items[0];
    if (function->generic) function = instantiate_function(function, node->subject, NULL, 0, NULL);
    return function && (!function->pattern || node->subject) ? function_node(function) : node;
}

// A function that only its arguments' namespace declares.
static Symbol *find_by_arguments(Name name) {
    if (!at(P_LPAREN)) return NULL;
    load_namespaces();
    for (int i = 0; i < program.namespaces.count; i++) {
        Symbol *symbol = find_own(program.namespaces.items[i], name);
        if (symbol && symbol->kind == SYMBOL_FUNCTIONS) return symbol;
    }
    return NULL;
}

static Node *parse_unknown_name(Path *path) {
    Node *builtin = path->qualifier ? NULL : parse_builtin(path->name);
    if (!builtin) fail_unknown(path->qualifier, path->name);
    return builtin;
}

// The type of a template argument that is a constant. An integer does not carry its own, so its parameter says.
static Type *type_of_argument(const Type *argument, const Symbol *parameter) {
    if (argument->target) return argument->target;
    if (!parameter || !parameter->value_type) return BASIC(LONG);
    return parameter->value_type->is_dependent ? BASIC(INT) : parameter->value_type->plain;
}

// In `bike.Motor::wear`, the qualifier chooses among several bases of one class. `object` is NULL for `this`.
static Node *qualified_part(Node *object, Scope *qualifier, const Symbol *member) {
    bool is_inherited = qualifier && qualifier->kind == SCOPE_CLASS && member->owner != qualifier &&
                        (member->kind == SYMBOL_FIELD || member->kind == SYMBOL_FUNCTIONS);
    Node *whole = !is_inherited || object ? object : this_node() ? dereference(this_node()) : NULL;
    if (!is_inherited || !whole || base_offset(whole->type, qualifier->type) == 0) return object;
    return as_base(materialize(whole), qualifier->type, false);
}

// name = intrinsic | path template-arguments? | type ("(" arguments ")" | braces)
static Node *parse_name(void) {
    Token *start = reader.token;
    Node *node = parse_intrinsic();
    if (node) return node;
    Path path = parse_path(NULL, false);
    Symbol *symbol = path.symbol || path.qualifier || path.type ? path.symbol : find_by_arguments(path.name);
    if (path.type && path.type->kind == TYPE_VALUE)
        return constant_node(type_of_argument(path.type, symbol), (uint64_t)path.type->number);
    if (path.type && path.at->id != K_OPERATOR) return parse_functional_cast(path.type, start);
    stand_at(path.at);
    if (!symbol && !path.qualifier && at(P_LPAREN)) symbol = declare_stub(path.name);
    if (!symbol) return parse_unknown_name(&path);
    if (symbol->kind == SYMBOL_TEMPLATE) {
        if (symbol->generic->kind == TEMPLATE_CONCEPT && at(P_LT))
            return constant_node(BASIC(BOOL), meets_concept(symbol->generic, parse_template_arguments()));
        if (symbol->generic->kind != TEMPLATE_VARIABLE || !at(P_LT)) return deduce_class(symbol->generic, NULL);
        symbol = instantiate_variable(symbol->generic, parse_template_arguments());
    }

    node = symbol_node(symbol, qualified_part(NULL, path.qualifier, symbol));
    if (path.qualifier && node->op == N_OVERLOADS) node->flags = NODE_QUALIFIED;
    return parse_overloads_tail(node);
}

// typeid = "typeid" "(" (type | expression) ")"
static Node *parse_typeid(void) {
    advance();
    need(P_LPAREN);
    Type *type = try_type();
    if (!type) {
        Token *start = reader.token;
        type = parse_unevaluated(parse_full_expression)->type;
        if (is_class(type) && lang_size(type) && type->scope->is_dynamic) {
            reader.token = start;
            Node *object = parse_full_expression();
            need(P_RPAREN);
            return call_library("__type_info_at", NULL, &object, 1);
        }
    }
    need(P_RPAREN);
    type = lang_bare(type);
    return call_library("__type_info_of", pack_of(&type, 1), NULL, 0);
}

static Node *parse_primary(void) {
    Token *start = reader.token;
    stand_at(start);
    switch (start->id) {
    case T_INTEGER:
    case T_FLOATING:
    case T_CHARACTER:
    case T_STRING: return parse_literal();
    case K_TRUE:
    case K_FALSE: return truth_value(constant_node(BASIC(BOOL), advance()->id == K_TRUE));
    case K_NULLPTR: return advance(), constant_node(BASIC(NULLPTR), 0);
    case P_LPAREN: return parse_parenthesized();
    case P_LBRACKET: return parse_lambda();
    case K_STATIC_CAST:
    case K_CONST_CAST:
    case K_DYNAMIC_CAST:
    case K_REINTERPRET_CAST: return parse_named_cast();
    case K_THIS: {
        Node *self = this_node();
        if (!self)
            stop_with_error(CODE_NOT_ALLOWED, "In a lambda, capture it with `[this]`.", "there is no `this` here");
        return advance(), self;
    }
    case K_TYPEID: return parse_typeid();
    case K_REQUIRES: return parse_requires_expression();
    case K_NOEXCEPT:
        return advance(), constant_node(BASIC(BOOL), !may_throw(discard(parse_unevaluated(parse_parenthesized))));
    case P_AND:
        if (dialect() == DIALECT_C) fail_unsupported("the address of a label is", "Use a `switch`.");
        break;
    case K_ASM:
    case K_CO_AWAIT:
    case K_CO_RETURN:
    case K_CO_YIELD: fail_unsupported(format_string("`%s` is", name_text(start->id)), NULL);
    default: break;
    }
    if (start->id >= K_VOID && start->id <= K_CHAR32_T) {
        Specifiers specifiers = {0};
        parse_specifiers(&specifiers);
        return parse_functional_cast(specifiers.type, start);
    }
    take(K_TYPENAME);
    if (!is_identifier(reader.token) && !at(P_SCOPE) && !at(K_OPERATOR) && !at(K_DECLTYPE))
        fail_expected("an expression");
    return parse_name();
}

// destructor-call = "~" type "(" ")"
static Node *parse_destructor_call(Node *object) {
    reader.token = find_outside_brackets(reader.token, P_LPAREN, P_SEMICOLON);
    need(P_LPAREN);
    need(P_RPAREN);
    Node *node = destruction(materialize(object), object->type);
    if (has_virtual_destructor(object->type)) node->flags = NODE_VIRTUAL;
    return node;
}

// member = "template"? path template-arguments? | destructor-call
static Node *parse_member(Node *object) {
    Type *type = object->type;
    require_value(object);
    if (at(P_TILDE)) return parse_destructor_call(object);
    take(K_TEMPLATE);
    stand_at(reader.token);
    if (!is_class(type))
        stop_with_error(CODE_TYPE_MISMATCH,
                        type->kind == TYPE_POINTER ? "Use `->` to reach a member through a pointer." : NULL,
                        "%s has no members", describe_value(object));
    lang_size(type);
    bool is_qualified = is_identifier(reader.token) && reader.token[1].id == P_SCOPE;
    Path path = parse_path(is_qualified && !find_member(type->scope, reader.token->id) ? NULL : type->scope, false);
    if (!path.symbol) fail_unknown(path.qualifier, path.name);
    if (path.symbol->kind <= SYMBOL_NAMESPACE ||
        (path.symbol->kind == SYMBOL_FIELD && !lang_derives(type, path.symbol->owner->type)))
        fail(CODE_UNKNOWN_MEMBER, "`%s` is not a field or a function of `%s`", member_title(path.name),
             lang_type_name(type->plain));
    Node *node = symbol_node(path.symbol, is_qualified ? qualified_part(object, path.qualifier, path.symbol) : object);
    if (is_qualified && node->op == N_OVERLOADS) node->flags = NODE_QUALIFIED;
    return parse_overloads_tail(node);
}

// postfix = primary ("(" arguments ")" | "[" clause "]" | ("." | "->") member | "++" | "--")*
Node *parse_postfix(void) { return parse_postfix_after(parse_primary()); }

Node *parse_postfix_after(Node *node) {
    for (;;) {
        Token *token = reader.token;
        if (take(P_LPAREN)) {
            // A call stands where its name does, which in a chain is its own line.
            Position position = node->op == N_OVERLOADS || !has_place() ? here : (stand_at(token), here);
            Nodes args = parse_arguments(P_RPAREN);
            if (node->op == N_OVERLOADS && reader.scope->is_in_template && !node->subject)
                node->is_independent = !is_dependent_text(token, reader.token);
            here = position;
            node = call_value(node, args);
        } else if (at(P_LBRACKET) && token[1].id != P_LBRACKET) {
            advance();
            Node *index = at(P_LBRACE) ? parse_clause() : parse_full_expression();
            need(P_RBRACKET);
            stand_at(token);
            node = binary_operation(P_LBRACKET, node, index);
        } else if (take(P_DOT) || take(P_ARROW)) {
            stand_at(token);
            node = parse_member(token->id == P_DOT ? node : arrow_operation(node));
        } else if (take(P_INC) || take(P_DEC)) {
            stand_at(token);
            node = postfix_operation(token->id, node);
        } else {
            return node;
        }
    }
}
