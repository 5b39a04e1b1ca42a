#include "lang/front/check/result.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/template/instance.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

// The function's own object that `value` names, which a return may move from. As in C++20, so may an rvalue
// reference's.
static Variable *returned_local(const Node *value) {
    Variable *variable =
        value->flags & NODE_NAMED && (value->op == N_LOCAL || value->op == N_GET_LOCAL) ? value->variable : NULL;
    if (!variable || variable->name != value->name || !is_class(value->type)) return NULL;
    bool is_moved_in = variable->type->kind == TYPE_RVALUE_REF && !variable->is_binding && dialect() != DIALECT_LIBRARY;
    return variable->type == value->type || is_moved_in ? variable : NULL;
}

static Node *moved_if_possible(Node *value, Type *to) {
    Node *moved = retype(value, value->type, XVALUE);
    return converts(moved, to) ? moved : value;
}

Node *moved_if_dying(Node *value, Type *type) {
    Variable *local = returned_local(value);
    Symbol *symbol = local ? find_unqualified(local->name, false) : NULL;
    bool dies = symbol && (!reader.try_block || symbol->serial > reader.try_block->serial);
    return dies ? moved_if_possible(value, type) : value;
}

// Like g++, builds a local in the result's place if every return names it and the outermost block declares it.
static Variable *note_result(Function *function, Variable *local) {
    bool fits = local && local->placement != NOT_RESULT && local->type->plain == function->result->plain;
    Symbol *symbol = fits ? find_unqualified(local->name, false) : NULL;
    bool may_elide =
        symbol && symbol->owner->function == function && (!function->named_result || function->named_result == local);
    if (may_elide) return function->named_result = local;
    function->has_other_result = true;
    return NULL;
}

void emit_return(Node *value) {
    Function *function = reader.function;
    Variable *in_place = NULL;
    if (function->result->is_dependent || function->has_deduced_result) {
        Type *type =
            value ? deduce_auto(function->has_deduced_result ? BASIC(AUTO) : function->result, value) : BASIC(VOID);
        if (!function->has_deduced_result)
            function->has_deduced_result = function->result == BASIC(AUTO), function->result = type;
        else if (type != function->result && dialect() != DIALECT_LIBRARY)
            stop_with_error(CODE_TYPE_MISMATCH, "Write the result type, as in `-> float`.",
                            "this returns `%s`, but an earlier return gave `%s`", lang_type_name(type),
                            lang_type_name(function->result));
    }
    Type *result = function->result;
    if (result->kind == TYPE_VOID) {
        if (value && value->type->kind != TYPE_VOID)
            fail(CODE_TYPE_MISMATCH, "`%s` returns nothing, so it cannot return a value", function_title(function));
    } else if (!value && function != program.top) {
        fail(CODE_TYPE_MISMATCH, "`%s` must return a `%s`", function_title(function), lang_type_name(result));
    } else if (value) {
        Variable *local = is_reference(result) ? NULL : returned_local(value);
        in_place = note_result(function, local);
        if (local) value = moved_if_possible(value, result);
        value = convert_to(value, result, CONVERT_IMPLICIT);
    }
    emit(reporting_expression(value ? value : constant_node(BASIC(INT), 0), NODE_RETURNS));
    VEC_LAST(*reader.statements)->variable = in_place;
}
