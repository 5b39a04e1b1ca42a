#include "lang/front/check/operator.h"

#include "lang/front/check/bits.h"
#include "lang/front/check/call.h"
#include "lang/front/check/candidates.h"
#include "lang/front/check/compare.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/overload.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/special.h"
#include "lang/front/check/varying.h"
#include "lang/front/check/virtual.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/reader.h"
#include "lang/front/template/instance.h"
#include "lang/model/title.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

Name compound_base(Name assignment) {
    static const uint8_t bases[FIRST_KEYWORD] = {
        [P_PLUS_ASSIGN] = P_PLUS,   [P_MINUS_ASSIGN] = P_MINUS,     [P_STAR_ASSIGN] = P_STAR,
        [P_SLASH_ASSIGN] = P_SLASH, [P_PERCENT_ASSIGN] = P_PERCENT, [P_AMP_ASSIGN] = P_AMP,
        [P_PIPE_ASSIGN] = P_PIPE,   [P_CARET_ASSIGN] = P_CARET,     [P_SHL_ASSIGN] = P_SHL,
        [P_SHR_ASSIGN] = P_SHR};
    return assignment < FIRST_KEYWORD ? bases[assignment] : 0;
}

Function *choose_operator(Overloads *call, Name operation) {
    Type *left = call->args[0]->type;
    call->is_standard = !is_class(left) && !is_class(call->args[call->count - 1]->type);
    if (operation == P_ASSIGN && is_class(left)) declare_specials(left);
    Symbol *member = is_class(left) ? find_member(left->scope, operation) : NULL;
    if (member) add_candidates(call, member, SEEN_ANYWHERE);
    if (operation != P_ASSIGN && operation != P_LBRACKET && operation != P_ARROW) gather_functions(call, operation);
    Function *function = choose_overload(call);
    VEC_FREE(call->candidates);
    if (call->is_ambiguous) fail(CODE_NO_MATCHING_CALL, "this use of `%s` is ambiguous", member_title(operation));
    return function;
}

static Node *try_overloaded(Name operation, Node *left, Node *right) {
    if (!left->type->scope && !(right && right->type->scope)) return NULL;
    Node *args[] = {left, right};
    Overloads call = {.args = args, .count = right ? 2 : 1};
    Function *function = choose_operator(&call, operation);
    return function ? call_function(function, args, call.count) : NULL;
}

static _Noreturn void fail_operands(Name operation, Node *left, Node *right) {
    require_not_postponed(NULL, operation);
    const char *hint = pointer_hint(left), *text = operation == P_LBRACKET ? "[]" : name_text(operation);
    if (!right) stop_with_error(CODE_TYPE_MISMATCH, hint, "`%s` cannot be applied to %s", text, describe_value(left));
    if (right->op == N_OVERLOADS) require_value(right);
    if (!is_null_constant(right))
        hint =
            operation == P_PLUS && text_hint(right) && !lang_is(right->type, "std::string") ? text_hint(right) : NULL;
    if (operation == P_SHL && is_class(left->type))
        hint = right->type->kind == TYPE_ENUM ? "Cast it to an integer, or write an `operator<<` for it."
                                              : "Print its fields, or write an `operator<<` for it.";
    if (operation == P_LBRACKET && left->type->is_const) hint = "The object is const.";
    stop_with_error(CODE_TYPE_MISMATCH, hint, "`%s` cannot be applied to %s and %s", text, describe_value(left),
                    describe_value(right));
}

static Type *common_type(Type *a, Type *b) {
    if (b->kind == TYPE_DOUBLE && (b->number || a->kind != TYPE_DOUBLE)) return b->plain;
    if (is_real_kind(a->kind) || is_real_kind(b->kind)) return a->kind == TYPE_DOUBLE ? a->plain : BASIC(FLOAT);
    int high = promoted(a)->kind, low = promoted(b)->kind;
    if (low > high) high = low, low = promoted(a)->kind;
    return program.basics[high == TYPE_LLONG && low == TYPE_ULONG ? TYPE_ULLONG : high];
}

// Both operands are of the scalar kind of `left`.
static Node *binary_node(Name operation, Type *type, Node *left, Node *right) {
    Node *node = new_node(N_BINARY, type, left, right);
    node->operation = (uint8_t)operation;
    node->kind = (uint8_t)scalar_kind(left->type);
    if (left->op != N_CONSTANT || right->op != N_CONSTANT) return node;
    // Dividing by zero is reported if it is reached.
    bool may_stop = (operation == P_SLASH || operation == P_PERCENT) && !is_real_kind(node->kind) && !right->value;
    return may_stop ? node : constant_node(type, compute(node, node->kind, left->value, right->value));
}

