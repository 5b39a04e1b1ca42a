// Specifiers and declarators: the grammar of types.
#pragma once

#include "lang/front/parse/attribute.h"
#include "lang/front/parse/reader.h"
#include "lang/model/program.h"

typedef struct Specifiers {
    Type *type; // NULL for a constructor, destructor or conversion
    bool is_thread_local;
    bool is_static, is_typedef, is_constexpr, is_explicit, is_friend, is_extern, is_mutable, is_inline, is_virtual;
    Name type_name;       // the last word of `type`, if it is given by a name
    uint32_t alias_align; // what that name asks for, or 0
    Attributes attributes;
} Specifiers;

typedef struct Declarator {
    Type *type;
    Name name;
    Token *at;
    Scope *qualifier;
    Function *function; // if it declares one
    Attributes attributes;
    Type *arguments; // of a function template that is specialised
    bool is_pack, overrides;
} Declarator;

Type *long_double_type(void);    // warns that it is only a double
void refuse_extended_type(void); // if one of gcc's, such as `__int128`, is named here
// The alignment that an alias gives to what the declarator declares, or 0.
uint32_t alias_alignment(const Specifiers *specifiers, const Declarator *declarator);
bool parse_specifiers(Specifiers *specifiers);
Type *parse_pointers(Type *type);
Declarator parse_declarator(Type *type);
void parse_signature(Function *function);
void open_parameters(Function *function);
Type *try_type(void);
Type *parse_type(void);
