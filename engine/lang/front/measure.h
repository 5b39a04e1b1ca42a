// What running a function costs: work for each full expression, and nesting for each call.
#pragma once

#include "lang/model/program.h"

void measure_function(Function *function, Node *body);
