#include "lang/front/check/varying.h"

#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/variable.h"
#include "lang/model/type.h"

// The type's `number` is the key of this in `program.lengths`.
typedef struct Length {
    Variable *variable;
    Token *written;
} Length;

static Type *new_varying(Type *element, Length length) {
    map_put(&program.lengths, ++program.serial, heap_copy(&length, sizeof length));
    Type *plain = array_with_length(element->plain, program.serial);
    return element->is_const ? lang_const(plain) : plain;
}

static Variable *keep_length(Node *length) {
    Position statement = reader.statement_at;
    reader.statement_at.line = 0;
    Variable *variable = hidden_variable(BASIC(LONG), length);
    reader.statement_at = statement;
    return variable;
}

Type *varying_array(Type *element, Node *length) { return new_varying(element, (Length){keep_length(length)}); }
Type *varying_parameter_array(Type *element, Token *length) { return new_varying(element, (Length){NULL, length}); }

static Length *length_of(const Type *type) { return map_get(&program.lengths, (uint64_t)type->number); }

void emit_parameter_lengths(Function *function) {
    Token *body = reader.token;
    for (int i = 0; program.lengths.count && i < function->parameters.count; i++) {
        for (Type *type = function->parameters.items[i].type; type->target; type = type->target) {
            if (!is_varying(type) || !length_of(type)->written) continue;
            reader.token = length_of(type)->written;
            length_of(type)->variable = keep_length(parse_assignment());
        }
    }
    reader.token = body;
}

Type *fixed_element(Type *type) {
    while (is_varying(type)) type = type->target;
    return type;
}

Node *element_count(Type *type) {
    Node *count = constant_node(BASIC(LONG), 1);
    for (; is_varying(type); type = type->target) {
        Variable *length = length_of(type)->variable;
        if (!length || (length->storage != STORED_STATIC && length->owner != reader.function))
            fail_unsupported("using the length of a variable-length array outside its function is", NULL);
        count = binary_operation(P_STAR, count, variable_node(length));
    }
    return count;
}

Node *allocate_varying(Type *type) {
    Node *count = element_count(type);
    Node *owner = call_library("__make_array", pack_of(&fixed_element(type)->plain, 1), &count, 1);
    return retype(call_member(variable_node(hidden_variable(BASIC(AUTO), owner)), "items", NULL), type, LVALUE);
}
