// Bit-fields. One is a place like any other until it is read or written.
#pragma once

#include "lang/model/program.h"

Node *load_bits(Node *place);
// Stores `value` in the field of the object at the destination, `offset` bytes in.
Node *place_bits(Node *value, Symbol *field, int64_t offset);
// `operation` is 0 for a plain assignment. It yields the new value, or the old one if it `is_postfix`.
Node *change_bits(Node *place, Name operation, Node *value, bool is_postfix);
