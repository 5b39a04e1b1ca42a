// The grammar of templates: their heads, their arguments, and the declarations that follow a head.
#pragma once

#include "lang/front/template/instance.h"

void parse_template(void);
// Whether the declaration here is of a function with `auto` parameters, which is a template without a head.
bool has_auto_parameters(void);
Template *new_template(TemplateKind kind);
void parse_template_head(Template *generic);
void add_auto_parameters(Template *generic, Function *pattern);
Type *parse_template_argument(void);
Type *parse_template_arguments(void);
// Where a member that is defined outside `home` is read: inside it, with the definition's template parameters in sight.
Scope *scope_within(Scope *home);
// Whether `newer` only repeats or defines the function template `old`, whose parameters it has.
bool continues_template(Function *old, Function *newer);
// The instance, or the member of one, that a declaration after `template <>` replaces.
Function *specialize_function(Scope *home, Function *function, Type *written);
