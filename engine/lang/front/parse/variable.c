#include "lang/front/parse/variable.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/primary.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/template.h"
#include "lang/front/parse/type.h"
#include "lang/model/type.h"

static void allocate(Variable *variable, Type *type) {
    Function *owner = variable->owner = reader.function;
    if (type->kind == TYPE_VOID) fail(CODE_INVALID_DECLARATION, "a variable cannot be `void`");
    bool is_pointer = is_reference(type) || (variable->is_parameter && is_class(type));
    variable->type = type;
    variable->kind = is_pointer ? TYPE_POINTER : (uint8_t)scalar_kind(type);
    variable->size = is_pointer ? sizeof(LangPtr) : lang_size(type);
    if (!variable->kind) {
        require_concrete(type);
        LangAbility destructor = lang_ability(type, LANG_DESTROY);
        if (destructor == LANG_MISSING)
            fail(CODE_NOT_ALLOWED, "the destructor of `%s` is deleted", lang_type_name(type));
        variable->needs_destructor = destructor == LANG_NONTRIVIAL;
        variable->is_indirect = variable->name && !variable->is_static && type->plain == owner->result->plain &&
                                (variable->needs_destructor || lang_ability(type, LANG_MOVE) != LANG_TRIVIAL);
    }
    if (variable->is_static) return;
    variable->offset = owner->frame_size;
    owner->frame_size += SLOT_HEADER + (variable->size ? (variable->size + 7) / 8 * 8 : 8);
    if (owner->frame_size > LIMIT_MEMORY_BYTES)
        stop_at_limit(CODE_MEMORY_LIMIT, "Make them smaller.",
                      "the variables of one function are over the memory limit of %d MB", LIMIT_MEMORY_BYTES >> 20);
}

// A parameter if it has a name, else a temporary.
Variable *new_variable(Name name, Type *type) {
    Variable *variable = NEW(Variable);
    variable->is_parameter = name != 0;
    variable->is_temporary = !name;
    variable->name = name >= FIRST_IDENTIFIER ? name : 0;
    allocate(variable, type);
    return variable;
}

Node *declare_node(Variable *variable, Node *value) {
    Node *node = new_node(N_DECLARE, BASIC(VOID), value, NULL);
    node->variable = variable;
    return node;
}

// initializer = "=" clause | "(" arguments ")" | braces | nothing, which may give NULL
Node *parse_initializer(Type *type) {
    Position position = here;
    if (take(P_LPAREN)) {
        Nodes args = parse_arguments(P_RPAREN);
        here = position;
        return construct(type, args.items, args.count);
    }
    ConvertMode mode = take(P_ASSIGN) ? CONVERT_IMPLICIT : CONVERT_EXPLICIT;
    if (mode == CONVERT_EXPLICIT && !at(P_LBRACE)) return initialize_default(type, LANG_CONSTRUCT);
    Node *value = parse_clause();
    here = position;
    return convert_to(value, type, mode);
}

// The one value of an initialiser, for `auto` to take its type from.
static Node *parse_single_value(Type *type) {
    if (type->kind == TYPE_AUTO && type->number > 1) {
        bool has_equals = take(P_ASSIGN);
        if (!has_equals || at(P_LBRACE)) return deduce_class(map_get(&program.instances, (uint64_t)type->number));
        return parse_clause();
    }
    if (take(P_ASSIGN)) return parse_clause();
    if (!at(P_LPAREN) && !at(P_LBRACE)) fail(CODE_INVALID_DECLARATION, "`auto` needs a value to take its type from");
    Name closer = advance()->id + 1;
    Node *value = parse_assignment();
    need(closer);
    return value;
}

// The compiler's own constructors count as constexpr, whatever they go on to call.
static bool builds_objects(const Node *node) {
    if (!node) return false;
    if (node->op == N_SPECIAL || (node->op == N_CALL && node->function && node->function->field)) return true;
    nest();
    bool builds = false;
    for (int i = 0; !builds && i < child_count(node); i++) builds = builds_objects(child_at(node, i));
    unnest();
    return builds;
}

static void note_constant(Variable *variable, Node **value) {
    Type *type = variable->type;
    if (!*value || !type->is_const || !variable->kind || is_reference(type)) return;
    if ((*value)->op != N_CONSTANT && !variable->is_constexpr && (!is_integral(type) || builds_objects(*value))) return;
    if (type->kind == TYPE_POINTER && (*value)->op != N_CONSTANT) return;
    if ((variable->is_constant = constant_value(*value, &variable->constant)))
        *value = constant_node(type->plain, variable->constant);
}

