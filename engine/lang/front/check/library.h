// Finds a library's entries by name without parsing them, and parses each when its name is first looked up.
#pragma once

#include "lang/model/program.h"

void attach_library(Scope *scope, Scope *parent);
void load_entries(Scope *scope, Name name);
// These four are the preprocessor's BuiltIns.
const char *library_macro(const char *name, bool in_c);
bool library_has_file(const char *path);
bool library_has_folder(const char *path);
void library_open(const char *path);
bool is_library_c_struct(const Type *type);
void load_namespaces(void);
void each_library_name(Scope *scope, void (*visit)(void *context, const char *name, int length), void *context);
void tell_missing(const char *scope, Name name);