// A pointer to an array that varies moves by so many of that array's elements.
static Node *in_strides(Node *index, Node *pointer) {
    Type *target = pointer->type->target;
    return is_varying(target) ? binary_operation(P_STAR, change_scalar(index, BASIC(LONG)), element_count(target))
                              : index;
}

static uint32_t stride_of(Node *pointer) {
    Type *target = fixed_element(pointer->type->target);
    uint32_t size = target->kind == TYPE_VOID && dialect() == DIALECT_C ? 1 : lang_size(target);
    if (!size && !is_class(target))
        fail(CODE_TYPE_MISMATCH, "%s cannot be indexed or used in pointer arithmetic", describe_value(pointer));
    return size;
}

static Node *index_node(Node *pointer, Node *index, bool subtracts) {
    index = change_scalar(in_strides(index, pointer), BASIC(LONG));
    Node *node = new_node(N_INDEX, pointer->type, pointer, index);
    node->stride = subtracts ? -(uint64_t)stride_of(pointer) : stride_of(pointer);
    return node;
}

Node *dereference(Node *pointer) { return retype(pointer, pointer->type->target, LVALUE); }

static Node *subscript(Node *array, Node *pointer, Node *index) {
    Node *node = dereference(index_node(pointer, index, false));
    if (array->type->kind == TYPE_ARRAY && array->type->count > 0)
        node->left = retype(pointer, array->type, LVALUE), node->bound = array->type->count;
    node->name = array->name;
    return node;
}

// Of two pointers to objects: to `void` or to the base, and const if either is. NULL if they are not so related.
static Type *composite_pointer(Type *a, Type *b) {
    Type *target = a->kind == TYPE_VOID || lang_derives(b, a)   ? a
                   : b->kind == TYPE_VOID || lang_derives(a, b) ? b
                                                                : NULL;
    return target ? pointer_to(with_qualifiers(target, qualifiers(a) | qualifiers(b))) : NULL;
}

static Type *common_pointer(Node *a, Node *b) {
    if (scalar_kind(a->type) != TYPE_POINTER && scalar_kind(b->type) != TYPE_POINTER) return NULL;
    bool are_pointers = a->type->kind == TYPE_POINTER && b->type->kind == TYPE_POINTER;
    Type *composite = are_pointers ? composite_pointer(a->type->target, b->type->target) : NULL;
    if (composite) return composite;
    return converts(b, a->type) && a->type->kind != TYPE_BOOL && scalar_kind(a->type) == TYPE_POINTER ? a->type
           : scalar_kind(b->type) == TYPE_POINTER && converts(a, b->type)                             ? b->type
                                                                                                      : NULL;
}

bool is_comparison(Name operation) {
    return operation == P_EQ || operation == P_NE || operation == P_LT || operation == P_LE || operation == P_GT ||
           operation == P_GE;
}

// The type that an arithmetic operator computes in, or NULL if it does not take these.
static Type *arithmetic_type(Name operation, Type *a, Type *b) {
    if (!is_arithmetic(a) || !is_arithmetic(b) || operation == P_LBRACKET) return NULL;
    bool takes_reals = operation == P_PLUS || operation == P_MINUS || operation == P_STAR || operation == P_SLASH ||
                       is_comparison(operation);
    if (!takes_reals && !(is_integral(a) && is_integral(b))) return NULL;
    return operation == P_SHL || operation == P_SHR ? promoted(a) : common_type(a, b);
}

static Node *pointer_operation(Name operation, Node *left, Node *a, Node *b) {
    bool is_pointer = a->type->kind == TYPE_POINTER;
    if (is_pointer && is_integral(b->type)) {
        if (operation == P_LBRACKET) return subscript(left, a, b);
        if (operation == P_PLUS || operation == P_MINUS) return index_node(a, b, operation == P_MINUS);
    }
    if (operation == P_LBRACKET && is_integral(a->type) && b->type->kind == TYPE_POINTER) return subscript(b, b, a);
    if (operation == P_PLUS && is_integral(a->type) && b->type->kind == TYPE_POINTER) return index_node(b, a, false);
    Type *common = common_pointer(a, b);
    if (!common) return NULL;
    // A base after the first is not at the start of its object.
    if (is_pointer && b->type->kind == TYPE_POINTER)
        a = as_base_pointer(a, common->target, false), b = as_base_pointer(b, common->target, false);
    if (is_comparison(operation)) return binary_node(operation, BASIC(BOOL), retype(a, BASIC(NULLPTR), PRVALUE), b);
    if (operation != P_MINUS || !is_pointer) return NULL;
    Node *bytes = binary_node(P_MINUS, BASIC(LONG), a, b);
    return binary_node(P_SLASH, BASIC(LONG), bytes, in_strides(constant_node(BASIC(LONG), stride_of(a)), a));
}