void note_bit_copy(Variable *variable, Type *declared, Type *container, Node *element) {
    variable->copies_bit = declared == BASIC(AUTO) && element->category == LVALUE && element->type == BASIC(BOOL) &&
                           lang_is(container, "std::vector");
}

// Reads the initialiser, unless `value` is it, and emits the start of the variable's life.
static void define_variable(Variable *variable, Symbol *unbound, Scope *home, Node *value, bool reports) {
    Type *type = variable->type;
    Position position = here, statement = reader.statement_at;
    bool is_settled = !type->is_dependent && !(type->kind == TYPE_ARRAY && type->count < 0);
    if (is_settled) allocate(variable, type);
    if (is_settled && unbound) bind_symbol(home, unbound);
    if (!value && type->is_dependent) value = parse_single_value(type);
    if (value) {
        here = position;
        variable->hint = pointer_hint(value);
        if (value->op == N_CALL && value->function && value->function->owner)
            note_bit_copy(variable, type, value->function->owner, value);
        if (type->is_dependent) type = deduce_auto(type, value);
        if (type->kind == TYPE_VOID)
            fail(CODE_TYPE_MISMATCH, "this has no value, so it cannot initialise `%s`", name_text(variable->name));
        value = convert_to(value, type, CONVERT_IMPLICIT);
    } else {
        value = parse_initializer(type);
        if (!value && type->is_const && !is_class(type) && dialect() != DIALECT_C)
            fail(CODE_INVALID_DECLARATION, "the constant `%s` needs a value", name_text(variable->name));
        if (value && !is_settled) type = array_of(type->target, value->type->count);
    }
    if (!is_settled) allocate(variable, type);
    if (!is_settled && unbound) bind_symbol(home, unbound);
    if (value && (is_reference(type) || !variable->kind)) extend_temporaries(value, variable->is_static);
    note_constant(variable, &value);
    if (variable->is_static && !program.is_snippet && (!value || value->op == N_CONSTANT)) reports = false;
    if (reports && statement.line) here = statement;
    // A global that starts as zero has nothing to do, and may yet be given a value further down.
    if (value || !variable->is_static || dialect() != DIALECT_C || program.is_snippet ||
        reader.scope->kind == SCOPE_BLOCK)
        emit_expression(declare_node(variable, value), reports);
    // `int a, b;` is one statement.
    reader.statement_at.line = 0;
}

// A library's globals and the constexpr objects start at their first use, which may be while checking.
static void define_lazily(Variable *variable, Symbol *unbound, Scope *home) {
    Nodes statements = {0};
    Function *function = new_function(variable->name, BASIC(VOID));
    function->scope = reader.scope;
    function->body_at = reader.token;
    Context saved = begin_function(function, &statements);
    variable->is_visible = false;
    define_variable(variable, unbound, home, NULL, false);
    saved.token = reader.token;
    end_function(function, &saved);
    variable->initializer = function;
}

// An array whose length only the run can tell is a reference to memory that a hidden variable owns.
static Node *allocate_array(Declarator *declarator) {
    if (at(P_ASSIGN) || at(P_LBRACE))
        fail(CODE_INVALID_DECLARATION, "an array of variable length cannot have an initialiser");
    Node *owner = call_library("__make_array", pack_of(&declarator->type->target->plain, 1), &declarator->length, 1);
    Node *items = call_member(variable_node(hidden_variable(BASIC(AUTO), owner)), "items", NULL);
    Node *array = retype(items, declarator->type, LVALUE);
    declarator->type = lang_derive(TYPE_LVALUE_REF, declarator->type);
    return array;
}

