#include "lang/front/parse/function.h"

#include "lang/front/check/call.h"
#include "lang/front/check/candidates.h"
#include "lang/front/check/compare.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/jump.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/result.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/throwing.h"
#include "lang/front/check/varying.h"
#include "lang/front/check/virtual.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/gaps/stub.h"
#include "lang/front/measure.h"
#include "lang/front/parse/allocation.h"
#include "lang/front/parse/name.h"
#include "lang/front/parse/prototype.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/type.h"
#include "lang/front/parse/variable.h"
#include "lang/front/template/grammar.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

#include <stdio.h>

Function *new_function(Name name, Type *result) {
    Function *function = NEW(Function);
    function->name = name;
    function->serial = ++program.serial;
    function->result = result;
    function->frame_size = sizeof(uint64_t);
    return function;
}

int required_count(const Function *function) {
    int count = function->parameters.count;
    while (count && (function->parameters.items[count - 1].fallback ||
                     function->parameters.items[count - 1].type->kind == TYPE_PACK))
        count--;
    return count;
}

bool is_of_std(const Function *function) {
    Scope *home = enclosing(function->scope, SCOPE_NAMESPACE);
    return !function->is_user && home && home->path && !strncmp(home->path, "std", 3);
}

// Each declaration has its own types for the arrays whose length varies.
static bool same_parameter(Type *a, Type *b) {
    if (a->plain == b->plain) return true;
    return a->kind == TYPE_POINTER && b->kind == TYPE_POINTER && a->target->kind == TYPE_ARRAY &&
           b->target->kind == TYPE_ARRAY && (is_varying(a->target) || is_varying(b->target));
}

bool same_parameters(Function *a, Function *b) {
    if (a->parameters.count != b->parameters.count || a->is_const != b->is_const || a->is_variadic != b->is_variadic ||
        a->reference_kind != b->reference_kind || !a->generic != !b->generic || a->owner != b->owner ||
        (a->name == NAME_CONVERSION && a->result != b->result))
        return false;
    for (int i = 0; i < a->parameters.count; i++)
        if (!same_parameter(a->parameters.items[i].type, b->parameters.items[i].type)) return false;
    return true;
}

// A later declaration may add default arguments, and a definition names the parameters.
static void take_parameters(Function *old, const Function *newer) {
    bool is_defined = old->state != BODY_UNCHECKED || old->body_at;
    for (int i = 0; i < old->parameters.count; i++) {
        Parameter *parameter = &old->parameters.items[i], *written = &newer->parameters.items[i];
        Token *fallback = written->fallback ? written->fallback : parameter->fallback;
        if (!is_defined) *parameter = (Parameter){written->name, written->type, .type_name = written->type_name};
        parameter->fallback = fallback;
    }
    if (!is_defined) old->has_open_parameters &= newer->has_open_parameters;
}

// The earlier declaration of the same function, or NULL. For a template that continues one, it is the function itself.
static Function *merge_with(Symbol *symbol, Scope *home, Function *function) {
    Functions alike = symbol ? functions_like(symbol, function) : (Functions){0};
    bool is_continued = false;
    spend(alike.count);
    for (int i = 0; i < alike.count; i++) {
        Function *old = alike.items[i];
        if (!old->is_user || !same_parameters(old, function)) continue;
        if (function->generic && continues_template(old, function)) is_continued = true, note_function(home, old, NULL);
        // A class declares each member once, so two that are constrained differ in their constraints.
        bool is_other =
            old->is_constrained != function->is_constrained || (old->is_constrained && home->state == CLASS_OPEN);
        if (function->generic || is_other) continue;
        if (old->result != function->result && !function->result->is_dependent)
            fail(CODE_INVALID_DECLARATION, "`%s` was declared with another result type", function_title(old));
        take_parameters(old, function);
        note_function(home, old, function->is_friend ? NULL : function);
        old->is_friend |= function->is_friend;
        return old;
    }
    return is_continued ? function : NULL;
}

