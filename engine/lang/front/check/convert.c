#include "lang/front/check/convert.h"

#include "lang/front/check/bits.h"
#include "lang/front/check/call.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/throwing.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/lambda.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/variable.h"
#include "lang/front/template/instance.h"
#include "lang/model/title.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

static const Rank NO_RANK = {RANK_NONE, 0, 0};

const char *describe_value(const Node *node) {
    if (node->op == N_BRACES || node->op == N_DESIGNATED) return "a braced list";
    if (node->op == N_OVERLOADS) return format_string("the function `%s`", member_title(node->name));
    if (node->type->scope && node->type->scope->is_closure) return "a lambda";
    return format_string("`%s`", lang_type_name(node->type->kind == TYPE_ARRAY ? decayed(node->type) : node->type));
}

void require_value(const Node *node) {
    if (node->op < N_BRACES) return;
    move_to(node);
    if (node->op == N_BOUND)
        fail(CODE_NOT_ALLOWED, "a member function that is reached through a pointer can only be called");
    if (node->op != N_OVERLOADS) fail(CODE_NOT_ALLOWED, "a braced list cannot be used here");
    if (node->symbol->functions.items[0]->refusal) report_from_library(node->symbol->functions.items[0]->refusal, true);
    stop_with_error(CODE_TYPE_MISMATCH, "Add `()` to call it.", "`%s` names a function, but a value is needed here",
                    member_title(node->name));
}

Node *materialize(Node *node) {
    require_value(node);
    if (node->flags & NODE_BITS) node = change_scalar(load_bits(node), node->type);
    if (node->category) return node;
    if (node->type->kind == TYPE_VOID)
        fail(CODE_TYPE_MISMATCH, "this expression is `void`, but a value is needed here");
    Node *temporary = declare_node(new_variable(0, node->type), node);
    temporary->type = node->type;
    temporary->category = XVALUE;
    return temporary;
}

// The value of a scalar, or the pointer that an array or a function decays to. A class stays as it is.
Node *rvalue(Node *node) {
    Type *type = node->type;
    require_value(node);
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION)
        return retype(materialize(node), decayed(type), PRVALUE);
    if (!node->category || !scalar_kind(type)) return node;
    if (node->flags & NODE_BITS) return load_bits(node);
    if ((node->op == N_LOCAL || node->op == N_STATIC) && node->variable->constancy != NOT_CONSTANT &&
        node->variable->type == type)
        return constant_node(type->plain, node->variable->constant);
    return load_node(node, type->plain);
}

static void note_ignored(Node *node) {
    for (; node->op == N_CHOOSE || (node->op == N_SEQUENCE && node->count);
         node = node->op == N_CHOOSE ? node->els : node->items[node->count - 1])
        if (node->op == N_CHOOSE) nest(), note_ignored(node->then), unnest();
    if (node->op == N_CALL) node->flags |= NODE_DISCARDS;
}

Node *discard(Node *node) {
    require_value(node);
    if (dialect() == DIALECT_C) note_ignored(node);
    if (!node->category && (is_class(node->type) || node->type->kind == TYPE_ARRAY)) return materialize(node);
    if ((node->op == N_ASSIGN || node->op == N_UPDATE) && is_direct(node->left, scalar_sizes[node->kind]))
        node->flags |= NODE_DIRECT;
    return node;
}

Node *truth_value(Node *truth) { return dialect() == DIALECT_C ? change_scalar(truth, BASIC(INT)) : truth; }

// Whether it gives 0 or 1, whatever its type now says.
static bool is_truth(const Node *node) {
    return node->op == N_BINARY ? is_comparison(node->operation)
                                : node->op == N_CHOOSE && node->kind == TYPE_BOOL && !node->category;
}

