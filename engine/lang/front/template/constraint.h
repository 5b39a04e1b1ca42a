// Asking whether code would be valid: `requires`, concepts, and signatures that some template arguments make nonsense
// of.
#pragma once

#include "lang/front/template/instance.h"

// Calls `read`. False if the user's text is not valid with the template arguments in sight.
bool substitute(void (*read)(void *), void *context);
Constraint skip_clause(void);
// The first `||` of a clause, or else its first `&&`; NULL if it is one term.
Token *split_clause(Token *first, Token *end);
bool is_parenthesized_clause(Token *first, Token *end); // and not a fold
// After a function's parameters. False if it is not met, which is not yet known of a pattern.
bool parse_trailing_clause(Function *function);

typedef struct ConceptUse {
    Template *concept; // NULL if none stands here
    Type *arguments;   // all of them
} ConceptUse;
// `first` is the argument that is not written, as in `template <Concept T>`; or NULL.
ConceptUse try_concept_use(Type *first);
// Reads a concept's name and arguments, if it is one that stands here.
bool take_concept(void);
void take_concept_before_auto(void);
Node *parse_requires_expression(void);
bool meets_concept(Template *concept, Type *written);
bool meets_constraints(Template *generic, Scope *bound, Type *arguments);