// Enters the user's function in its scope, or gives the earlier declaration of the same one.
static Function *merge_declaration(Scope *home, Function *function, bool must_exist) {
    Function *merged = merge_with(find_to_continue(home, function->name), home, function);
    if (merged) return merged;
    Symbol *shared = function->generic ? NULL : find_hidden_functions(home, function->name);
    if (shared && (merged = merge_with(shared, home, function))) return add_function(home, merged), merged;
    if (shared) VEC_PUSH(shared->functions, function);
    if (must_exist)
        fail(CODE_INVALID_DECLARATION, "`%s` declares no `%s` with these parameters", scope_title(home),
             member_title(function->name));
    if (function->owner && home->state != CLASS_OPEN)
        fail(CODE_INVALID_DECLARATION, "a member cannot be declared here");
    add_function(home, function);
    return function;
}

static void skip_body(void) {
    if (at_unread_body()) return;
    if (at(K_TRY)) return skip_statement();
    if (take(P_COLON)) {
        do reader.token = after_brackets(find_outside_brackets(reader.token, P_LPAREN, P_LBRACE)), take(P_ELLIPSIS);
        while (take(P_COMMA));
    }
    if (!at(P_LBRACE)) fail_expected("`{`");
    reader.token = after_brackets(reader.token);
}

// The user's members wait for the end of their class, and those of a library or a template for their first call.
void defer_body(Function *function) {
    if (belongs_to_library() || reader.scope->is_in_template || function->scope->is_in_template) return;
    if (reader.open_classes)
        VEC_PUSH(program.deferred, function);
    else
        check_body(function);
}

// function-end = "=" ("default" | "delete" ("(" string ")")?)
static void parse_function_end(Function *function) {
    if (take(K_DELETE)) {
        function->is_deleted = true;
        if (at(P_LPAREN))
            function->refusal = reader.token[1].id == T_STRING ? reader.token[1].string.bytes : NULL,
            reader.token = after_brackets(reader.token);
    } else if (at(T_INTEGER) && function->is_virtual) {
        function->is_pure = advance();
    } else if (!at(K_DEFAULT)) {
        fail_expected("`default` or `delete`");
    } else if ((function->name == P_EQ || function->name == P_SPACESHIP) &&
               function->parameters.count + function->is_method == 2) {
        // It is checked if it is used, since a class may have parts that cannot be compared.
        function->body_at = advance();
        function->is_constexpr = true;
        if (function->name == P_SPACESHIP) declaring_scope()->defaulted_ordering = function;
    } else if (!function->owner || (function->name != P_ASSIGN && function->name != NAME_CONSTRUCTOR &&
                                    function->name != NAME_DESTRUCTOR)) {
        fail_unsupported("`= default` on anything but a special member, `==` or `<=>` is",
                         "Write the function's body.");
    } else {
        advance();
        function->is_defaulted = true;
        function->owner->scope->has_specials = false;
        memset(function->owner->scope->abilities, 0, sizeof function->owner->scope->abilities);
    }
}

static void describe_function(Function *function, Specifiers *specifiers, Scope *home) {
    if (home->kind == SCOPE_CLASS) function->owner = home->type;
    function->is_method = function->owner && !specifiers->is_static && !is_allocation_name(function->name);
    function->is_explicit = specifiers->is_explicit;
    function->is_constexpr = specifiers->is_constexpr;
    function->is_checked_natively = reader.entry && reader.entry->check;
    function->is_constrained |= reader.is_constrained;
    function->is_user = !belongs_to_library();
    function->file = (uint16_t)here.file;
    function->hint = specifiers->attributes.hint;
    function->deprecation = specifiers->attributes.deprecation;
    function->loop_role = (uint8_t)specifiers->attributes.loop_role;
    function->is_opaque = specifiers->attributes.is_opaque;
    function->access = reader.access;
    function->entry = reader.entry;
    function->arguments = reader.arguments;
    if (!function->owner && (function->name == NAME_CONVERSION || function->name == NAME_DESTRUCTOR ||
                             function->name == NAME_CONSTRUCTOR || function->name == P_ASSIGN))
        fail(CODE_INVALID_DECLARATION, "this function must be a member of a class");
    if (function->name < FIRST_IDENTIFIER && function->owner && !function->is_method)
        fail(CODE_INVALID_DECLARATION, "this member cannot be static");
    if ((function->name == NAME_DESTRUCTOR || function->name == NAME_CONVERSION) && function->parameters.count)
        fail(CODE_INVALID_DECLARATION, "this member cannot have parameters");
}

