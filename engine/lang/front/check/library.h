// Finds a library's entries by name without parsing them, and parses each when its name is first looked up.
#pragma once

#include "lang/model/program.h"

void attach_library(Scope *scope, Scope *parent);
void load_entries(Scope *scope, Name name);
const char *library_macro(const char *name, bool in_c); // a HostMacro
void load_namespaces(void);
void each_library_name(Scope *scope, void (*visit)(void *context, const char *name, int length), void *context);
void tell_missing(const char *scope, Name name);