Node *change_scalar(Node *value, Type *to) {
    int from_kind = scalar_kind(value->type), to_kind = scalar_kind(to);
    if (value->op == N_CONSTANT) return constant_node(to->plain, convert_scalar(from_kind, to_kind, value->value));
    // Values are held widened, so most conversions change nothing.
    bool keeps_bits =
        from_kind == to_kind || (to_kind == TYPE_BOOL && !is_real_kind(from_kind) && is_truth(value)) ||
        (is_real_kind(from_kind)
             ? to_kind == TYPE_DOUBLE
             : !is_real_kind(to_kind) && (scalar_sizes[to_kind] == 8 || (to_kind == TYPE_INT && from_kind < TYPE_INT)));
    if (keeps_bits) return value->type == to->plain ? value : retype(value, to->plain, PRVALUE);
    Node *node = new_node(N_CONVERT, to->plain, value, NULL);
    node->other_kind = (uint8_t)from_kind;
    return node;
}

bool is_null_constant(const Node *node) {
    Type *type = node->type;
    return type->kind == TYPE_NULLPTR ||
           (node->op == N_CONSTANT && !node->value && type->kind >= TYPE_INT && type->kind <= TYPE_ULLONG);
}

Node *null_macro_node(void) {
    Node *node = constant_node(BASIC(NULLPTR), 0);
    node->operation = K_NULLPTR;
    return node;
}

bool is_null_macro(const Node *node) {
    return node->op == N_CONSTANT && node->operation == K_NULLPTR && node->type == BASIC(NULLPTR);
}

// Only C++ keeps a program from dropping `volatile`, which changes nothing about how a value is read here.
static bool drops_qualifier(const Type *from, const Type *to) {
    return lost_qualifiers(from, to) & (dialect() == DIALECT_CPP ? ~0 : QUALIFIER_CONST);
}

// The same type, but for qualifiers added at some levels.
static bool adds_qualifiers_only(Type *from, Type *to) {
    for (; from->plain != to->plain; from = from->target, to = to->target)
        if (from->kind != TYPE_POINTER || to->kind != TYPE_POINTER || !to->is_const) return false;
    return !drops_qualifier(from, to);
}

static Rank rank_pointer(Node *from, Type *source, Type *target) {
    enum { FURTHEST_RANKED = 49 }; // any base is better than `void`
    if (adds_qualifiers_only(source, target) || stands_for(source, target))
        return (Rank){RANK_EXACT, (uint8_t)((source != target) + lost_qualifiers(target, source)), 0};
    // Before C++20, a `u8` string was made of plain characters.
    if (from->op == N_CONSTANT && from->flags & NODE_STRING && lang_size(source) == 1 &&
        (target == lang_const(BASIC(CHAR)) || target == lang_const(twin_type(K_CHAR8_T))))
        return (Rank){RANK_PROMOTION, 0, 0};
    // A library's list of strings may have been `const char **` in an earlier version of it.
    if (from->op == N_CALL && from->function && !from->function->is_user && source->kind == TYPE_POINTER &&
        target->kind == TYPE_POINTER && source->target == BASIC(CHAR) && target->target == lang_const(BASIC(CHAR)))
        return (Rank){RANK_CONVERSION, 0, 0};
    // gcc takes any pointer for any other. Taking one struct for another is nearly always a mistake, so that is
    // refused.
    if (dialect() == DIALECT_C && !(is_class(source) && is_class(target) && source->plain != target->plain))
        return (Rank){RANK_CONVERSION, 0, 0};
    if (drops_qualifier(source, target)) {
        // g++ still lets a string literal be a `char *`.
        return from->op == N_CONSTANT && from->flags & NODE_STRING && target == source->plain
                   ? (Rank){RANK_CONVERSION, 0, 0}
                   : NO_RANK;
    }
    if (target->kind == TYPE_VOID && source->kind != TYPE_FUNCTION)
        return (Rank){RANK_CONVERSION, (uint8_t)(100 + lost_qualifiers(target, source)), 0};
    int distance = base_distance(source, target);
    int detail = 2 * (distance < FURTHEST_RANKED ? distance : FURTHEST_RANKED) + (target->is_const != source->is_const);
    return distance > 0 ? (Rank){RANK_CONVERSION, (uint8_t)detail, 0} : NO_RANK;
}

