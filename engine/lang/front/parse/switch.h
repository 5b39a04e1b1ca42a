// `switch`, and its cases wherever they stand inside it.
#pragma once

#include "lang/model/program.h"

// Reads the body. The head has been read, and gave `condition`.
void parse_switch(Node *condition);
void parse_case(void);
