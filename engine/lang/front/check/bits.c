#include "lang/front/check/bits.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/parse/reader.h"
#include "lang/model/type.h"

static Node *bits_node(NodeOp op, Symbol *field, Node *place, Node *value) {
    Node *node = new_node(op, field->type->plain, place, value);
    node->symbol = field;
    return node;
}

// As in arithmetic, a narrow one is an int.
static Node *promoted_bits(Node *value, const Symbol *field) {
    int kind = field->type->kind;
    return field->bit_width < 32 && kind >= TYPE_UINT && kind <= TYPE_ULLONG ? retype(value, BASIC(INT), PRVALUE)
                                                                             : value;
}

Node *load_bits(Node *place) { return promoted_bits(bits_node(N_GET_BITS, place->symbol, place, NULL), place->symbol); }

Node *place_bits(Node *value, Symbol *field, int64_t offset) {
    return placed_at(bits_node(N_SET_BITS, field, NULL, value), BASIC(VOID), offset + field->value, 1);
}

static Node *remembered(Node *value, Nodes *steps) {
    Node *temporary = materialize(value);
    VEC_PUSH(*steps, temporary);
    return rvalue(variable_node(temporary->variable));
}

Node *change_bits(Node *place, Name operation, Node *value, bool is_postfix) {
    Symbol *field = place->symbol;
    if (!operation)
        return promoted_bits(bits_node(N_SET_BITS, field, place, convert_to(value, field->type, CONVERT_IMPLICIT)),
                             field);
    Nodes steps = {0};
    Node *address = retype(place, pointer_to(field->type), PRVALUE);
    address->flags &= (uint16_t)~NODE_BITS;
    address = remembered(address, &steps);
    Node *old = remembered(promoted_bits(bits_node(N_GET_BITS, field, address, NULL), field), &steps);
    VEC_PUSH(steps, bits_node(N_SET_BITS, field, address,
                              change_scalar(binary_operation(operation, old, value), field->type)));
    if (is_postfix) VEC_PUSH(steps, old);
    return promoted_bits(list_node(N_SEQUENCE, field->type->plain, steps), field);
}