static Rank rank_scalar(Node *from, Type *to, ConvertMode mode) {
    Type *source = decayed(from->type);
    if (source == to) return (Rank){RANK_EXACT, 0, 0};
    if (dialect() == DIALECT_C && is_arithmetic(source) && to->kind == TYPE_ENUM) return (Rank){RANK_CONVERSION, 0, 0};
    if (is_arithmetic(source) && is_arithmetic(to) && to->kind != TYPE_ENUM) {
        if (source->kind == TYPE_ENUM && to == source->scope->base) return (Rank){RANK_PROMOTION, 0, 0};
        bool promotes = is_integral(source) ? promoted(source) == to : to == BASIC(DOUBLE);
        return (Rank){promotes ? RANK_PROMOTION : RANK_CONVERSION, promotes, 0};
    }
    if (is_null_macro(from) && is_arithmetic(to) && to->kind != TYPE_ENUM) return (Rank){RANK_CONVERSION, 1, 0};
    if (to->kind == TYPE_BOOL)
        return source->kind == TYPE_POINTER || source->kind == TYPE_MEMBER ||
                       (source->kind == TYPE_NULLPTR && mode == CONVERT_EXPLICIT)
                   ? (Rank){RANK_CONVERSION, 200, 0}
                   : NO_RANK;
    if (scalar_kind(to) != TYPE_POINTER) return NO_RANK;
    if (is_null_constant(from)) return (Rank){RANK_CONVERSION, 0, 0};
    if (source->kind == TYPE_MEMBER && to->kind == TYPE_MEMBER &&
        stands_for(source->target->plain, to->target->plain) && source->number == to->number &&
        lang_derives(to->items[0], source->items[0]))
        return (Rank){RANK_CONVERSION, 0, 0};
    return source->kind == TYPE_POINTER && to->kind == TYPE_POINTER ? rank_pointer(from, source->target, to->target)
                                                                    : NO_RANK;
}

// The one of several functions that has the type wanted.
static Function *pick_function(Node *from, Type *to) {
    Type *wanted = without_reference(to);
    Type *member = wanted->kind == TYPE_MEMBER ? wanted : NULL;
    if (wanted->kind == TYPE_POINTER || member) wanted = wanted->target;
    if (wanted->kind != TYPE_FUNCTION) return NULL;
    Nodes args = {0};
    for (int i = 0; i < wanted->count; i++) VEC_PUSH(args, dummy_node(wanted->items[i]));
    Function *best = NULL;
    for (int i = 0; i < from->symbol->functions.count; i++) {
        Function *function = from->symbol->functions.items[i];
        if (from->subject && !function->generic) continue;
        if (function->generic) function = instantiate_function(function, from->subject, args.items, args.count, NULL);
        if (!function || function->is_method == !member || (member && function->is_const != member->number)) continue;
        require_result(function);
        if (stands_for(promised_type(function), wanted) && (!best || compare_speciality(function, best) < 0))
            best = function;
    }
    return best;
}

static bool is_plain_lambda(Node *from, Type *to) {
    Scope *scope = from->type->scope;
    if (!scope || !scope->is_closure || scope->fields.count || to->kind != TYPE_POINTER ||
        to->target->kind != TYPE_FUNCTION)
        return false;
    Type *signature = lang_signature(from->type);
    return signature ? stands_for(signature, to->target)
                     : lang_callable(from->type, to->target->items, to->target->count);
}

// The search for the conversion function of `from` whose result fits `to` best. With no `to`, any scalar will do.
typedef struct ConversionSearch {
    Node *from;
    Type *to;
    ConvertMode mode;
    Function *best;
    Rank rank;
} ConversionSearch;

