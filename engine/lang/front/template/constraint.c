#include "lang/front/template/constraint.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/throwing.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/grammar.h"
#include "lang/model/type.h"

static bool is_valid(void (*read)(void *), void *context) {
    Diagnostic error;
    if (attempt(read, context, &error)) return true;
    // What a compiler has and this engine lacks must not choose another overload in silence.
    if (error.code == CODE_UNSUPPORTED) stop_again(&error);
    return false;
}

bool substitute(void (*read)(void *), void *context) {
    return dialect() == DIALECT_LIBRARY ? read(context), true : is_valid(read, context);
}

static Token *after_term(Token *token) {
    if (token->id == K_REQUIRES) return after_brackets(token[1].id == P_LPAREN ? after_brackets(token + 1) : token + 1);
    if (!is_identifier(token)) return after_brackets(token);
    for (;; token++) {
        token = token[1].id == P_LT ? after_angles(token + 1) : token + 1;
        if (token->id != P_SCOPE || !is_identifier(token + 1)) return token;
    }
}

// clause = term (("&&" | "||") term)*
Constraint skip_clause(void) {
    Token *start = reader.token;
    do reader.token = after_term(reader.token);
    while (take(P_AND) || take(P_OR));
    return (Constraint){start, reader.token, -1};
}

static void read_truth(void *truth) { *(bool *)truth = parse_constant(); }

static Token *find_operator(Token *token, Token *end, Name id) {
    while (token < end && token->id != id) {
        Token *next = after_term(token);
        token = next <= end && (next == token + 1 || next[-1].id != P_AND) ? next : token + 1;
    }
    return token < end ? token : NULL;
}

Token *split_clause(Token *first, Token *end) {
    Token *split = find_operator(first, end, P_OR);
    return split ? split : find_operator(first, end, P_AND);
}

bool is_parenthesized_clause(Token *first, Token *end) {
    return first->id == P_LPAREN && after_brackets(first) == end &&
           find_outside_brackets(first + 1, P_ELLIPSIS, P_QUESTION) == end - 1;
}

// A term that is not valid is false, and one that is not needed is not read.
static bool holds(Token *first, Token *end) {
    Token *split = split_clause(first, end);
    bool truth = false;
    descend();
    if (split) {
        truth = holds(first, split);
        if (truth == (split->id == P_AND)) truth = holds(split + 1, end);
    } else if (is_parenthesized_clause(first, end)) {
        truth = holds(first + 1, end - 1);
    } else {
        reader.token = heap_copy(first, (size_t)(end - first + 1) * sizeof *first);
        reader.token[end - first].id = T_END;
        substitute(read_truth, &truth);
    }
    ascend();
    return truth;
}

static bool holds_in(Scope *scope, Token *first, Token *end) {
    bool is_plain = !first->unit && first->id == P_LPAREN && after_brackets(first) == end;
    Context saved = enter_context(scope, first + is_plain);
    // A library's own conditions are always valid, and are read as they stand.
    bool truth = is_plain ? parse_constant() : holds(first, end);
    leave_context(&saved);
    return truth;
}

static bool names_parameter_of(const Function *function, Constraint clause) {
    for (Token *token = clause.at; token < clause.end; token++)
        for (int i = 0; i < function->parameters.count; i++)
            if (function->parameters.items[i].name == token->id || function->pack_name == token->id) return true;
    return false;
}

bool parse_trailing_clause(Function *function) {
    Constraint clause = skip_clause();
    bool is_late = dialect() == DIALECT_CPP && (clause.names_function_parameter = names_parameter_of(function, clause));
    if (reader.generic && !reader.arguments) VEC_PUSH(reader.generic->constraints, clause);
    if (reader.is_pattern || (reader.generic && !is_late)) return true;
    function->clause = heap_copy(&clause, sizeof clause);
    open_parameters(function);
    bool truth = holds_in(reader.scope, clause.at, clause.end);
    close_block();
    return truth;
}

static Template *try_concept_name(void) {
    Token *start = reader.token;
    Path path = is_identifier(start) && dialect() != DIALECT_C ? parse_path(NULL, false) : (Path){0};
    if (path.symbol && path.symbol->kind == SYMBOL_TEMPLATE && path.symbol->generic->kind == TEMPLATE_CONCEPT)
        return path.symbol->generic;
    reader.token = start;
    return NULL;
}

bool take_concept(void) {
    if (dialect() != DIALECT_CPP || !try_concept_name()) return false;
    if (at(P_LT)) reader.token = after_angles(reader.token);
    return true;
}

