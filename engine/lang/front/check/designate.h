// Braced lists by the rules of C, whose designators may nest, index and come in any order.
#pragma once

#include "lang/model/program.h"

// `type` is a struct, a union or an array. The result has the array's length if `type` leaves it open.
Node *initialize_as_c(Node *list, Type *type);
