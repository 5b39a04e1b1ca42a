// Reading a path.
#pragma once

#include "base/text.h"
#include "ecs/storage/layout.h"

bool ecs_name_as_id(const char *name, ecs_id *id); // "#12"
// Deals with a root prefix or a leading "#12". False if the path is malformed.
bool ecs_path_start(const char **path, const char *separator, const char *root_prefix, ecs_id *parent,
                    bool *is_absolute);
// Takes the path's next name. A separator is part of a name inside <>, or after a backslash.
bool ecs_path_next(const char **path, const char *separator, Text *name);