// True if it had a body, and so ends the declaration.
bool declare_function(Specifiers *specifiers, Declarator *declarator) {
    Function *function = declarator->function;
    Scope *home = declarator->qualifier ? declarator->qualifier : declaring_scope();
    bool is_local = home->kind == SCOPE_BLOCK;
    if (specifiers->is_friend) VEC_PUSH(declaring_scope()->friends, function->name);
    if (specifiers->is_friend && declarator->qualifier) return false;
    if (specifiers->is_friend || is_local) home = enclosing(home, SCOPE_NAMESPACE);
    Scope *named_in = is_local ? reader.scope : home;
    if (!reader.generic) home = linked_scope(home);
    if (home->kind != SCOPE_CLASS && is_allocation_name(function->name)) refuse_replaced_allocation(function);
    if (home->kind == SCOPE_ENUM) fail(CODE_INVALID_DECLARATION, "an enum has no member functions");
    describe_function(function, specifiers, home);
    Scope *scope = function->scope = declarator->qualifier ? scope_within(home) : reader.scope;
    function->is_virtual = specifiers->is_virtual;
    function->is_friend = specifiers->is_friend;
    if (!reader.arguments) function->generic = reader.generic;
    if (function->owner && !declarator->qualifier && !reader.arguments) note_override(function, declarator->overrides);
    if (function->generic) add_auto_parameters(function->generic, function);
    if (home == program.global && function->is_user && !reader.generic && (at(P_SEMICOLON) || at(P_COMMA))) {
        if (named_in->kind != SCOPE_NAMESPACE || named_in == home)
            if (restates_library(function)) return false;
        if (function->has_open_parameters) borrow_parameters(function);
    }
    if (reader.arguments)
        reader.instance = function->is_ruled_out ? NULL : function;
    else if (reader.is_specialization)
        function = specialize_function(home, function, declarator->arguments);
    else if (function->is_user && !function->is_ruled_out)
        function = merge_declaration(home, function, declarator->qualifier != NULL);
    else if (!function->is_user)
        add_function(home, function);
    // A declaration in a block hides what has its name further out.
    if (named_in != home && function->is_user) add_function(named_in, function);
    if (at(K_TRY) && (function->name == NAME_CONSTRUCTOR || function->name == NAME_DESTRUCTOR))
        fail_unsupported("a `try` around a whole constructor or destructor is", "Put it inside the function's braces.");
    if (take(P_ASSIGN)) parse_function_end(function);
    if (!at(P_LBRACE) && !at(P_COLON) && !at(K_TRY) && !at_unread_body()) {
        function->is_native |= function->entry && function->entry->native;
        return false;
    }
    if (is_local && dialect() == DIALECT_C)
        fail_unsupported("a function inside another is", "Move it out, or check for a missing `}` above.");
    if (is_local)
        stop_with_error(CODE_INVALID_DECLARATION, "Use a lambda, or check for a missing `}` above.",
                        "a function cannot be defined inside another");
    if (function->body_at || function->is_deleted || function->is_defaulted) {
        if (function->is_volatile != declarator->function->is_volatile)
            fail_unsupported("overloading a member function for `volatile` objects is", NULL);
        fail(CODE_REDECLARED, "`%s` is defined twice", function_title(function));
    }
    function->scope = scope;
    function->body_at = reader.token;
    skip_body();
    if (function->is_user && home == program.global && function->name == name_of("main")) program.main = function;
    defer_body(function);
    return true;
}