void take_concept_before_auto(void) {
    Token *start = reader.token;
    if (!is_identifier(start) || after_term(start)->id != K_AUTO || !take_concept()) return;
    if (reader.in_lambda_parameters && reader.generic && !reader.arguments)
        VEC_PUSH(reader.generic->constraints, ((Constraint){start, reader.token, reader.auto_count}));
}

// As with a compiler, the first answer stands.
static bool is_met(ConceptUse use) {
    static char answers[2];
    uint64_t key = (uint64_t)use.concept->serial << 32 | use.arguments->serial;
    const char *known = map_get(&program.instances, key);
    if (known) return known == &answers[true];
    Token *first = use.concept->declaration;
    descend();
    bool truth = holds_in(bind_parameters(use.concept, use.arguments->items), first,
                          find_outside_brackets(first, P_SEMICOLON, T_END));
    ascend();
    map_put(&program.instances, key, &answers[truth]);
    return truth;
}

bool meets_concept(Template *concept, Type *written) {
    return is_met((ConceptUse){concept, require_arguments(concept, written)});
}

// concept = path template-arguments?
ConceptUse try_concept_use(Type *first) {
    Template *concept = try_concept_name();
    if (!concept && first) fail_expected("a concept");
    if (!concept) return (ConceptUse){0};
    Type *rest = at(P_LT) ? parse_template_arguments() : pack_of(NULL, 0), *items[LIMIT_ARGUMENTS + 1] = {first};
    for (int i = 0; i < rest->count; i++) items[i + 1] = rest->items[i];
    return (ConceptUse){concept, require_arguments(concept, first ? pack_of(items, rest->count + 1) : rest)};
}

static bool parse_concept_of(Type *type) { return is_met(try_concept_use(type)); }

static bool meets(const Constraint *constraint, Scope *bound, Type *arguments) {
    if (constraint->names_function_parameter) return true;
    if (constraint->parameter < 0) return holds_in(bound, constraint->at, constraint->end);
    Type *argument = arguments->items[constraint->parameter];
    bool truth = true, is_pack = argument->kind == TYPE_PACK;
    Context saved = enter_context(bound, constraint->at);
    for (int i = 0; truth && i < (is_pack ? argument->count : 1); i++)
        reader.token = constraint->at, truth = parse_concept_of(is_pack ? argument->items[i] : argument);
    leave_context(&saved);
    return truth;
}

bool meets_constraints(Template *generic, Scope *bound, Type *arguments) {
    for (int i = 0; i < generic->constraints.count && !arguments->is_dependent; i++)
        if (!meets(&generic->constraints.items[i], bound, arguments)) return false;
    return true;
}

// requirement = (expression | "typename" type | "requires" clause | "{" expression "}" "noexcept"? ("->" concept)?) ";"
static void read_requirement(void *truth) {
    Token *end = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
    bool is_satisfied = true;
    if (at(K_TYPENAME)) {
        parse_type();
    } else if (take(K_REQUIRES)) {
        is_satisfied = holds_in(reader.scope, reader.token, end);
    } else if (take(P_LBRACE)) {
        Node *value = parse_unevaluated(parse_full_expression);
        need(P_RBRACE);
        if (take(K_NOEXCEPT)) is_satisfied = !may_throw(value);
        if (is_satisfied && take(P_ARROW))
            is_satisfied = parse_concept_of(
                value->category
                    ? lang_derive(value->category == LVALUE ? TYPE_LVALUE_REF : TYPE_RVALUE_REF, value->type)
                    : value->type);
    } else {
        require_value(parse_unevaluated(parse_full_expression));
    }
    *(bool *)truth = is_satisfied;
}

static void read_parameters(void *function) {
    if (at(P_LPAREN)) parse_signature(function);
    open_parameters(function);
}

// requires-expression = "requires" ("(" parameter,* ")")? "{" requirement* "}"
Node *parse_requires_expression(void) {
    Token *end = after_term(reader.token);
    Context saved = enter_context(reader.scope, advance() + 1);
    reader.pack_index = saved.pack_index;
    reader.function = saved.function;
    bool truth = is_valid(read_parameters, new_function(0, BASIC(VOID)));
    if (truth) need(P_LBRACE);
    while (truth && !at(P_RBRACE)) {
        Token *next = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
        truth = false;
        is_valid(read_requirement, &truth);
        reader.token = next;
        need(P_SEMICOLON);
    }
    leave_context(&saved);
    reader.token = end;
    return constant_node(BASIC(BOOL), truth);
}
