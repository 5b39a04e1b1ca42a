#include "lang/check/template.h"

#include "lang/check/convert.h"
#include "lang/check/library.h"
#include "lang/check/member.h"
#include "lang/check/scope.h"
#include "lang/model/type.h"
#include "lang/parse/declaration.h"
#include "lang/parse/expression.h"
#include "lang/parse/lambda.h"
#include "lang/parse/reader.h"
#include "lang/parse/type.h"

enum { MOST_PARAMETERS = LIMIT_ARGUMENTS };

typedef struct Deduction {
    Type *bound[MOST_PARAMETERS];
    int fixed;     // so many were written out
    bool is_exact; // for specialisations: nothing may be converted
    bool has_conflict;
} Deduction;

static Scope *bind_parameters(Template *generic, Type **arguments) {
    Scope *scope = new_scope(SCOPE_TEMPLATE, 0, generic->scope);
    for (int i = 0; i < generic->parameters.count; i++) {
        TemplateParameter *parameter = &generic->parameters.items[i];
        Type *type =
            arguments ? arguments[i] : intern_type((Type){.kind = TYPE_PARAMETER, .number = i, .is_dependent = true});
        if (type && parameter->name)
            declare_symbol(scope, parameter->name, SYMBOL_TYPE, type)->value_type = parameter->value_type;
    }
    return scope;
}

// template-argument = type | constant
static void parse_template_argument(void *context) {
    Types *types = context;
    Token *start = reader.token;
    Type *type = try_type();
    if (type && !at(P_COMMA) && !at(P_GT) && !at(T_END) && (at(P_LPAREN) || at(P_LBRACE)))
        type = NULL, reader.token = start;
    if (!type && reader.is_pattern && start->id != T_INTEGER && start->id != K_TRUE && start->id != K_FALSE) {
        int unused;
        reader.token = expansion_end(start, &unused);
        Symbol *symbol = is_identifier(start) ? find_unqualified(start->id, false) : NULL;
        bool is_pack = reader.token[-1].id == P_ELLIPSIS;
        type = symbol && symbol->value_type && reader.token == start + 1 + is_pack ? symbol->type : BASIC(UNKNOWN);
        if (is_pack) type = intern_type((Type){.kind = TYPE_PACK, .target = type});
    }
    if (!type && at(K_CONST)) parse_type();
    if (!type) type = intern_type((Type){.kind = TYPE_VALUE, .number = parse_constant()});
    if (type->is_dependent && !reader.is_pattern) fail("`auto` cannot be a template argument");
    if (types->count == LIMIT_ARGUMENTS)
        stop_at_limit(NULL, "there are more template arguments than the limit of %d", LIMIT_ARGUMENTS);
    VEC_PUSH(*types, type);
}

Type *parse_template_arguments(void) {
    Types types = {0};
    Position position = here;
    need(P_LT);
    parse_list(P_GT, parse_template_argument, &types);
    here = position;
    Type *pack = pack_of(types.items, types.count);
    VEC_FREE(types);
    return pack;
}

static bool fits_parameter(const TemplateParameter *parameter, const Type *type) {
    return type->is_dependent || (type->kind == TYPE_VALUE) == (parameter->value_type != NULL);
}

// Spreads the written arguments over the parameters. A pack takes all that are left.
static bool take_written(Template *generic, Type *written, Deduction *deduction) {
    int count = written ? written->count : 0;
    for (int i = 0; i < count; i++) {
        if (i == generic->parameters.count) return false;
        TemplateParameter *parameter = &generic->parameters.items[i];
        for (int j = i; j < (parameter->is_pack ? count : i + 1); j++)
            if (!fits_parameter(parameter, written->items[j])) return false;
        deduction->bound[deduction->fixed++] =
            parameter->is_pack ? pack_of(written->items + i, count - i) : written->items[i];
        if (parameter->is_pack) break;
    }
    return true;
}

