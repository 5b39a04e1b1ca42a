#include "lang/front/parse/name.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/special.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/deduce.h"
#include "lang/front/template/grammar.h"
#include "lang/model/type.h"

// operator-name = "operator" (punctuator | "(" ")" | "[" "]" | type)
Name parse_operator_name(Type **conversion) {
    Specifiers specifiers = {0};
    need(K_OPERATOR);
    if (at(T_STRING)) fail_unsupported("overloading this operator is", NULL);
    if (reader.token->id < FIRST_KEYWORD && reader.token->id >= FIRST_PUNCTUATOR && !at(P_SCOPE)) {
        Token *token = advance();
        if (token->id == P_LPAREN || token->id == P_LBRACKET) need(token->id + 1);
        return token->glued ? (advance(), P_SHR) : token->id;
    }
    if (!parse_specifiers(&specifiers) || !specifiers.type) fail_expected("an operator or a type");
    *conversion = parse_pointers(specifiers.type);
    return NAME_CONVERSION;
}

// The type that a symbol names, with the template arguments that follow it.
static Type *named_type(Symbol *symbol) {
    if (symbol->kind == SYMBOL_TEMPLATE)
        return at(P_LT) && symbol->generic->kind < TEMPLATE_VARIABLE
                   ? instantiate_type(symbol->generic, parse_template_arguments())
                   : NULL;
    if (symbol->kind != SYMBOL_TYPE) return NULL;
    Type *type = symbol->type;
    if (type->kind == TYPE_PACK && reader.pack_index >= 0 && reader.pack_index < type->count)
        return type->items[reader.pack_index];
    if (type->kind == TYPE_PARAMETER && at(P_LT) && symbol->is_template) {
        Type *written = parse_template_arguments();
        return intern_type(
            (Type){.kind = TYPE_UNKNOWN, .target = type, .items = written->items, .count = written->count});
    }
    if (type->kind == TYPE_AUTO && at(P_LT) && symbol->is_template)
        return instantiate_type(map_get(&program.instances, (uint64_t)type->number), parse_template_arguments());
    if (is_class(type) && type->scope->generic && symbol->owner == type->scope && at(P_LT))
        return instantiate_type(type->scope->generic, parse_template_arguments());
    return type;
}

static Type *parse_decltype(void) {
    need(P_LPAREN);
    if (take(K_AUTO)) return need(P_RPAREN), intern_type((Type){.kind = TYPE_AUTO, .number = 1, .is_dependent = true});
    bool in_angles = reader.in_angles;
    reader.in_angles = false;
    Node *value = parse_unevaluated(parse_full_expression);
    reader.in_angles = in_angles;
    need(P_RPAREN);
    require_value(value);
    return deduce_auto(intern_type((Type){.kind = TYPE_AUTO, .number = 1, .is_dependent = true}), value);
}

static int intrinsic_number(const char *const *names, int count) {
    if (dialect() != DIALECT_LIBRARY || !is_identifier(reader.token) || reader.token[1].id != P_LPAREN) return -1;
    const char *text = name_text(reader.token->id);
    for (int i = 0; text[0] == '_' && text[1] == '_' && i < count; i++)
        if (!strcmp(text + 2, names[i])) return i;
    return -1;
}

static Type *parse_type_intrinsic(int number) {
    enum { BARE, UNREF, DECAY, TARGET, IF };
    need(P_LPAREN);
    bool in_angles = reader.in_angles;
    reader.in_angles = false;
    bool condition = number == IF && parse_constant();
    if (number == IF) need(P_COMMA);
    Type *type = parse_type();
    if (number == IF) need(P_COMMA);
    switch (number) {
    case BARE: type = lang_bare(type); break;
    case UNREF: type = without_reference(type); break;
    case DECAY: type = decayed(type); break;
    case TARGET: type = type->plain->target ? (type->kind == TYPE_ENUM ? type->plain : type)->target : type; break;
    default: {
        if (condition)
            reader.token = find_outside_brackets(reader.token, T_END, T_END);
        else
            type = parse_type();
    }
    }
    reader.in_angles = in_angles;
    need(P_RPAREN);
    return type;
}

