// Names with their qualifiers and template arguments, and the intrinsics that library text may use.
#pragma once

#include "lang/front/parse/reader.h"
#include "lang/model/program.h"

typedef struct Path {
    Scope *qualifier;
    Name name;
    Token *at;
    Symbol *symbol;
    Type *type; // if it names one; of a conversion function, the type that it converts to
} Path;

Path parse_path(Scope *object, bool wants_type);
Name parse_operator_name(Type **conversion);
Type *try_type_name(void);
Node *parse_intrinsic(void);