// All the arguments as a pack, with defaults for those still unknown; NULL if one has none.
static Type *finish_arguments(Template *generic, Deduction *deduction) {
    for (int i = 0; i < generic->parameters.count; i++) {
        TemplateParameter *parameter = &generic->parameters.items[i];
        if (deduction->bound[i]) continue;
        if (parameter->is_pack) {
            deduction->bound[i] = pack_of(NULL, 0);
            continue;
        }
        if (!parameter->fallback) return NULL;
        Types types = {0};
        Context saved = enter_context(bind_parameters(generic, deduction->bound), parameter->fallback);
        reader.is_pattern = pack_of(deduction->bound, i)->is_dependent;
        reader.in_angles = true;
        parse_template_argument(&types);
        leave_context(&saved);
        deduction->bound[i] = types.items[0];
    }
    return pack_of(deduction->bound, generic->parameters.count);
}

static bool deduce(Deduction *deduction, Type *pattern, Type *type);

// The index of the parameter that an expansion's pattern names.
static int expanded_parameter(Type *pattern) {
    if (pattern->kind == TYPE_PARAMETER) return (int)pattern->number;
    if (pattern->target) return expanded_parameter(pattern->target);
    for (int i = 0; pattern->items && i < pattern->count; i++)
        if (pattern->items[i]->is_dependent) return expanded_parameter(pattern->items[i]);
    return -1;
}

static bool is_expansion(const Type *type) { return type->kind == TYPE_PACK && type->target; }

static bool deduce_from_argument(Deduction *deduction, Type *pattern, Node *arg);

// Deduces a pack from the rest of a list of types, or of arguments.
static bool deduce_pack(Deduction *deduction, Type *pattern, Type **types, Node **args, int count) {
    int index = expanded_parameter(pattern);
    if (index < deduction->fixed) return true;
    Type *items[MOST_PARAMETERS], *earlier = deduction->bound[index];
    if (count > MOST_PARAMETERS) return false;
    for (int i = 0; i < count; i++) {
        deduction->bound[index] = NULL;
        bool fits = types ? deduce(deduction, pattern, types[i]) : deduce_from_argument(deduction, pattern, args[i]);
        if (!fits || !(items[i] = deduction->bound[index])) return !(deduction->has_conflict = true);
    }
    deduction->bound[index] = pack_of(items, count);
    return !(deduction->has_conflict |= earlier && earlier != deduction->bound[index]);
}

static bool deduce_items(Deduction *deduction, Type *pattern, Type *type) {
    bool was_exact = deduction->is_exact, fits = true;
    int count = pattern->count, expands = count && is_expansion(pattern->items[count - 1]);
    if (expands ? type->count < count - 1 : type->count != count) return false;
    deduction->is_exact = true;
    for (int i = 0; fits && i < count - expands; i++) fits = deduce(deduction, pattern->items[i], type->items[i]);
    if (fits && expands)
        fits = deduce_pack(deduction, pattern->items[count - 1]->target,
                           count > 1 ? type->items + count - 1 : type->items, NULL, type->count - count + 1);
    deduction->is_exact = was_exact;
    return fits;
}

static bool deduce(Deduction *deduction, Type *pattern, Type *type) {
    if (!pattern->is_dependent) return !deduction->is_exact || pattern == type;
    if (pattern->kind == TYPE_UNKNOWN) return true;
    if (deduction->is_exact && pattern->is_const && !type->is_const) return false;
    if (pattern->kind == TYPE_PARAMETER || pattern->kind == TYPE_AUTO) {
        int index = pattern->kind == TYPE_AUTO ? 0 : (int)pattern->number;
        if (index < deduction->fixed) return true;
        if (pattern->is_const) type = type->plain;
        if (deduction->bound[index] && deduction->bound[index] != type) return !(deduction->has_conflict = true);
        deduction->bound[index] = type;
        return true;
    }
    if (deduction->is_exact && type->is_const && !pattern->is_const && type->kind != TYPE_ARRAY) return false;
    if (is_class(pattern))
        while (type && is_class(type) && type->number != pattern->number)
            type = deduction->is_exact ? NULL : lang_base(type);
    if (!type || pattern->kind != type->kind) return false;
    if (pattern->target && !deduce(deduction, pattern->target, type->target)) return false;
    if (pattern->kind != TYPE_ARRAY) return deduce_items(deduction, pattern, type);
    if (!pattern->items) return pattern->count == type->count;
    return type->count >= 0 &&
           deduce(deduction, pattern->items[0], intern_type((Type){.kind = TYPE_VALUE, .number = type->count}));
}