// decltype, or an intrinsic that gives a type.
static Type *try_computed_type(void) {
    static const char *const names[] = {"bare", "unref", "decay", "target", "if"};
    int number = intrinsic_number(names, COUNT_OF(names));
    if (number < 0 && !at(K_DECLTYPE)) return NULL;
    advance();
    if (!reader.is_pattern || reader.token[1].id == K_AUTO)
        return number < 0 ? parse_decltype() : parse_type_intrinsic(number);
    reader.token = after_brackets(reader.token);
    return BASIC(UNKNOWN);
}

static void parse_path_part(Path *path, bool wants_type) {
    Scope *scope = path->qualifier;
    if (scope) take(K_TEMPLATE);
    path->at = reader.token;
    path->symbol = NULL;
    if ((path->type = scope ? NULL : try_computed_type())) return;
    if (at(K_OPERATOR))
        path->name = parse_operator_name(&path->type);
    else if (scope && take(P_TILDE))
        need_identifier(), path->name = NAME_DESTRUCTOR;
    else
        path->name = need_identifier();
    wants_type |= at(P_SCOPE) && path->name >= FIRST_IDENTIFIER;
    stand_at(path->at);
    path->symbol = scope ? find_member(scope, path->name) : find_unqualified(path->name, wants_type);
    if (wants_type && as_type_symbol(path->symbol)) path->symbol = as_type_symbol(path->symbol);
    if (!path->symbol || path->name < FIRST_IDENTIFIER) return;
    if (path->symbol->kind == SYMBOL_TYPE)
        check_access(path->symbol->owner, scope && reader.function != program.top ? path->symbol->access : 0,
                     path->name);
    path->type = named_type(path->symbol);
}

// dependent-path = ("template"? name template-arguments?) separated by "::". Only an instance can tell what it means.
static void skip_dependent_path(void) {
    do {
        take(K_TEMPLATE);
        need_identifier();
        if (at(P_LT)) parse_template_arguments();
    } while (take(P_SCOPE));
}

// What the path so far names, which a `::` follows.
static Scope *named_scope(const Path *path) {
    if (!path->symbol && !path->type) fail_unknown(path->qualifier, path->name);
    if (path->type && path->type->scope) return path->type->scope;
    if (!path->type && path->symbol->kind == SYMBOL_NAMESPACE) return path->symbol->scope;
    // A library's iterator may be a pointer, which stands for a class with member types.
    if (path->type && path->type->kind == TYPE_POINTER && path->symbol && path->symbol->owner->path)
        return library_instance("iterator_traits", path->type)->scope;
    fail(CODE_TYPE_MISMATCH, "`%s` is not a class, an enum or a namespace",
         path->type ? lang_type_name(path->type) : name_text(path->name));
}

// path = "::"? (name template-arguments? "::")* (name | operator-name | "~" name)
// The last name need not be known. After `.`, `object` is the class to look in.
Path parse_path(Scope *object, bool wants_type) {
    Path path = {.qualifier = take(P_SCOPE) ? program.global : object};
    if (path.qualifier == program.global && belongs_to_library()) path.qualifier = program.library;
    descend();
    for (;;) {
        parse_path_part(&path, wants_type);
        if (!at(P_SCOPE) || path.at->id == K_OPERATOR) break;
        if (reader.token[1].id == P_STAR) break;
        advance();
        if (path.type && path.type->is_dependent) {
            skip_dependent_path();
            path.type = BASIC(UNKNOWN);
            break;
        }
        path.qualifier = named_scope(&path);
    }
    ascend();
    return path;
}

// Reads a name if it names a type. A class template without arguments gives a placeholder that holds the template.
Type *try_type_name(void) {
    Token *start = reader.token;
    if (!is_identifier(start) && !at(K_DECLTYPE) && !(at(P_SCOPE) && is_identifier(start + 1))) return NULL;
    // Library classes have member functions with the names of types.
    bool wants_type = dialect() == DIALECT_LIBRARY && (is_identifier(start + 1) || reader.function == program.scratch);
    Path path = parse_path(NULL, wants_type);
    Scope *scope = path.type ? path.type->scope : NULL;
    reader.alias_align = path.symbol ? path.symbol->align : 0;
    bool names_constructor =
        scope && scope->kind == SCOPE_CLASS && at(P_LPAREN) &&
        (path.qualifier ? path.qualifier == scope && path.name == scope->name
                        : declaring_scope() == scope && reader.starts_member == start && reader.token[1].id != P_STAR);
    if (path.type && path.at->id != K_OPERATOR && !names_constructor && path.type->kind != TYPE_VALUE &&
        !(path.symbol && path.symbol->value_type))
        return path.type;
    if (path.symbol && !path.type && path.symbol->kind == SYMBOL_TEMPLATE &&
        (path.symbol->generic->kind == TEMPLATE_CLASS || path.symbol->generic->kind == TEMPLATE_ALIAS) &&
        is_identifier(reader.token) && !reader.in_angles)
        return class_placeholder(path.symbol->generic);
    reader.token = start;
    return NULL;
}

