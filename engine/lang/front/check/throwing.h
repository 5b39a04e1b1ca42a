// What may throw: `noexcept` as a promise and as a question.
#pragma once

#include "lang/model/program.h"

bool is_noexcept(Function *function);
// Its type, with `noexcept` if it has promised that.
Type *promised_type(Function *function);
bool special_may_throw(Type *type, LangSpecial special);
// What the `noexcept` operator asks of an expression.
bool may_throw(const Node *node);
// The body, inside a barrier that no exception passes if the function has promised so.
Node *keeping_promise(Function *function, Node *body);
