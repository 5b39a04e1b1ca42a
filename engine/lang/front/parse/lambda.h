// Lambdas. A closure is a class whose fields are the captures and whose operator() is the body.
#pragma once

#include "lang/model/program.h"

Node *parse_lambda(void);
Function *parse_lambda_function(Scope *closure);
Function *lambda_as_function(Node *closure, Type *signature);
