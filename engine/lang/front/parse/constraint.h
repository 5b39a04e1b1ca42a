// Asking whether code would be valid: `requires`, concepts, and signatures that some template arguments make nonsense
// of.
#pragma once

#include "lang/front/check/template.h"

// Calls `read`. False if the user's text is not valid with the template arguments in sight.
bool substitute(void (*read)(void *), void *context);
Constraint skip_clause(void);
// After a function's parameters. False if it is not met, which is known at once only of a function that is no template.
bool parse_trailing_clause(void);
// Reads a concept's name and arguments, if it is one that stands here.
bool take_concept(void);
void take_concept_before_auto(void);
Node *parse_requires_expression(void);
bool meets_concept(Template *concept, Type *written);
bool meets_constraints(Template *generic, Scope *bound, Type *arguments);