static Node *builtin_binary(Name operation, Node *left, Node *right) {
    if (right->op >= N_BRACES) fail_operands(operation, left, right);
    Node *a = to_builtin(left), *b = to_builtin(right);
    if (is_null_macro(b) && is_arithmetic(a->type)) b = constant_node(BASIC(LONG), 0);
    if (is_null_macro(a) && is_arithmetic(b->type)) a = constant_node(BASIC(LONG), 0);
    bool compares = is_comparison(operation);
    Type *type = compares && a->type->kind == TYPE_ENUM && a->type->plain == b->type->plain
                     ? a->type
                     : arithmetic_type(operation, a->type, b->type);
    Node *node =
        type ? binary_node(operation, compares ? BASIC(BOOL) : type, change_scalar(a, type), change_scalar(b, type))
             : pointer_operation(operation, left, a, b);
    if (!node) fail_operands(operation, left, right);
    return compares ? truth_value(node) : node;
}

static void require_modifiable(Node *place) {
    require_value(place);
    if (place->type->is_const) {
        bool is_captured = reader.function->owner && reader.function->owner->scope->is_closure && place->name &&
                           find_declared(reader.function->owner->scope, place->name);
        stop_with_error(CODE_NOT_ALLOWED, is_captured ? "Capture it by reference, or mark the lambda `mutable`." : NULL,
                        "%s is const here, so it cannot be changed",
                        place->flags & NODE_NAMED ? format_string("`%s`", member_title(place->name)) : "this value");
    }
    if (place->type->kind == TYPE_ARRAY)
        stop_with_error(CODE_NOT_ALLOWED, "Use std::array, or copy the elements.", "an array cannot be assigned");
    if (place->category != LVALUE && !is_class(place->type))
        fail(CODE_NOT_ALLOWED, "this is a temporary value, so it cannot be changed");
}

// `left operation= right`, which `++` and `--` are too.
static Node *update_node(Name operation, Node *left, Node *right) {
    require_modifiable(left);
    if (right->op >= N_BRACES) return NULL;
    Node *node = new_node(N_UPDATE, left->type, left, right = to_builtin(right));
    node->category = LVALUE;
    node->operation = (uint8_t)operation;
    node->name = left->name;
    if (left->type->kind == TYPE_POINTER && is_integral(right->type) && (operation == P_PLUS || operation == P_MINUS)) {
        node->right = in_strides(right, left);
        node->stride = operation == P_MINUS ? -(uint64_t)stride_of(left) : stride_of(left);
        return node;
    }
    if (left->type->kind == TYPE_ENUM && dialect() != DIALECT_C) return NULL;
    Type *type =
        arithmetic_type(operation, left->type->kind == TYPE_ENUM ? left->type->plain->target : left->type, right->type);
    if (!type) return NULL;
    node->right = change_scalar(right, type);
    node->other_kind = type->kind;
    return node;
}

static Node *builtin_assignment(Name operation, Node *left, Node *right) {
    Node *node = NULL;
    if (operation != P_ASSIGN) left = to_builtin_place(left);
    require_modifiable(left);
    if (left->flags & NODE_BITS) return change_bits(left, compound_base(operation), right, false);
    if (operation != P_ASSIGN)
        node = update_node(compound_base(operation), left, right);
    else if (scalar_kind(left->type))
        node = new_node(N_ASSIGN, left->type, left, convert_to(right, left->type, CONVERT_IMPLICIT));
    else if (is_class(left->type))
        convert_to(right, left->type, CONVERT_IMPLICIT);
    if (!node) fail_operands(operation, left, right);
    node->category = LVALUE;
    return node;
}

static Node *choice_node(Node *condition, Node *yes, Node *no, Type *type, Category category) {
    if (condition->op == N_CONSTANT) return retype(condition->value ? yes : no, type, category);
    Node *node = new_node(N_CHOOSE, type, condition, yes);
    node->els = no;
    node->category = (uint8_t)category;
    return node;
}

