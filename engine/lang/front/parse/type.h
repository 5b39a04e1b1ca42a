// Specifiers and declarators: the grammar of types.
#pragma once

#include "lang/front/parse/reader.h"
#include "lang/model/program.h"

typedef struct Specifiers {
    Type *type; // NULL for a constructor, destructor or conversion
    bool is_static, is_typedef, is_constexpr, is_explicit, is_friend, is_extern, is_mutable, is_inline, is_virtual;
    Name type_name; // the last word of `type`, if it is given by a name
    uint32_t align;
    const char *hint, *deprecation;
    LoopRole loop_role;
} Specifiers;

typedef struct Declarator {
    Type *type;
    Name name;
    Token *at;
    Scope *qualifier;
    Function *function; // if it declares one
    Node *length;       // of an array, if only the run can tell it
    Type *arguments;    // of a function template that is specialised
    bool is_pack, overrides;
} Declarator;

void parse_attributes(Specifiers *specifiers);
bool parse_specifiers(Specifiers *specifiers);
Type *parse_pointers(Type *type);
Declarator parse_declarator(Type *type);
void parse_signature(Function *function);
void open_parameters(Function *function);
Type *try_type(void);
Type *parse_type(void);
bool starts_declaration(void);
