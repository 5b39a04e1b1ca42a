// Templates. A function template's signature is read once as a pattern, to deduce from. An instance of any template is
// made by reading its declaration again with the parameters bound.
#pragma once

#include "lang/front/template/deduce.h"

typedef struct TemplateParameter {
    Name name;
    Type *value_type;     // NULL if it is a type
    Token *value_type_at; // if that depends on the parameters before it
    Token *fallback;
    bool is_pack, is_template;
} TemplateParameter;

// A `requires` clause, or the name of a concept that the argument of `parameter` must meet.
typedef struct Constraint {
    Token *at, *end;
    int parameter;                 // -1 for a clause
    bool names_function_parameter; // so it is checked when the function's signature has been read
} Constraint;

typedef enum {
    TEMPLATE_FUNCTION,
    TEMPLATE_LAMBDA,
    TEMPLATE_GUIDE,
    TEMPLATE_CLASS,
    TEMPLATE_ALIAS,
    TEMPLATE_VARIABLE,
    TEMPLATE_CONCEPT
} TemplateKind;

struct Template {
    uint8_t kind;
    bool is_user, has_auto_parameters;
    Token *keyword; // of a class: `struct`, `class` or `union`
    Name name;
    uint32_t serial;
    VEC(TemplateParameter) parameters;
    int written_count; // the rest stand for `auto` parameters
    VEC(Constraint) constraints;
    Token *declaration;
    Scope *scope;
    const LangEntry *entry;
    Type *pattern; // of a specialisation
    Token *pattern_at;
    Template *next; // the definition of a function that was declared first
    bool is_specialized;
    VEC(Template *) members; // of a class: those that are defined outside it
    VEC(Scope *) instances;  // of a class: those that are complete
};

// With no arguments, they are bound to themselves, for reading a pattern.
Scope *bind_parameters(Template *generic, Type **arguments);
Type *value_argument(int64_t number, Type *type);
// All the arguments as a pack, with defaults for those not written.
Type *require_arguments(Template *generic, Type *written);
Type *instantiate_type(Template *generic, Type *written);
Type *library_instance(const char *name, Type *argument); // of a class template in `std`
Symbol *instantiate_variable(Template *generic, Type *written);
// `result` is the type wanted of a conversion function, or NULL.
Function *instantiate_function(Function *pattern, Type *written, Node **args, int count, Type *result);
// NULL if they cannot be deduced.
Type *deduce_arguments(Template *generic, Function *pattern, Type *written, Node **args, int count, Type *result);
void add_specialization(Template *primary, Template *special);
Template *find_specialization(Template *primary, Type *pattern); // the last with just this pattern, or NULL
Token *bind_class_instance(Scope *scope);
void define_member_outside(Template *member, Scope *instance);
void define_members_outside(Scope *instance);
void adopt_definition(Function *instance);
void enter_instance(void);