static Node *logical_operation(Name operation, Node *left, Node *right) {
    Node *first = to_bool(left), *second = to_bool(right), *decided = constant_node(BASIC(BOOL), operation == P_OR);
    return truth_value(operation == P_AND ? choice_node(first, second, decided, BASIC(BOOL), PRVALUE)
                                          : choice_node(first, decided, second, BASIC(BOOL), PRVALUE));
}

Node *binary_operation(Name operation, Node *left, Node *right) {
    require_value(left);
    if (operation == P_COMMA) {
        Node *overloaded =
            program.overloads_rare_operator && dialect() == DIALECT_CPP ? try_overloaded(operation, left, right) : NULL;
        if (overloaded) return overloaded;
        if (dialect() == DIALECT_C && right->type->kind == TYPE_ARRAY) right = rvalue(right);
        Nodes steps = {0};
        require_value(right);
        VEC_PUSH(steps, discard(left));
        VEC_PUSH(steps, right);
        return retype(list_node(N_SEQUENCE, right->type, steps), right->type, right->category);
    }
    if (operation == P_DOT_STAR) return pointed_member(left, right);
    bool compares = is_comparison(operation) || operation == P_SPACESHIP;
    Node *node = (compares ? try_overloaded_comparison : try_overloaded)(operation, left, right);
    if (node) return node;
    if (operation == P_ARROW_STAR) return pointed_member(arrow_operation(left), right);
    if (operation == P_SPACESHIP) {
        Node *a = to_builtin(left), *b = to_builtin(right);
        if (!scalar_kind(a->type) || !scalar_kind(b->type)) fail_operands(operation, left, right);
        return builtin_three_way(a, b);
    }
    if (operation == P_AND || operation == P_OR) return logical_operation(operation, left, right);
    return operation == P_ASSIGN || compound_base(operation) ? builtin_assignment(operation, left, right)
                                                             : builtin_binary(operation, left, right);
}

Node *address_of(Node *operand) {
    Function *only = operand->op == N_OVERLOADS && operand->symbol->functions.count == 1
                         ? operand->symbol->functions.items[0]
                         : NULL;
    if (only && only->is_method && only->generic) only = instantiate_function(only, operand->subject, NULL, 0, NULL);
    if (only && only->is_method) return member_pointer(operand->symbol, only);
    if (operand->op == N_OVERLOADS) return operand;
    if (operand->flags & NODE_BITS) fail(CODE_NOT_ALLOWED, "a bit-field has no address");
    if (operand->category != LVALUE)
        stop_with_error(CODE_NOT_ALLOWED, "Keep it in a variable first.", "a temporary value has no address");
    Node *node = retype(operand, pointer_to(operand->type), PRVALUE);
    // One past the end may be pointed at.
    if (node->op == N_INDEX && node->bound) node->bound++;
    return node;
}

static Node *step_bits(Name operation, Node *operand, bool is_postfix) {
    require_modifiable(operand);
    return change_bits(operand, operation == P_INC ? P_PLUS : P_MINUS, constant_node(BASIC(INT), 1), is_postfix);
}

static Node *step_node(Name operation, Node *operand) {
    if (operand->flags & NODE_BITS) return step_bits(operation, operand, false);
    // Iterators are classes in real libraries, so `--v.end()` must work on the pointers that stand for them here.
    if (operand->op == N_CALL && operand->function && !operand->function->is_user &&
        operand->type->kind == TYPE_POINTER && !operand->category)
        operand = retype(materialize(operand), operand->type, LVALUE);
    Node *node = update_node(operation == P_INC ? P_PLUS : P_MINUS, operand, constant_node(BASIC(INT), 1));
    if (!node) fail_operands(operation, operand, NULL);
    return node;
}

Node *unary_operation(Name operation, Node *operand) {
    // A library's `&` is always the address, as std::addressof is.
    bool may_overload = operation != P_AMP || (program.overloads_rare_operator && dialect() == DIALECT_CPP);
    Node *node = may_overload ? try_overloaded(operation, operand, NULL) : NULL;
    if (node) return node;
    if (operation == P_AMP) return address_of(operand);
    if (operation == P_INC || operation == P_DEC) return step_node(operation, to_builtin_place(operand));
    if (operation == P_NOT)
        return truth_value(binary_node(P_EQ, BASIC(BOOL), to_bool(operand), constant_node(BASIC(BOOL), 0)));
    Node *value = to_builtin(operand);
    Type *type = value->type;
    if (type->kind == TYPE_POINTER && operation == P_STAR && type->target->kind != TYPE_VOID) return dereference(value);
    if (type->kind == TYPE_POINTER && operation == P_PLUS) return value;
    if (operation == P_STAR || !(operation == P_TILDE ? is_integral(type) : is_arithmetic(type)))
        fail_operands(operation, operand, NULL);
    type = promoted(type);
    value = change_scalar(value, type);
    if (operation == P_PLUS) return value;
    Node *all_ones = change_scalar(constant_node(BASIC(LONG), UINT64_MAX), type);
    return binary_node(operation == P_TILDE       ? P_CARET
                       : is_real_kind(type->kind) ? P_TILDE
                                                  : P_STAR,
                       type, value, all_ones);
}

