// Templates, which only library text and generic lambdas have. A function template's signature is read once as a
// pattern, to deduce from; an instance is made by reading the declaration again with the parameters bound.
#pragma once

#include "lang/model/program.h"

typedef struct TemplateParameter {
    Name name;
    Type *value_type; // NULL if it is a type
    Token *fallback;
    bool is_pack;
} TemplateParameter;

typedef enum { TEMPLATE_FUNCTION, TEMPLATE_LAMBDA, TEMPLATE_CLASS, TEMPLATE_ALIAS, TEMPLATE_VARIABLE } TemplateKind;

struct Template {
    uint8_t kind;
    Name name;
    uint32_t serial;
    VEC(TemplateParameter) parameters;
    Token *constraint, *declaration;
    Scope *scope;
    const LangEntry *entry;
    Type *pattern;  // of a specialisation
    Template *next; // specialisation
};

void parse_template(void);
Type *parse_template_arguments(void);
Type *instantiate_type(Template *generic, Type *written);
Symbol *instantiate_variable(Template *generic, Type *written);
Function *instantiate_function(Function *pattern, Type *written, Node **args, int count, Type *result);
Token *bind_class_instance(Scope *scope);
Type *deduce_auto(Type *pattern, Node *value);
int specificity(Function *function);