static void consider_conversion(ConversionSearch *search, Function *function) {
    Type *to = search->to;
    if (function->generic) function = to ? instantiate_function(function, NULL, NULL, 0, lang_bare(to)) : NULL;
    if (!function || (search->from->type->is_const && !function->is_const)) return;
    if (function->is_explicit && search->mode != CONVERT_EXPLICIT) return;
    if (function->reference_kind == TYPE_RVALUE_REF && search->from->category == LVALUE) return;
    require_result(function);
    Type *result = lang_bare(function->result);
    Rank rank = to ? rank_conversion(dummy_node(function->result), to, CONVERT_STANDARD)
                   : (Rank){!scalar_kind(result) ? RANK_NONE : result->kind == TYPE_BOOL, 0, 0};
    if (function->is_explicit && rank.level != RANK_EXACT) return;
    const Function *best = search->best;
    bool wins_tie = best && (best->is_const != function->is_const ? best->is_const
                                                                  : function->reference_kind == TYPE_RVALUE_REF ||
                                                                        (best->pattern && !function->pattern));
    if (rank.level < search->rank.level || (wins_tie && rank.level == search->rank.level))
        search->best = function, search->rank = rank;
}

static void search_conversions(ConversionSearch *search, Type *part) {
    complete_class(part);
    spend(1);
    Symbol *symbol = find_member(part->scope, NAME_CONVERSION);
    if (!symbol) return;
    for (int i = 0; symbol->owner == part->scope && i < symbol->functions.count; i++)
        consider_conversion(search, symbol->functions.items[i]);
    for (int i = 0; direct_base(part, i); i++) search_conversions(search, direct_base(part, i));
}

// Gives in `second` how well its result fits.
static Function *find_conversion(Node *from, Type *to, ConvertMode mode, Rank *second) {
    ConversionSearch search = {from, to, mode, NULL, NO_RANK};
    if (is_class(from->type)) search_conversions(&search, from->type);
    *second = search.rank;
    return search.best;
}

static Rank rank_by_function(Node *from, Type *to, ConvertMode mode) {
    Rank second;
    Function *function = find_conversion(from, to, mode, &second);
    if (!function) return NO_RANK;
    return (Rank){RANK_USER, (uint8_t)(second.level * 4 + (second.detail > 0) + (second.detail >= 200)), 0,
                  second.detail, function->serial};
}

static Rank rank_reference(Node *from, Type *to, ConvertMode mode) {
    Type *target = to->target, *source = from->type;
    bool is_lvalue = from->category == LVALUE, wants_lvalue = to->kind == TYPE_LVALUE_REF;
    int distance = from->op >= N_BRACES ? -1 : base_distance(source, target);
    if (distance >= 0) {
        if (drops_qualifier(source, target)) return NO_RANK;
        if (wants_lvalue ? !is_lvalue && !target->is_const : is_lvalue && source->kind != TYPE_FUNCTION) return NO_RANK;
        return (Rank){distance ? RANK_CONVERSION : RANK_EXACT, (uint8_t)distance,
                      binding_rank(qualifiers(target), wants_lvalue && !is_lvalue)};
    }
    if (wants_lvalue && !target->is_const) return mode ? rank_by_function(from, to, mode) : NO_RANK;
    Rank rank = rank_conversion(from, target, mode ? CONVERT_IMPLICIT : mode);
    rank.binding = binding_rank(qualifiers(target), wants_lvalue);
    return rank;
}

static bool is_text_for(const Node *from, const Type *array) {
    if (from->op != N_CONSTANT || !(from->flags & NODE_STRING) || from->type->kind != TYPE_ARRAY) return false;
    Type *unit = from->type->target, *element = array->target;
    if (lang_size(unit) == 1) return element->kind >= TYPE_CHAR && element->kind <= TYPE_UCHAR;
    return unit->kind == element->kind;
}

Rank rank_conversion(Node *from, Type *to, ConvertMode mode) {
    spend(1);
    if (from->op == N_OVERLOADS && pick_function(from, to)) return (Rank){RANK_EXACT, 0, 0};
    if (is_reference(to)) return rank_reference(from, to, mode);
    to = to->plain;
    if (from->op == N_BRACES) return rank_braces(from, to, mode);
    if (from->op == N_DESIGNATED || from->type->kind == TYPE_VOID) return NO_RANK;
    if (to->kind == TYPE_ARRAY) return is_text_for(from, to) ? (Rank){RANK_EXACT, 0, 0} : NO_RANK;
    if (!is_class(to) && !is_class(from->type)) return from->op == N_OVERLOADS ? NO_RANK : rank_scalar(from, to, mode);
    int distance = base_distance(from->type, to);
    if (distance >= 0) return (Rank){distance ? RANK_CONVERSION : RANK_EXACT, (uint8_t)distance, 0};
    if (mode == CONVERT_STANDARD) return NO_RANK;
    if (is_plain_lambda(from, to) || (is_class(to) && find_constructor(to, &from, 1, CONVERT_STANDARD)))
        return (Rank){RANK_USER, .via = to->serial};
    return rank_by_function(from, to, mode);
}