static void add_type(void *types) { VEC_PUSH(*(Types *)types, parse_type()); }

static bool ask_constructible(Types types) {
    Nodes args = {0};
    for (int i = 1; i < types.count; i++) VEC_PUSH(args, dummy_node(types.items[i]));
    return is_constructible(types.items[0], args.items, args.count);
}

// intrinsic = name "(" types ")". NULL if there is none here.
Node *parse_intrinsic(void) {
    enum {
        SAME,
        ENUM,
        CLASS,
        UNION,
        EMPTY,
        CONST,
        VOLATILE,
        BASE_OF,
        CONVERTIBLE,
        CONSTRUCTIBLE,
        CALLABLE,
        NOTHROW,
        POLYMORPHIC,
        ABSTRACT,
        AGGREGATE,
        STANDARD_LAYOUT,
        LIBRARY,
        KIND,
        DECLVAL,
        HAS_MEMBER,
        ABILITY
    };
    static const char *const names[] = {
        "is_same",        "is_enum",     "is_class",       "is_union",           "is_empty",    "is_const",
        "is_volatile",    "is_base_of",  "is_convertible", "is_constructible",   "is_callable", "is_nothrow_movable",
        "is_polymorphic", "is_abstract", "is_aggregate",   "is_standard_layout", "is_library",  "kind",
        "declval",        "has_member",  "ability"};
    int number = intrinsic_number(names, COUNT_OF(names)), answer = 0;
    if (number < 0) return NULL;
    reader.token += 2;
    Types types = {0};
    if (number < HAS_MEMBER)
        parse_list(P_RPAREN, add_type, &types);
    else
        add_type(&types), need(P_COMMA);
    Type *type = types.items[0], *last = VEC_LAST(types), *unused;
    switch (number) {
    case SAME: answer = type == last; break;
    case ENUM: answer = type->kind == TYPE_ENUM; break;
    case CLASS: answer = is_class(type); break;
    case UNION: answer = is_class(type) && (complete_class(type), type->scope->is_union); break;
    case EMPTY: answer = lang_is_empty(type); break;
    case CONST: answer = type->is_const; break;
    case VOLATILE: answer = type->is_volatile; break;
    case BASE_OF: answer = is_class(type) && lang_derives(last, type); break;
    case CONVERTIBLE:
        answer = (type == last && (!is_class(type) || type->scope->path)) || is_convertible(dummy_node(type), last);
        break;
    case CONSTRUCTIBLE: answer = ask_constructible(types); break;
    case CALLABLE: answer = lang_callable(type, types.items + 1, types.count - 1); break;
    case NOTHROW: answer = moves_without_throwing(type); break;
    case POLYMORPHIC: answer = is_class(type) && lang_size(type) && type->scope->is_dynamic; break;
    case ABSTRACT: answer = is_abstract(type); break;
    case AGGREGATE: answer = is_aggregate(type); break;
    case STANDARD_LAYOUT: answer = has_standard_layout(type); break;
    case LIBRARY: answer = type->scope && type->scope->path; break;
    case KIND: answer = type->kind; break;
    case DECLVAL: return dummy_node(type);
    case ABILITY: answer = (int)public_ability(type, (LangSpecial)parse_constant()); break;
    default: {
        Name name = at(K_OPERATOR) ? parse_operator_name(&unused) : need_identifier();
        answer = is_class(lang_bare(type)) && find_member(lang_bare(type)->scope, name);
    }
    }
    if (number >= HAS_MEMBER) need(P_RPAREN);
    VEC_FREE(types);
    return constant_node(number == KIND || number == ABILITY ? BASIC(INT) : BASIC(BOOL), (uint64_t)answer);
}