static bool deduce_from_argument(Deduction *deduction, Type *pattern, Node *arg) {
    Type *inner = without_reference(pattern), *type = arg->type;
    if (!pattern->is_dependent || arg->op == N_OVERLOADS || arg->op == N_DESIGNATED) return true;
    if (arg->op == N_BRACES) {
        for (int i = 0; is_initializer_list(inner) && i < arg->count; i++)
            deduce_from_argument(deduction, inner->items[0], arg->items[i]);
        return true;
    }
    if (type->kind == TYPE_VOID) return !(deduction->has_conflict = true);
    bool forwards = pattern->kind == TYPE_RVALUE_REF && !inner->is_const &&
                    (inner->kind == TYPE_PARAMETER || inner->kind == TYPE_AUTO);
    if (forwards && arg->category == LVALUE) type = lang_derive(TYPE_LVALUE_REF, type);
    return deduce(deduction, inner, is_reference(pattern) ? type : decayed(type));
}

static Type *replace_auto(Type *pattern, Type *type) {
    if (pattern->kind != TYPE_AUTO) {
        if (pattern->kind < TYPE_POINTER || pattern->kind > TYPE_RVALUE_REF) fail("`auto` cannot be used in this type");
        type = lang_derive(pattern->kind, replace_auto(pattern->target, type));
    }
    return pattern->is_const ? lang_const(type) : type;
}

// The type that `auto`, `const auto &`, `decltype(auto)` and the like take from a value.
Type *deduce_auto(Type *pattern, Node *value) {
    Deduction deduction = {0};
    if (value->op == N_BRACES && value->count) {
        Symbol *list = find_member(find_own(program.library, name_of("std"))->scope, name_of("initializer_list"));
        Type *element = deduce_auto(BASIC(AUTO), value->items[0]);
        return replace_auto(pattern, instantiate_type(list->generic, pack_of(&element, 1)));
    }
    require_value(value);
    if (pattern->kind == TYPE_AUTO && pattern->number == 1) {
        if (value->flags & NODE_NAMED) return value->declared;
        return value->category ? lang_derive(value->category == LVALUE ? TYPE_LVALUE_REF : TYPE_RVALUE_REF, value->type)
                               : value->type;
    }
    if (value->type->kind == TYPE_VOID && pattern->kind == TYPE_AUTO) return BASIC(VOID);
    if (!deduce_from_argument(&deduction, pattern, value) || !deduction.bound[0])
        stop_with_error(pointer_hint(value), "`%s` cannot be deduced from %s", lang_type_name(pattern),
                        describe_value(value));
    return replace_auto(pattern, deduction.bound[0]);
}

static bool meets_constraint(Template *generic, Scope *bound) {
    if (!generic->constraint) return true;
    Context saved = enter_context(bound, generic->constraint);
    bool holds = parse_constant();
    leave_context(&saved);
    return holds;
}

// Reads the declaration with these arguments, once. NULL if the constraint refuses them.
static void *instantiate(Template *generic, Type *arguments) {
    static char refused;
    uint64_t key = (uint64_t)generic->serial << 32 | arguments->serial;
    void *instance = map_get(&program.instances, key);
    if (instance) return instance == &refused ? NULL : instance;
    // A constraint that asks about the call it constrains gets no for an answer.
    map_put(&program.instances, key, &refused);
    Scope *bound = bind_parameters(generic, arguments->items);
    if (!meets_constraint(generic, bound)) return NULL;
    Context saved = enter_context(bound, generic->declaration);
    reader.generic = generic;
    reader.arguments = arguments;
    reader.entry = generic->entry;
    reader.is_pattern = arguments->is_dependent;
    reader.is_constrained = generic->constraint != NULL;
    if (generic->kind == TEMPLATE_ALIAS)
        reader.generic = NULL, reader.instance = parse_type();
    else if (generic->kind == TEMPLATE_LAMBDA)
        reader.instance = parse_lambda_function(generic->scope);
    else
        parse_declaration();
    instance = reader.instance;
    leave_context(&saved);
    map_put(&program.instances, key, instance);
    return instance;
}

