// What a name belongs to, as far as the words around it can tell. An old program does not parse, so no types are known.
//
//   -        nothing: a function, macro, constant or type of the C API
//   flecs    the namespace
//   world, entity, query, iter, builder    an object of that kind, in C++; `iter` is also an ecs_iter_t
//   field    one of the C API's descriptions
//   text     a query's text
//   other    anything that no change is about
#pragma once

#include "advice/migration/site.h"

// NULL if it is not known.
const char *receiver_of(const Corpus *corpus, const Word *name);
// The same, for a scope of the library such as "flecs::entity_view".
const char *receiver_for_scope(const char *scope);
// The call or variable of the C API whose description holds this field; or NULL.
const Word *description_around(const Word *field);
// Whether a string holds a query's text.
bool holds_query_text(const Word *string);
