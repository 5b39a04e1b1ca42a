// Declarations: namespaces, aliases, and the lists that declare functions, fields and variables.
#pragma once

#include "lang/model/program.h"

void parse_declaration(void);
void parse_top_level(Name closer);