static Type *require_arguments(Template *generic, Type *written) {
    Deduction deduction = {0};
    Type *arguments = take_written(generic, written, &deduction) ? finish_arguments(generic, &deduction) : NULL;
    if (!arguments)
        fail("`%s` cannot take the template arguments <%s>", name_text(generic->name), lang_type_name(written));
    return arguments;
}

static void *require_instance(Template *generic, Type *written) {
    void *instance = instantiate(generic, require_arguments(generic, written));
    if (!instance)
        fail("`%s` cannot take the template arguments <%s>", name_text(generic->name), lang_type_name(written));
    return instance;
}

Symbol *instantiate_variable(Template *generic, Type *written) { return require_instance(generic, written); }

Type *instantiate_type(Template *generic, Type *written) {
    if (generic->kind == TEMPLATE_ALIAS) return require_instance(generic, written);
    Type *arguments = require_arguments(generic, written);
    Type *type = intern_type(
        (Type){.kind = TYPE_CLASS, .number = generic->serial, .items = arguments->items, .count = arguments->count});
    if (!type->scope) {
        type->scope = new_scope(SCOPE_CLASS, generic->name, generic->scope);
        type->scope->type = type;
        type->scope->generic = generic;
        attach_library(type->scope, generic->scope);
    }
    return type;
}

// Chooses among a class template's specialisations, binds its parameters around the class, and gives its text.
Token *bind_class_instance(Scope *scope) {
    Template *chosen = scope->generic;
    Scope *bound = NULL;
    for (Template *special = chosen->next; special && !bound; special = special->next) {
        Deduction deduction = {.is_exact = true};
        if (!deduce_items(&deduction, special->pattern, scope->type) || !finish_arguments(special, &deduction))
            continue;
        bound = bind_parameters(special, deduction.bound);
        if (meets_constraint(special, bound))
            chosen = special;
        else
            bound = NULL;
    }
    scope->parent = bound ? bound : bind_parameters(chosen, scope->type->items);
    return chosen->declaration;
}

// If not, a mismatch is left for the conversions to judge.
static bool needs_deducing(Type *pattern, int fixed) {
    if (!pattern->is_dependent || pattern->kind == TYPE_PARAMETER)
        return pattern->is_dependent && pattern->number >= fixed;
    for (int i = 0; pattern->items && i < (pattern->kind == TYPE_ARRAY ? 1 : pattern->count); i++)
        if (needs_deducing(pattern->items[i], fixed)) return true;
    return pattern->target && needs_deducing(pattern->target, fixed);
}

// `result` is the type wanted of a conversion function, or NULL.
Function *instantiate_function(Function *pattern, Type *written, Node **args, int count, Type *result) {
    Template *generic = pattern->generic;
    Deduction deduction = {0};
    if (!take_written(generic, written, &deduction)) return NULL;
    if (result) deduce(&deduction, without_reference(pattern->result), result);

    for (int i = 0; i < pattern->parameters.count && i <= count; i++) {
        Type *type = pattern->parameters.items[i].type;
        if (is_expansion(type) && args)
            deduce_pack(&deduction, type->target, NULL, args + i, count - i);
        else if (i < count && !deduce_from_argument(&deduction, type, args[i]) && needs_deducing(type, deduction.fixed))
            return NULL;
    }
    Type *arguments = deduction.has_conflict ? NULL : finish_arguments(generic, &deduction);
    Function *instance = arguments ? instantiate(generic, arguments) : NULL;
    if (instance) instance->pattern = pattern, instance->access = pattern->access;
    return instance;
}

static int pattern_weight(Type *type) {
    if (!type->is_dependent) return 8;
    if (is_expansion(type)) return pattern_weight(type->target) / 2 - 1;
    int weight = type->kind == TYPE_PARAMETER ? 0 : 2;
    if (type->target) weight += pattern_weight(type->target) / 2 + type->target->is_const;
    return weight + (is_class(type) ? 2 : 0);
}