// One kind of string is often given where another is wanted.
const char *text_hint(const Node *node) {
    return is_class(node->type) && find_member(node->type->scope, name_of("c_str"))
               ? "For its text as a `const char *`, call `.c_str()`."
               : NULL;
}

static _Noreturn void fail_conversion(Node *from, Type *to) {
    Type *source = from->type, *target = without_reference(to);
    const char *hint = scalar_kind(target) == TYPE_POINTER || target->kind == TYPE_BOOL ? pointer_hint(from) : NULL;
    if (from->op != N_OVERLOADS || (target->kind != TYPE_POINTER && !is_class(target))) require_value(from);
    if (source->kind == TYPE_VOID)
        fail(CODE_TYPE_MISMATCH, "this expression is `void`, so it cannot be converted to `%s`", lang_type_name(to));
    if (is_reference(to) && lang_derives(source, target)) {
        if (drops_qualifier(source, target)) {
            const char *word = source->is_const && !target->is_const ? "const" : "volatile";
            stop_with_error(CODE_TYPE_MISMATCH, format_string("Make the reference %s as well.", word),
                            "`%s` cannot refer to a %s value", lang_type_name(to), word);
        }
        if (to->kind == TYPE_LVALUE_REF)
            stop_with_error(CODE_TYPE_MISMATCH, "Make the reference const, or keep the value in a variable.",
                            "`%s` cannot refer to a temporary", lang_type_name(to));
        stop_with_error(CODE_TYPE_MISMATCH, "Use std::move.", "`%s` cannot refer to a variable", lang_type_name(to));
    }
    if (!hint && source->scope && source->scope->is_closure && source->scope->fields.count &&
        target->kind == TYPE_POINTER)
        hint = "A lambda that captures is not a function pointer.";
    else if (!hint && source->kind == TYPE_ENUM && scalar_kind(target))
        hint = "Use static_cast.";
    else if (!hint && source->kind == TYPE_POINTER && source->target->plain == target->plain)
        hint = "It is a pointer: use `*` to get the value.";
    else if (!hint && converts(dummy_node(pointer_to(lang_const(BASIC(CHAR)))), to))
        hint = text_hint(from);
    stop_with_error(CODE_TYPE_MISMATCH, hint, "cannot convert %s to `%s`", describe_value(from), lang_type_name(to));
}

static Node *initialize_text(Node *from, Type *to) {
    if (to->count < 0) to = array_of(to->target, from->type->count);
    int size = from->type->count - (dialect() == DIALECT_C && to->count == from->type->count - 1);
    if (to->count < size)
        fail(CODE_TYPE_MISMATCH, "the text and its terminating null do not fit in `%s`", lang_type_name(to));
    Node *copy = new_node(N_COPY, to, from, NULL);
    Nodes steps = {0};
    copy->size = size * (int)lang_size(to->target);
    VEC_PUSH(steps, initialize_default(to, LANG_VALUE_INIT));
    VEC_PUSH(steps, copy);
    return list_node(N_SEQUENCE, to, steps);
}

static Node *convert_by_function(Node *from, Type *to, ConvertMode mode) {
    Rank second;
    Function *function = find_conversion(from, to, mode, &second);
    return function ? convert_to(call_function(function, &from, 1), to, CONVERT_STANDARD) : NULL;
}

