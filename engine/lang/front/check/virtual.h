// Bases and virtual functions: what overrides what, and converting between a class and its bases.
#pragma once

#include "lang/model/program.h"

// Where a virtual call of `function` goes, for the part of a `whole` that starts at `offset`.
const Overrider *find_overrider(Type *whole, Function *function, int64_t offset);
// Makes a member virtual if it overrides one. `must_override` is whether it says so.
void note_override(Function *function, bool must_override);
// Refuses to make an object of a class that has a pure virtual function.
void require_concrete(Type *type);
bool is_abstract(Type *type);
bool has_virtual_destructor(Type *type);
// The same object as one of its bases, or with `is_down` the object of class `to` that it is a base of.
Node *as_base(Node *object, Type *to, bool is_down);
// The same for a pointer, which may be null.
Node *as_base_pointer(Node *pointer, Type *to, bool is_down);
Node *dynamic_cast_to(Node *value, Type *to);
