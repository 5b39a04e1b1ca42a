// Paths among the program's files. They have `/` between their steps, and start at the main file's folder.
#pragma once

#include <stddef.h>

// `folder/name` without its `.` and `..` steps, apart from those that leave the main file's folder. On the run's heap.
char *joined_path(const char *folder, size_t folder_length, const char *name);