// Where both classes offer the conversion, the one that need not make the object const wins.
static bool is_beaten_by_conversion(const Function *constructor, Node *from, Type *to) {
    Rank second;
    Type *parameter = constructor->parameters.count ? constructor->parameters.items[0].type : NULL;
    if (!constructor->is_user || !parameter || !is_reference(parameter) || !parameter->target->is_const) return false;
    const Function *conversion = find_conversion(from, to, CONVERT_IMPLICIT, &second);
    return conversion && !conversion->is_const;
}

// As a `std::reference_wrapper` does. A reference is then bound to that place, and not to a copy.
static bool converts_to_place(Node *from, Type *to) {
    Rank second;
    const Function *function = find_conversion(from, to, CONVERT_IMPLICIT, &second);
    return function && is_reference(function->result) && lang_derives(function->result->target, to->target);
}

// One byte of a wider value may hold the pattern of the never-written by chance. What a call returns is new memory.
static void note_view_as_bytes(const Node *pointer, const Type *target) {
    const Type *source = pointer->type->target;
    bool is_filled = target == BASIC(VOID) && scalar_kind(source) == TYPE_UCHAR; // as by memcpy
    bool is_viewed = scalar_sizes[scalar_kind(target)] == 1 && scalar_sizes[scalar_kind(source)] != 1 &&
                     (source->kind != TYPE_VOID || pointer->op != N_CALL);
    if ((is_filled || is_viewed) && !belongs_to_library()) lang_accept_bytes(&(uint8_t){LANG_UNWRITTEN}, 1);
}

// A scalar's value, the address for a reference, or what builds a class or an array at the destination.
Node *convert_to(Node *from, Type *to, ConvertMode mode) {
    Type *target = without_reference(to);
    Function *function = from->op == N_OVERLOADS ? pick_function(from, to) : NULL;
    if (is_null_macro(from) && is_arithmetic(to) && to->kind != TYPE_ENUM) from = constant_node(BASIC(LONG), 0);
    if (function) from = function->is_method ? member_pointer(from->symbol, function) : function_node(function);
    if (from->op == N_BRACES && (!is_reference(to) || to->kind == TYPE_RVALUE_REF || target->is_const)) {
        Node *value = initialize_braces(from, target, mode);
        return is_reference(to) ? materialize(value) : value;
    }
    if (to->kind == TYPE_ARRAY && from->type->plain == to->plain && !is_text_for(from, to))
        return construct(to, &from, 1);
    if (is_class(to) && mode == CONVERT_EXPLICIT) return construct(to, &from, 1);
    if (rank_conversion(from, to, mode).level == RANK_NONE) fail_conversion(from, to);
    if (is_reference(to)) {
        if (lang_derives(from->type, target)) return as_base(materialize(from), target, false);
        bool needs_no_copy = (to->kind == TYPE_LVALUE_REF && !target->is_const) || converts_to_place(from, to);
        return needs_no_copy ? convert_by_function(from, to, mode)
                             : materialize(convert_to(from, target->plain, CONVERT_IMPLICIT));
    }
    to = to->plain;
    if (to->kind == TYPE_ARRAY) return initialize_text(from, to);
    if (is_class(to)) {
        if (lang_derives(from->type, to)) return construct(to, &from, 1);
        function = find_constructor(to, &from, 1, CONVERT_STANDARD);
        if (function && !is_beaten_by_conversion(function, from, to)) return call_constructor(to, function, &from, 1);
    } else if (!is_class(from->type)) {
        from = rvalue(from);
        if (from->type->kind == TYPE_POINTER && to->kind == TYPE_POINTER) {
            note_view_as_bytes(from, to->target);
            from = as_base_pointer(from, to->target, false);
        }
        if (from->type->kind == TYPE_MEMBER && to->kind == TYPE_MEMBER &&
            base_offset(to->items[0], from->type->items[0]))
            fail(CODE_UNSUPPORTED, "converting a pointer to a member of any base but the first is not supported here");
        return change_scalar(from, to);
    } else if (is_plain_lambda(from, to)) {
        return constant_node(to, function_address(lambda_as_function(from, to->target)));
    }
    return convert_by_function(from, to, mode);
}

