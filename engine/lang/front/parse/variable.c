#include "lang/front/parse/variable.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/sight.h"
#include "lang/front/check/throwing.h"
#include "lang/front/check/varying.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/primary.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/deduce.h"
#include "lang/front/template/grammar.h"
#include "lang/model/type.h"

// Building a trivial object in place would make no difference that a program can see.
static bool may_be_result(const Variable *variable) {
    Type *type = variable->type;
    Type *result = variable->owner->result->plain;
    if (!variable->name || variable->storage == STORED_STATIC || !is_class(type)) return false;
    if (type->plain != result && result->kind != TYPE_AUTO) return false;
    return variable->needs_destructor || lang_ability(type, LANG_MOVE) != LANG_TRIVIAL;
}

// The result is built before the variables end, and nothing here would destroy it if one of them then threw.
static void refuse_throwing_end(const Variable *variable) {
    Type *result = variable->owner->result;
    if (program.has_exceptions && is_class(result) && !belongs_to_library() &&
        special_may_throw(variable->type, LANG_DESTROY) && lang_ability(result, LANG_DESTROY) == LANG_NONTRIVIAL)
        fail(CODE_UNSUPPORTED, "a destructor that may throw while a function returns an object is not supported here");
}

static void allocate(Variable *variable, Type *type) {
    Function *owner = variable->owner = reader.function;
    if (type->kind == TYPE_VOID) fail(CODE_INVALID_DECLARATION, "a variable cannot be `void`");
    bool is_pointer = is_reference(type) || (variable->storage == STORED_PARAMETER && is_class(type));
    variable->type = type;
    variable->kind = is_pointer ? TYPE_POINTER : (uint8_t)scalar_kind(type);
    variable->size = is_pointer ? sizeof(LangPtr) : lang_size(type);
    if (!variable->kind) {
        require_concrete(type);
        LangAbility destructor = lang_ability(type, LANG_DESTROY);
        if (destructor == LANG_MISSING)
            fail(CODE_NOT_ALLOWED, "the destructor of `%s` is deleted", lang_type_name(type));
        variable->needs_destructor = destructor == LANG_NONTRIVIAL;
        variable->placement = may_be_result(variable) ? MAY_BE_RESULT : NOT_RESULT;
    }
    if (variable->storage == STORED_STATIC) return;
    if (variable->needs_destructor) refuse_throwing_end(variable);
    variable->offset = owner->frame_size;
    owner->frame_size += SLOT_HEADER + (variable->size ? (variable->size + 7) / 8 * 8 : 8);
    if (owner->frame_size > LIMIT_MEMORY_BYTES)
        stop_at_limit(CODE_MEMORY_LIMIT, "Make them smaller.",
                      "the variables of one function are over the memory limit of %d MB", LIMIT_MEMORY_BYTES >> 20);
}