Context begin_function(Function *function, Nodes *statements) {
    Context saved = enter_context(new_scope(SCOPE_BLOCK, 0, function->scope), function->body_at);
    reader.function = reader.scope->function = function;
    reader.statements = statements;
    reader.pack_index = function->pack_index - 1;
    function->state = BODY_CHECKING;
    if (function->is_method)
        function->self =
            new_variable(K_THIS, pointer_to(function->is_const ? lang_const(function->owner) : function->owner));
    Symbol *pack = declare_symbol(reader.scope, function->pack_name, SYMBOL_PACK, NULL);
    for (int i = 0; i < function->parameters.count; i++) {
        Parameter *parameter = &function->parameters.items[i];
        parameter->variable = new_variable(parameter->name ? parameter->name : K_AUTO, parameter->type);
        parameter->variable->type_name = parameter->type_name;
        parameter->variable->is_visible = function->is_user && parameter->name;
        parameter->variable->definedness = DEFINED;
        if (parameter->name == function->pack_name)
            pack->value++;
        else
            declare_symbol(reader.scope, parameter->name, SYMBOL_VARIABLE, NULL)->variable = parameter->variable;
    }
    return saved;
}

// C lets a function end without its result, as long as the caller does not use that.
static void allow_ignoring(Function *function, Nodes statements) {
    const Node *last = statements.count ? VEC_LAST(statements) : NULL;
    if (function->may_fall_off || (last && last->op == N_FULL && last->flags & NODE_RETURNS)) return;
    function->when_ignored = heap_copy(function, sizeof *function);
    function->when_ignored->may_fall_off = true;
}

void end_function(Function *function, const Context *saved) {
    settle_jumps();
    if (function->result->is_dependent) function->result = BASIC(VOID);
    function->may_fall_off = function->result->kind == TYPE_VOID || function == program.main || function == program.top;
    function->needs_object = function->is_user && function->is_method && function->owner->scope->data_size;
    if (function->named_result && !function->has_other_result) function->named_result->placement = IS_RESULT;
    Node *body = keeping_promise(function, block_node(*reader.statements));
    if (has_place()) function->end = here;
    measure_function(function, body);
    function->body = body;
    function->state = BODY_CHECKED;
    if (function->is_user) VEC_PUSH(program.checked, function);
    if (function->is_user && sources.files[function->file].is_c) allow_ignoring(function, *reader.statements);
    leave_context(saved);
}

// Builds a field that nothing else initialises, inside the object at the destination. May give NULL.
Node *default_member(Symbol *field, LangSpecial how) {
    if (field->initializer) return call_function(field->initializer, NULL, 0);
    if (is_reference(field->type))
        fail(CODE_INVALID_DECLARATION, "the reference `%s` is not initialised", name_text(field->name));
    Node *value = initialize_default(field->type, how);
    return placed_field(value, field, 0);
}

static void emit_member(Node *value) {
    if (value) emit_expression(new_node(N_INTO, BASIC(VOID), this_node(), value), false);
}

static Node *parse_value_at(Type *type, Token *token) {
    stand_at(reader.token = token);
    return parse_initializer(type);
}

static Node *parse_field_value(Symbol *field, Token *token) {
    return placed_field(parse_value_at(field->type, token), field, 0);
}

// An exception from the rest of the constructor destroys what has been built so far.
static void emit_part(Node *value, Type *type, int64_t offset) {
    emit_member(value);
    if (!program.has_exceptions || !reader.function->is_user || is_reference(type) ||
        lang_ability(type, LANG_DESTROY) != LANG_NONTRIVIAL)
        return;
    Node *address = new_node(N_FIELD, pointer_to(type), this_node(), NULL);
    address->offset = (uint64_t)offset;
    hidden_variable(address->type, address)->guarded = type;
}

typedef struct Initializers {
    Scope *scope;
    Map written; // by the serial of the field, or of the base or the class itself
} Initializers;

typedef struct Written {
    Token *token;
    int pack_index;
} Written;