Variable *declare_variable(Specifiers *specifiers, Declarator *declarator, Node *value) {
    if (declarator->length) value = allocate_array(declarator);
    Scope *outer = reader.scope, *home = declarator->qualifier ? declarator->qualifier : outer;
    Type *type = specifiers->is_constexpr ? lang_const(declarator->type) : declarator->type;
    bool has_value = value || at(P_ASSIGN) || at(P_LPAREN) || at(P_LBRACE);
    if (specifiers->is_extern && home->kind == SCOPE_BLOCK) home = enclosing(home, SCOPE_NAMESPACE);
    Symbol *symbol = find_declared(home, declarator->name), *unbound = NULL;
    if (reader.arguments || (reader.is_internal && is_foreign(symbol))) symbol = NULL;
    Variable *variable = symbol && symbol->kind == SYMBOL_VARIABLE ? symbol->variable : NULL;
    if (declarator->qualifier && !variable) fail_unknown(home, declarator->name);
    if (variable && !has_value && (specifiers->is_extern || (declarator->qualifier && variable->is_defined)))
        return variable;
    // In C, a global may be declared any number of times without a value.
    if (variable && dialect() == DIALECT_C && home->kind == SCOPE_NAMESPACE && variable->type == type) {
        if (!has_value && variable->is_defined) return variable;
        if (variable->is_tentative) variable->is_defined = false;
    }
    if (!variable || variable->is_defined) {
        unbound = declare_symbol(home, 0, SYMBOL_VARIABLE, NULL);
        unbound->name = declarator->name;
        home->symbols = unbound;
        reader.instance = unbound;
        variable = unbound->variable = NEW(Variable);
    } else if (variable->type != type &&
               !(type->kind == TYPE_ARRAY && type->count < 0 && type->target == variable->type->target)) {
        fail(CODE_INVALID_DECLARATION, "`%s` was declared with another type", name_text(declarator->name));
    }
    if (unbound) variable->type = type;
    if (reader.arguments) unbound = NULL; // the name goes on meaning the template
    variable->name = declarator->name;
    variable->is_visible = has_place();
    variable->is_constexpr = specifiers->is_constexpr;
    variable->is_tentative = !has_value;
    variable->is_static = specifiers->is_static || home->kind != SCOPE_BLOCK ||
                          (specifiers->is_constexpr && !value && !scalar_kind(type) && !type->is_dependent);
    variable->starts_unwritten = program.is_snippet && home == program.global && !specifiers->is_static;
    bool is_library_global = belongs_to_library() && home->kind != SCOPE_BLOCK;
    if (is_library_global && reader.entry && reader.entry->flags & LANG_ENTRY_VALUE) {
        variable->is_given = variable->is_constant = true;
        variable->constant = (uint64_t)reader.entry->value;
    }
    variable->is_defined = has_value || is_library_global ||
                           !(specifiers->is_extern || (outer->kind == SCOPE_CLASS && !specifiers->is_inline));
    if (declarator->qualifier) reader.scope = scope_within(home);
    if (!variable->is_defined || variable->is_given) {
        if (variable->is_given) allocate(variable, type);
        if (unbound) bind_symbol(home, unbound);
    } else if (is_library_global || (home->kind != SCOPE_BLOCK && reader.scope->is_in_template) ||
               (variable->is_static && specifiers->is_constexpr && !value))
        define_lazily(variable, unbound, home);
    else
        define_variable(variable, unbound, home, value, !value && reader.statement_at.line);
    reader.scope = outer;
    return variable;
}

// A variable with no name, which lives to the end of the scope. `type` may hold `auto`.
Variable *hidden_variable(Type *type, Node *value) {
    Variable *variable = NEW(Variable);
    variable->type = type;
    variable->is_static = reader.scope->kind != SCOPE_BLOCK;
    define_variable(variable, NULL, NULL, value, reader.statement_at.line);
    return variable;
}

bool starts_bindings(void) { return reader.token[at(P_AMP) || at(P_AND)].id == P_LBRACKET; }

static Node *binding_value(Variable *whole, int index, int count) {
    Node *object = variable_node(whole);
    Type *type = object->type;
    Scope *scope = is_class(type) ? type->scope : NULL;
    if (scope && scope->path && find_member(scope, name_of("__get"))) {
        Type *number = intern_type((Type){.kind = TYPE_VALUE, .number = index});
        return call_member(object, "__get", pack_of(&number, 1));
    }
    while (scope && !scope->fields.count && scope->base) scope = scope->base->scope;
    int parts = scope ? scope->fields.count : type->kind == TYPE_ARRAY ? type->count : 0;
    if (parts != count)
        fail(CODE_TYPE_MISMATCH, "%d names are given, but `%s` has %d parts", count, lang_type_name(type), parts);
    if (scope) return symbol_node(scope->fields.items[index], object);
    return binary_operation(P_LBRACKET, object, constant_node(BASIC(INT), (uint64_t)index));
}

// bindings = "[" name,* "]" initializer. Each name becomes a reference to a part of one hidden variable.
void declare_bindings(Type *type, Node *value) {
    Token *names = reader.token + 1;
    int count = 0;
    need(P_LBRACKET);
    do need_identifier(), count++;
    while (take(P_COMMA));
    need(P_RBRACKET);
    if (lang_bare(type)->kind != TYPE_AUTO)
        fail(CODE_INVALID_DECLARATION, "structured bindings are declared with `auto`");
    if (!value) value = parse_single_value(type);
    Variable *whole =
        hidden_variable(value->type->kind == TYPE_ARRAY && !is_reference(type) ? value->type : type, value);
    for (int i = 0; i < count; i++, names += 2) {
        stand_at(names);
        Declarator declarator = {.type = lang_derive(TYPE_RVALUE_REF, BASIC(AUTO)), .name = names->id};
        declare_variable(&(Specifiers){0}, &declarator, binding_value(whole, i, count));
    }
}