Node *postfix_operation(Name operation, Node *operand) {
    Node *node = try_overloaded(operation, operand, constant_node(BASIC(INT), 0));
    if (node) return node;
    operand = to_builtin_place(operand);
    if (operand->flags & NODE_BITS) return step_bits(operation, operand, true);
    node = discard(step_node(operation, operand));
    node->flags |= NODE_POSTFIX;
    return retype(node, operand->type->plain, PRVALUE);
}

// The object that `pointer->` reaches.
Node *arrow_operation(Node *pointer) {
    enum { LONGEST_CHAIN = 16 };
    Node *node = pointer, *next;
    for (int i = 0; i < LONGEST_CHAIN && is_class(node->type) && (next = try_overloaded(P_ARROW, node, NULL)); i++)
        node = next;
    node = rvalue(node);
    if (node->type->kind == TYPE_POINTER) return dereference(node);
    stop_with_error(CODE_TYPE_MISMATCH, pointer_hint(pointer) ? pointer_hint(pointer) : "Use `.` to reach its members.",
                    "`->` needs a pointer, but this is %s", describe_value(pointer));
}

static Type *common_branch_type(Node *yes, Node *no) {
    Type *a = decayed(yes->type), *b = decayed(no->type);
    if (a == b) return a;
    if (is_class(a) || is_class(b)) {
        if (is_class(a) && converts(no, a) && !lang_derives(a, b)) return a;
        return converts(yes, b) && !(is_arithmetic(b)) ? b : !is_arithmetic(a) && converts(no, a) ? a : NULL;
    }
    if (is_null_macro(yes) ? is_arithmetic(b) : is_null_macro(no) && is_arithmetic(a)) return is_arithmetic(a) ? a : b;
    return is_arithmetic(a) && is_arithmetic(b) ? common_type(a, b) : common_pointer(rvalue(yes), rvalue(no));
}

Node *conditional_operation(Node *condition, Node *yes, Node *no) {
    condition = to_bool(condition);
    require_value(yes);
    require_value(no);
    if (dialect() == DIALECT_C) {
        yes = to_builtin(yes), no = to_builtin(no);
        if (is_arithmetic(yes->type)) yes = change_scalar(yes, promoted(yes->type));
        if (yes->type->kind == TYPE_VOID || no->type->kind == TYPE_VOID)
            yes = cast_to(yes, BASIC(VOID), 0), no = cast_to(no, BASIC(VOID), 0);
    }
    if (yes->op == N_THROW || no->op == N_THROW) {
        Node *other = yes->op == N_THROW ? no : yes;
        return choice_node(condition, yes, no, other->type, other->category);
    }
    if (yes->type->plain == no->type->plain &&
        (yes->type->kind == TYPE_VOID ||
         (yes->category && yes->category == no->category && !((yes->flags | no->flags) & NODE_BITS))))
        return choice_node(condition, yes, no, yes->type->is_const ? yes->type : no->type, yes->category);
    // An object and one of a derived class are both the base, and neither is copied.
    if (yes->category && yes->category == no->category && is_class(yes->type) &&
        (lang_derives(yes->type, no->type) || lang_derives(no->type, yes->type))) {
        Type *base = composite_pointer(yes->type, no->type)->target;
        return choice_node(condition, as_base(yes, base, false), as_base(no, base, false), base, yes->category);
    }
    Type *type = common_branch_type(yes, no);
    if (!type) yes = to_builtin(yes), no = to_builtin(no), type = common_branch_type(yes, no);
    if (!type)
        fail(CODE_TYPE_MISMATCH, "the two branches of `?:` have unrelated types, %s and %s", describe_value(yes),
             describe_value(no));
    bool is_const =
        (yes->type->is_const && yes->type->plain == type) || (no->type->is_const && no->type->plain == type);
    if (is_class(type) && is_const) type = lang_const(type);
    return choice_node(condition, convert_to(yes, type, CONVERT_IMPLICIT), convert_to(no, type, CONVERT_IMPLICIT), type,
                       PRVALUE);
}