// Stands in for partial ordering: the more a template's parameters spell out, the higher this is.
int specificity(Function *function) {
    if (!function->pattern) return 2000 + function->is_constrained;
    int sum = function->is_constrained ? 1000 : 0;
    for (int i = 0; i < function->pattern->parameters.count; i++) {
        Type *type = function->pattern->parameters.items[i].type;
        if (function->pattern->parameters.items[i].fallback) break;
        sum += 2 * pattern_weight(without_reference(type)) + (type->kind == TYPE_LVALUE_REF) +
               (is_reference(type) && type->target->is_const);
    }
    return sum;
}

// template-parameter = ("class" | "typename" | type) "..."? name? ("=" template-argument)?
static void parse_template_parameter(Template *generic) {
    TemplateParameter parameter = {0};
    Specifiers specifiers = {0};
    int unused;
    if (!take(K_CLASS) && !take(K_TYPENAME)) parse_specifiers(&specifiers), parameter.value_type = specifiers.type;
    parameter.is_pack = take(P_ELLIPSIS);
    if (is_identifier(reader.token)) parameter.name = advance()->id;
    if (take(P_ASSIGN)) parameter.fallback = reader.token, reader.token = expansion_end(reader.token, &unused);
    VEC_PUSH(generic->parameters, parameter);
}

static void skip_declaration(void) {
    reader.token = find_outside_brackets(reader.token, P_SEMICOLON, T_END);
    need(P_SEMICOLON);
}

static void declare_template(Template *generic, TemplateKind kind, Token *name) {
    generic->kind = (uint8_t)kind;
    generic->name = name->id;
    declare_symbol(generic->scope, name->id, SYMBOL_TEMPLATE, NULL)->generic = generic;
    map_put(&program.instances, generic->serial, generic);
    skip_declaration();
}

static void declare_class_template(Template *generic) {
    Token *name = reader.token + 1;
    Symbol *primary = as_type_symbol(find_declared(generic->scope, name->id));
    reader.token = generic->declaration = name + 1;
    if (!primary) return declare_template(generic, TEMPLATE_CLASS, name);
    reader.scope = bind_parameters(generic, NULL);
    reader.is_pattern = true;
    generic->pattern = require_arguments(primary->generic, parse_template_arguments());
    generic->declaration = reader.token;
    Template **last = &primary->generic->next;
    while (*last) last = &(*last)->next;
    *last = generic;
    skip_declaration();
}

// The name of the variable that is declared here, or NULL for a function.
static Token *variable_name(Token *token) {
    int angles = 0;
    for (; token->id != T_END && token->id != K_OPERATOR && (angles || token->id != P_LPAREN);
         token = after_brackets(token)) {
        angles += (token->id == P_LT) - (token->id == P_GT);
        if (!angles && token->id == P_ASSIGN) return token - 1;
    }
    return NULL;
}

// template = "template" "<" template-parameter,* ">" ("requires" "(" constant ")")? declaration
void parse_template(void) {
    if (dialect() != DIALECT_LIBRARY)
        fail_unsupported("user templates are", "Use overloads, or a lambda with `auto` parameters.");
    Template *generic = NEW(Template);
    *generic = (Template){.serial = ++program.serial, .scope = reader.scope, .entry = reader.entry};
    reader.token += 2;
    while (!take(P_GT)) parse_template_parameter(generic), take(P_COMMA);
    if (take(K_REQUIRES)) generic->constraint = reader.token + 1, reader.token = after_brackets(reader.token);
    Token *name = generic->declaration = reader.token;
    if (at(K_STRUCT) || at(K_CLASS))
        declare_class_template(generic);
    else if (at(K_USING))
        generic->declaration = name + 3, declare_template(generic, TEMPLATE_ALIAS, name + 1);
    else if ((name = variable_name(name)))
        declare_template(generic, TEMPLATE_VARIABLE, name);
    else {
        reader.scope = bind_parameters(generic, NULL);
        reader.is_pattern = true;
        reader.generic = generic;
        parse_declaration();
    }
    reader.scope = generic->scope;
    reader.is_pattern = false;
    reader.generic = NULL;
}