Node *to_bool(Node *node) { return convert_to(node, BASIC(BOOL), CONVERT_EXPLICIT); }

// An operand of a built-in operator: a class becomes the scalar that it converts to, if there is one.
Node *to_builtin(Node *node) {
    Rank second;
    // In C an enum is its underlying type, which is unsigned unless a value is negative.
    if (node->type->kind == TYPE_ENUM && dialect() == DIALECT_C && !(node->flags & NODE_BITS))
        return change_scalar(rvalue(node), node->type->plain->target);
    if (!is_class(node->type)) return rvalue(node);
    Type *signature = node->type->scope->is_closure ? lang_signature(node->type) : NULL;
    if (signature && !node->type->scope->fields.count) return convert_to(node, pointer_to(signature), CONVERT_IMPLICIT);
    Function *function = find_conversion(node, NULL, CONVERT_IMPLICIT, &second);
    return function ? rvalue(call_function(function, &node, 1)) : node;
}

Node *to_builtin_place(Node *node) {
    Rank second;
    Function *function = find_conversion(node, NULL, CONVERT_IMPLICIT, &second);
    return function && function->result->kind == TYPE_LVALUE_REF ? call_function(function, &node, 1) : node;
}

static bool allows_pointer_cast(Type *from, Type *to, Name keyword) {
    if (!keyword) return true;
    if (keyword == K_CONST_CAST) return from->plain == to->plain || from->kind == TYPE_POINTER;
    if (from->is_const && !to->is_const) return false;
    return keyword == K_REINTERPRET_CAST || from->kind == TYPE_VOID || lang_derives(to, from) || lang_derives(from, to);
}

static Node *cast_scalar(Node *from, Type *to, Name keyword) {
    Node *value = to_builtin(from);
    Type *source = value->type;
    int from_kind = scalar_kind(source), to_kind = scalar_kind(to);
    if (!from_kind || !to_kind) return NULL;
    if (source->kind == TYPE_POINTER && to->kind == TYPE_POINTER) {
        if (!allows_pointer_cast(source->target, to->target, keyword)) return NULL;
        note_view_as_bytes(value, to->target);
        if (keyword != K_REINTERPRET_CAST) value = as_base_pointer(value, to->target, true);
    } else if (from_kind == TYPE_POINTER || to_kind == TYPE_POINTER) {
        if (keyword == K_STATIC_CAST || is_real_kind(from_kind) || is_real_kind(to_kind)) return NULL;
    }
    return change_scalar(value, to);
}

// `keyword` is 0 for a cast in parentheses or in the form of a call.
Node *cast_to(Node *from, Type *to, Name keyword) {
    if (to->is_dependent) lang_size(to);
    if (to->kind == TYPE_VOID) return retype(discard(from), BASIC(VOID), PRVALUE);
    Node *value = NULL;
    bool is_static = !keyword || keyword == K_STATIC_CAST;
    bool rebinds = is_reference(to) && from->category && allows_pointer_cast(from->type, to->target, keyword);
    if (is_static && !(rebinds && lang_derives(from->type, to->target)) &&
        (is_class(to) || from->op >= N_BRACES || rank_conversion(from, to, CONVERT_EXPLICIT).level != RANK_NONE))
        value = convert_to(from, to, CONVERT_EXPLICIT);
    else if (!is_reference(to))
        value = cast_scalar(from, to, keyword);
    else if (rebinds)
        value = keyword == K_REINTERPRET_CAST ? from : as_base(as_base(from, to->target, false), to->target, true);
    if (!value)
        stop_with_error(CODE_TYPE_MISMATCH, pointer_hint(from), "cannot cast %s to `%s`", describe_value(from),
                        lang_type_name(to));
    value = retype(value, is_class(to) && !value->category ? to : value->type, value->category);
    return is_reference(to) ? node_of_type(value, to) : value;
}

Node *try_conversion_function(Node *from, Type *to) {
    Rank second;
    return is_class(from->type) && find_conversion(from, to, CONVERT_EXPLICIT, &second)
               ? convert_by_function(from, to, CONVERT_EXPLICIT)
               : NULL;
}