// initializer = (name | type) ("(" arguments ")" | braces)
static void note_initializer(Initializers *all) {
    Scope *scope = all->scope;
    stand_at(reader.token);
    Symbol *field = is_identifier(reader.token) ? find_declared(scope, reader.token->id) : NULL;
    Type *type = field && field->kind == SYMBOL_FIELD ? (advance(), NULL) : parse_path(NULL, true).type;
    if ((!field || field->kind != SYMBOL_FIELD) &&
        (!type || base_distance(scope->type, type) < 0 || base_distance(scope->type, type) > 1))
        fail(CODE_UNKNOWN_MEMBER, "`%s` is not a field or the base of `%s`", member_title(reader.token[-1].id),
             scope_title(scope));
    if (!at(P_LPAREN) && !at(P_LBRACE)) fail_expected("`(` or `{`");
    map_put(&all->written, type ? type->serial : field->serial,
            heap_copy(&(Written){reader.token, reader.pack_index}, sizeof(Written)));
    reader.token = after_brackets(reader.token);
}

// NULL if none is written.
static Token *seek_initializer(Initializers *all, uint32_t serial) {
    const Written *written = map_get(&all->written, serial);
    reader.pack_index = written ? written->pack_index : -1;
    return written ? written->token : NULL;
}

// The fields of an unnamed union or struct are named as the class's own. Gives how many have an initialiser.
static int emit_unnamed_parts(Initializers *all, Scope *unnamed, bool only_counts) {
    int count = 0;
    for (int i = 0; i < unnamed->fields.count; i++) {
        Symbol *inner = unnamed->fields.items[i], *part = inner->name ? find_declared(all->scope, inner->name) : NULL;
        Token *token = part ? seek_initializer(all, part->serial) : NULL;
        if (token && !only_counts) emit_member(parse_field_value(part, token));
        count += inner->name ? token != NULL : emit_unnamed_parts(all, inner->type->scope, only_counts);
    }
    return count;
}

static void emit_field(Initializers *all, Symbol *field) {
    Token *token = seek_initializer(all, field->is_base ? field->type->serial : field->serial);
    if (token) return emit_part(parse_field_value(field, token), field->type, field->value);
    Scope *unnamed = field->name || field->is_base ? NULL : field->type->scope;
    bool is_chosen = unnamed && unnamed->is_union && emit_unnamed_parts(all, unnamed, true);
    if (!is_chosen && (!all->scope->is_union || !all->written.count))
        emit_part(unnamed && !lang_ability(field->type, LANG_CONSTRUCT) ? NULL : default_member(field, LANG_CONSTRUCT),
                  field->type, field->value);
    if (unnamed) emit_unnamed_parts(all, unnamed, false);
}

static void emit_stamp(Scope *scope) {
    Node *stamp = new_node(N_STAMP, BASIC(VOID), NULL, NULL);
    stamp->subject = scope->type;
    if (scope->is_dynamic) emit_member(stamp);
}

// initializers = (":" (initializer "..."?),*)?. They run in the order of the fields, whatever order they are written
// in.
static void parse_member_initializers(Scope *scope) {
    Initializers all = {scope};
    for (bool more = take(P_COLON); more; more = take(P_COMMA)) {
        Token *first = reader.token, *end = after_brackets(find_outside_brackets(first, P_LPAREN, P_LBRACE));
        int count = end->id == P_ELLIPSIS ? pack_length(first, end) : -1;
        if (count < 0) note_initializer(&all);
        for (reader.pack_index = 0; reader.pack_index < count; reader.pack_index++)
            reader.token = first, note_initializer(&all);
        reader.pack_index = -1;
        if (count >= 0) reader.token = end + 1;
    }
    Token *body = reader.token, *token = seek_initializer(&all, scope->type->serial);
    bool delegates = token != NULL;
    stand_at(body);
    if (delegates)
        emit_part(parse_value_at(scope->type, token), scope->type, 0);
    else if (scope->base)
        emit_part((token = seek_initializer(&all, scope->base->serial))
                      ? parse_value_at(scope->base, token)
                      : initialize_default(scope->base, LANG_CONSTRUCT),
                  scope->base, 0);
    for (int i = 0; i <= scope->fields.count && !delegates; i++) {
        if (!further_base(scope->type, i) && (!i || further_base(scope->type, i - 1))) emit_stamp(scope);
        if (i < scope->fields.count) emit_field(&all, scope->fields.items[i]);
    }
    reader.token = body;
    reader.pack_index = -1;
    map_free(&all.written);
}