// A parameter if it has a name, else a temporary.
Variable *new_variable(Name name, Type *type) {
    Variable *variable = NEW(Variable);
    variable->storage = name ? STORED_PARAMETER : STORED_TEMPORARY;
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
Node *parse_single_value(Type *type) {
    if (is_class_placeholder(type)) {
        Node *value = take(P_ASSIGN) && !at(P_LBRACE) ? parse_assignment() : NULL;
        return deduce_class(map_get(&program.instances, (uint64_t)type->number), value);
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
    if (!(variable->is_constexpr ? required_constant : constant_value)(*value, &variable->constant)) return;
    variable->constancy = CONSTANT_COMPUTED;
    *value = constant_node(type->plain, variable->constant);
}

// Gives the variable its type for good, and with that its name, if `unbound` has one for it.
static void settle(Variable *variable, Type *type, Symbol *unbound, Scope *home) {
    allocate(variable, type);
    if (unbound) bind_symbol(home, unbound);
}

// The type that a variable takes from a value that has been read already.
static Type *type_from_value(Variable *variable, Type *declared, Node *value) {
    variable->hint = pointer_hint(value);
    Type *type = declared->is_dependent ? deduce_auto(declared, value) : declared;
    if (type->kind == TYPE_VOID)
        fail(CODE_TYPE_MISMATCH, "this expression is `void`, so it cannot initialise `%s`", name_text(variable->name));
    return type;
}

// Whether a compiler would work the value out itself. The standard library's constructors count as constexpr.
static bool is_fixed(Node *node) {
    if (!node || node->op == N_STATIC) return true;
    switch (node->op) {
    case N_LOAD:
    case N_COPY:
    case N_GET_BITS: return is_constant_tree(node) || (node->operand->op == N_DECLARE && is_fixed(node->operand));
    case N_CALL:
        if (!node->function) return false;
        if (!node->function->is_constexpr && !(node->function->name == NAME_CONSTRUCTOR && is_of_std(node->function)))
            return false;
        break;
    case N_SPECIAL:
        if (node->source) return false;
        break;
    case N_LOCAL:
    case N_GET_LOCAL:
    case N_ASSIGN:
    case N_UPDATE:
    case N_NEW:
    case N_BLOCK:
    case N_THROW: return false;
    default: break;
    }
    nest();
    bool is_all_fixed = true;
    for (int i = 0; is_all_fixed && i < child_count(node); i++) is_all_fixed = is_fixed(child_at(node, i));
    unnest();
    return is_all_fixed;
}

// A constant value is there before any code runs, so it is stored as soon as the variable's address is needed.
static void preset(Variable *variable, Node *value) {
    Node *address = new_node(N_STATIC, variable->type, NULL, NULL);
    address->variable = variable;
    variable->preset = new_node(N_INTO, BASIC(VOID), address, placed(value, variable->type));
}

static void emit_start(Variable *variable, Node *value, Position statement, bool reports) {
    bool is_static = variable->storage == STORED_STATIC;
    // A compiler puts such a value into the executable, so no statement runs for it.
    bool is_preset = is_static && !program.is_snippet && (!value || value->op == N_CONSTANT);
    if (is_preset) reports = false;
    if (reports && statement.line) here = statement;
    // A global of C that starts as zero has nothing to do, and may yet be given a value further down.
    bool stays_zero = is_preset && !value && dialect() == DIALECT_C && reader.scope->kind != SCOPE_BLOCK;
    bool is_early = is_static && value && !variable->starts_unwritten && !variable->initializer && !variable->address;
    // A local's constructor may throw, and is then tried again.
    if (is_early && reader.scope->kind == SCOPE_BLOCK) is_early = value->op == N_CONSTANT || dialect() == DIALECT_C;
    if (is_early && is_fixed(value)) preset(variable, value), value = NULL;
    if (!stays_zero) emit_expression(declare_node(variable, value), reports);
}

// Reads the initialiser, unless `value` is it, and emits the start of the variable's life.
static void define_variable(Variable *variable, Symbol *unbound, Scope *home, Node *value, bool reports) {
    Type *type = variable->type;
    Position position = here, statement = reader.statement_at;
    // An initialiser may name its own variable, unless the type comes from it, as with `auto` or `int a[]`.
    bool is_settled = !type->is_dependent && !(type->kind == TYPE_ARRAY && type->count < 0);
    if (is_settled) settle(variable, type, unbound, home);

    if (!value && type->is_dependent) value = parse_single_value(type);
    if (value) {
        here = position;
        type = type_from_value(variable, type, value);
        value = convert_to(value, type, CONVERT_IMPLICIT);
    } else {
        value = parse_initializer(type);
        if (!value && type->is_const && !is_class(type) && dialect() != DIALECT_C)
            fail(CODE_INVALID_DECLARATION, "the constant `%s` needs a value", name_text(variable->name));
        if (value && !is_settled) type = array_of(type->target, value->type->count);
    }
    if (!is_settled) settle(variable, type, unbound, home);

    if (is_reference(type) || !variable->kind) extend_temporaries(value, variable->storage == STORED_STATIC);
    note_constant(variable, &value);
    emit_start(variable, value, statement, reports);
    // `int a, b;` is one statement.
    reader.statement_at.line = 0;
}

// Gives the token after it.
static Token *check_initializer(Variable *variable, Symbol *unbound, Scope *home) {
    Nodes statements = {0};
    Context saved = begin_function(variable->initializer, &statements);
    define_variable(variable, unbound, home, NULL, false);
    Token *end = reader.token;
    end_function(variable->initializer, &saved);
    return end;
}

// The globals of libraries and templates, and constexpr objects, start at their first use, which may be while checking.
static void define_lazily(Variable *variable, Symbol *unbound, Scope *home) {
    Function *function = variable->initializer = new_function(variable->name, BASIC(VOID));
    function->scope = reader.scope;
    function->body_at = reader.token;
    variable->is_visible = false;
    // That of a class template's member may name what is not complete yet, and means nothing unless it is used.
    if (!belongs_to_library() && home->kind == SCOPE_CLASS && reader.scope->is_in_template && !reader.arguments) {
        if (unbound) bind_symbol(home, unbound);
        skip_member_initializer();
    } else {
        reader.token = check_initializer(variable, unbound, home);
    }
}

void use_static(Variable *variable) {
    Function *initializer = variable->initializer;
    if (initializer->state == BODY_UNCHECKED) {
        enter_instance();
        check_initializer(variable, NULL, NULL);
        program.template_depth--;
    }
    bool is_dynamic = initializer->body_at->unit && !variable->is_constexpr && variable->constancy == NOT_CONSTANT;
    if (!is_dynamic || reader.is_unevaluated || initializer->is_queued) return;
    initializer->is_queued = true;
    VEC_PUSH(program.template_statics, variable);
}

// An array whose length only the run can tell is a reference to memory that a hidden variable owns.
static Node *allocate_array(Declarator *declarator) {
    if (at(P_ASSIGN) || at(P_LBRACE))
        fail(CODE_INVALID_DECLARATION, "an array of variable length cannot have an initialiser");
    Node *array = allocate_varying(declarator->type);
    declarator->type = lang_derive(TYPE_LVALUE_REF, declarator->type);
    return array;
}

// gcc's attribute: the function is called with the variable's address when that goes out of scope.
static void arrange_cleanup(Variable *variable, Token *name) {
    Symbol *function = find_unqualified(name->id, false);
    if (!function) fail_unknown(NULL, name->id);
    if (function->kind != SYMBOL_FUNCTIONS) fail(CODE_TYPE_MISMATCH, "`%s` is not a function", name_text(name->id));
    Node *object = variable_node(variable);
    Node *args[] = {function_node(function->functions.items[0]), retype(object, pointer_to(object->type), PRVALUE)};
    hidden_variable(BASIC(AUTO), call_library("__make_cleanup", NULL, args, COUNT_OF(args)));
}

// What one declarator says about a variable.
typedef struct {
    const Specifiers *specifiers;
    Name name;
    Type *type;
    Scope *home;
    Node *value;       // if the caller has it, as a range-for does
    bool has_value;    // that one, or an initialiser that follows
    bool is_qualified; // as in `int Bag::count`
} Declaration;

// The variable that an earlier declaration has given this name, or NULL.
static Variable *find_earlier(const Declaration *declared) {
    Symbol *symbol = find_declared(declared->home, declared->name);
    // Each instance of a template is a new variable, and so is each translation unit's `static` one.
    if (reader.arguments || (reader.is_internal && is_foreign(symbol))) return NULL;
    return symbol && symbol->kind == SYMBOL_VARIABLE ? symbol->variable : NULL;
}

// In C, a global may be declared any number of times, of which one may give it a value.
static bool repeats_c_global(const Declaration *declared, const Variable *earlier) {
    Type *type = declared->type, *old = earlier->type;
    bool lacks_length = type->kind == TYPE_ARRAY && old->kind == TYPE_ARRAY && (type->count < 0 || old->count < 0);
    return dialect() == DIALECT_C && declared->home->kind == SCOPE_NAMESPACE &&
           (lacks_length ? type->target == old->target : type == old);
}

static bool adds_nothing(const Declaration *declared, const Variable *earlier) {
    if (declared->has_value) return false;
    if (declared->specifiers->is_extern) return true;
    if (earlier->type->count < 0 && declared->type->count >= 0) return false;
    return earlier->definedness != ONLY_DECLARED && (declared->is_qualified || repeats_c_global(declared, earlier));
}

// Whether this is the definition that the earlier declaration waits for. If not, binding the name reports a clash.
static bool completes(const Declaration *declared, Variable *earlier) {
    if (earlier->definedness == DEFINED_WITHOUT_VALUE && !repeats_c_global(declared, earlier)) return false;
    if (earlier->definedness == DEFINED) return false;
    Type *type = declared->type;
    bool omits_length = type->kind == TYPE_ARRAY && type->count < 0 && type->target == earlier->type->target;
    bool gives_length = type->kind == TYPE_ARRAY && earlier->type->count < 0 && type->target == earlier->type->target;
    if (gives_length) earlier->type = type;
    if (earlier->type != type && !omits_length)
        fail(CODE_INVALID_DECLARATION, "`%s` was declared with another type", name_text(declared->name));
    return true;
}

// A new variable, and a symbol that look-ups do not find until it is bound.
static Symbol *new_variable_symbol(const Declaration *declared) {
    Symbol *symbol = declare_symbol(declared->home, 0, SYMBOL_VARIABLE, NULL);
    symbol->name = declared->name;
    symbol->variable = NEW(Variable);
    symbol->variable->type = declared->type;
    declared->home->symbols = symbol;
    reader.instance = symbol;
    return symbol;
}

static bool is_library_global(const Declaration *declared) {
    return belongs_to_library() && declared->home->kind != SCOPE_BLOCK;
}

// Of the type that is declared, or else of the initialiser that follows.
static bool is_object(Type *type) {
    if (!type->is_dependent) return !scalar_kind(type);
    if (type->kind != TYPE_AUTO || belongs_to_library() || at(T_END) || reader.token[1].id == P_LBRACKET) return false;
    Context saved = reader;
    reader.is_unevaluated = true;
    type = parse_single_value(type)->type;
    reader = saved;
    return is_class(type) && !type->scope->is_closure;
}

static Storage storage_of(const Declaration *declared) {
    if (declared->specifiers->is_static || declared->home->kind != SCOPE_BLOCK) return STORED_STATIC;
    // A constant expression may read a constexpr object while checking, when its function has no frame.
    return declared->specifiers->is_constexpr && !declared->value && is_object(declared->type) ? STORED_STATIC
                                                                                               : STORED_LOCAL;
}

static Definedness definedness_of(const Declaration *declared) {
    if (declared->has_value) return DEFINED;
    bool is_member = reader.scope->kind == SCOPE_CLASS;
    bool is_defined_elsewhere = declared->specifiers->is_extern || (is_member && !declared->specifiers->is_inline);
    return is_defined_elsewhere && !is_library_global(declared) ? ONLY_DECLARED : DEFINED_WITHOUT_VALUE;
}

static void describe_variable(Variable *variable, const Declaration *declared) {
    variable->name = declared->name;
    variable->storage = storage_of(declared);
    variable->definedness = definedness_of(declared);
    variable->is_visible = has_place();
    variable->is_thread_local = declared->specifiers->is_thread_local;
    variable->is_constexpr = declared->specifiers->is_constexpr;
    variable->starts_unwritten =
        program.is_snippet && declared->home == program.global && !declared->specifiers->is_static;
    if (is_library_global(declared) && reader.entry && reader.entry->flags & LANG_ENTRY_VALUE) {
        variable->constancy = CONSTANT_GIVEN;
        variable->constant = (uint64_t)reader.entry->value;
    }
}

static bool starts_at_first_use(const Declaration *declared, const Variable *variable) {
    if (is_library_global(declared)) return true;
    if (declared->home->kind != SCOPE_BLOCK && variable->is_thread_local) return true;
    if (declared->home->kind != SCOPE_BLOCK && reader.scope->is_in_template && !variable->is_specialized) return true;
    return variable->storage == STORED_STATIC && variable->is_constexpr && !declared->value;
}

static void start_variable(Variable *variable, const Declaration *declared, Symbol *unbound) {
    Scope *home = declared->home;
    if (variable->constancy == CONSTANT_GIVEN) {
        settle(variable, declared->type, unbound, home);
    } else if (variable->definedness == ONLY_DECLARED) {
        if (unbound) bind_symbol(home, unbound);
    } else if (dialect() == DIALECT_C && home == program.global && !declared->has_value && variable->type->count < 0) {
        // It has one element, unless a later declaration says how many.
        settle(variable, array_of(declared->type->target, 1), unbound, home);
        variable->type = declared->type;
    } else if (starts_at_first_use(declared, variable)) {
        define_lazily(variable, unbound, home);
    } else {
        define_variable(variable, unbound, home, declared->value, !declared->value && reader.statement_at.line);
    }
}

// `template <> int Cost<char>::gold = 2;` takes the place of the template's definition.
static void specialize_member(Variable *variable) {
    if (variable->is_specialized) return;
    if (variable->initializer && variable->initializer->state != BODY_UNCHECKED)
        fail(CODE_INVALID_DECLARATION, "`%s` is specialised after its first use", name_text(variable->name));
    variable->is_specialized = true;
    variable->definedness = ONLY_DECLARED;
    variable->initializer = NULL;
}

// `extern int x;` in a block hides the locals further out, and one of C's in a namespace has its name there too.
static void name_in_block(const Declaration *declared) {
    if (declared->home != reader.scope && !declared->is_qualified && declared->specifiers->is_extern)
        bind_symbol(reader.scope, find_declared(declared->home, declared->name));
}

static Scope *home_of(const Specifiers *specifiers, const Declarator *declarator) {
    Scope *home = declarator->qualifier ? declarator->qualifier : reader.scope;
    // `extern` in a block names a global.
    if (specifiers->is_extern && home->kind == SCOPE_BLOCK) return enclosing(home, SCOPE_NAMESPACE);
    return specifiers->is_extern ? linked_scope(home) : home;
}

// variable = specifiers declarator initializer, of which only the last is still to be read, unless `value` is it
Variable *declare_variable(Specifiers *specifiers, Declarator *declarator, Node *value) {
    if (is_varying(declarator->type)) value = allocate_array(declarator);
    Declaration declared = {
        .specifiers = specifiers,
        .name = declarator->name,
        .type = specifiers->is_constexpr ? lang_const(declarator->type) : declarator->type,
        .home = home_of(specifiers, declarator),
        .value = value,
        .has_value = value || at(P_ASSIGN) || at(P_LPAREN) || at(P_LBRACE),
        .is_qualified = declarator->qualifier,
    };
    Variable *variable = find_earlier(&declared);
    if (declared.is_qualified && !variable) fail_unknown(declared.home, declared.name);
    if (variable) note_name(declared.home, declared.name);
    if (variable && reader.is_specialization) specialize_member(variable);
    if (variable && variable->is_specialized && !reader.is_specialization) return skip_member_initializer(), variable;
    if (variable && adds_nothing(&declared, variable)) return name_in_block(&declared), variable;

    Symbol *unbound = NULL;
    if (!variable || !completes(&declared, variable)) {
        unbound = new_variable_symbol(&declared);
        variable = unbound->variable;
    }
    if (reader.arguments) unbound = NULL; // the name goes on meaning the template
    describe_variable(variable, &declared);

    // The initialiser of a member that is defined outside its class sees the other members.
    Scope *outer = reader.scope;
    if (declared.is_qualified) reader.scope = scope_within(declared.home);
    start_variable(variable, &declared, unbound);
    reader.scope = outer;
    reader.has_own_constant |= declared.home->kind == SCOPE_NAMESPACE && variable->type->is_const &&
                               !specifiers->is_extern && !specifiers->is_inline &&
                               variable->constancy == NOT_CONSTANT && !variable->preset && !variable->initializer;
    name_in_block(&declared);
    Token *cleanup = declarator->attributes.cleanup ? declarator->attributes.cleanup : specifiers->attributes.cleanup;
    if (cleanup && variable->storage == STORED_LOCAL) arrange_cleanup(variable, cleanup);
    return variable;
}

// A variable with no name, which lives to the end of the scope. `type` may hold `auto`.
Variable *hidden_variable(Type *type, Node *value) {
    Variable *variable = NEW(Variable);
    variable->type = type;
    variable->storage = reader.scope->kind == SCOPE_BLOCK ? STORED_LOCAL : STORED_STATIC;
    define_variable(variable, NULL, NULL, value, reader.statement_at.line);
    return variable;
}
