// Paths among the program's files. They have `/` between their steps, and start at the main file's folder.
#pragma once

#include <stddef.h>

// The main file's own path, such as "src/main.c", as far as it is known. It lets "../src/a.h" be seen to be "a.h".
extern const char *main_path;

// `folder/name` without its `.` and `..` steps, apart from those that leave the main file's folder. On the run's heap.
char *joined_path(const char *folder, size_t folder_length, const char *name);