static void parse_body(void *context) {
    Function *function = context;
    Nodes statements = {0};
    Context saved = begin_function(function, &statements);
    if (at_unread_body())
        reader.token = tokenize_library(reader.token->string.bytes, strlen(reader.token->string.bytes));
    if (function->field) {
        emit_member(parse_field_value(function->field, reader.token));
        if (!at(P_COMMA) && !at(P_RBRACE)) need(P_SEMICOLON);
    } else if (at(K_DEFAULT)) {
        emit_default_comparison(function);
    } else if (at(K_TRY)) {
        parse_statement();
    } else {
        if (function->name == NAME_CONSTRUCTOR) parse_member_initializers(function->owner->scope);
        emit_parameter_lengths(function);
        need(P_LBRACE);
        parse_statements();
    }
    end_function(function, &saved);
}

// A template may be right for some arguments and wrong for others, so an error without a hint says which these are.
static void parse_instance_body(Function *function) {
    static Diagnostic error; // too large for a stack frame that nests
    Position needed_at = here;
    if (run_attempt(parse_body, function, &error)) return;
    Type *arguments = function->arguments ? function->arguments : function->owner;
    if (!*error.hint)
        snprintf(error.hint, sizeof error.hint, "This is in the template `%s` with `%s`, as used on %s.",
                 function_title(function), arguments ? lang_type_name(arguments) : "a template",
                 source_place(needed_at));
    stop_again(&error);
}

void check_body(Function *function) {
    if (!function->body_at && function->pattern) adopt_definition(function);
    if (function->state != BODY_UNCHECKED || !function->body_at) return;
    if (function->is_user && function->scope->is_in_template)
        parse_instance_body(function);
    else
        parse_body(function);
}

void require_body(Function *function) {
    check_body(function);
    if (function->state == BODY_CHECKING) blame_postponed();
    if (function->state == BODY_CHECKING)
        fail(CODE_INVALID_DECLARATION, "`%s` is needed before its definition ends", function_title(function));
    if (!function->body && function->is_user && program.is_read) supply_body(function);
    if (!function->body)
        stop_with_error(CODE_MISSING_DEFINITION, "Give it a body.", "`%s` is declared but never defined",
                        function_title(function));
}

void require_result(Function *function) {
    if (!function->result->is_dependent || function->is_native) return;
    check_body(function);
    if (function->result->is_dependent) blame_postponed();
    if (function->result->is_dependent)
        stop_with_error(CODE_INVALID_DECLARATION, "Write its result type.",
                        "`%s` is used before its result type is known", function_title(function));
}

void want_body(Function *function) {
    if (function->loop_role == LOOP_ROLE_WAY_OUT && !reader.is_unevaluated) program.has_way_out = true;
    if (function->is_queued || function->is_native || function->state != BODY_UNCHECKED || reader.is_unevaluated)
        return;
    function->is_queued = true;
    function->first_use = here;
    function->first_unit = program.unit;
    function->template_depth = program.template_depth;
    VEC_PUSH(program.wanted, function);
}

// Left until the end, when every type that a library's template may need is complete.
void check_wanted_bodies(void) {
    Position position = here;
    while (program.wanted_done < program.wanted.count) {
        Function *function = program.wanted.items[program.wanted_done++];
        here = function->first_use;
        program.unit = function->first_unit;
        program.template_depth = function->template_depth;
        if (function->is_user && function->scope->is_in_template) enter_instance();
        if (!function->is_defaulted) (program.options->postpones ? require_or_postpone_body : require_body)(function);
    }
    here = position;
}
