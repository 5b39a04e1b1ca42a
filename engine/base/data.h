// What a run is given to read: data files, and recorded input. Nothing here touches a disk.
#pragma once

#include "base/limits.h"

#include <stddef.h>

typedef struct DataFile {
    const char *path;  // from the main file's folder
    const char *bytes; // terminated, though they may hold zeros
    size_t size;
} DataFile;

typedef struct Given {
    DataFile files[LIMIT_DATA_FILES + 1]; // one more than the limit is enough to be refused
    int file_count;
    const char *input; // the `input` option, terminated; NULL if there is none
    size_t input_size;
} Given;
extern Given given;

// The file that a program means by `path`, or NULL. Nobody says which folder a program is started in, so this tries the
// main file's and then each above it: for src/main.c, "assets/map.txt" also finds "../assets/map.txt".
const DataFile *data_file(const char *path);
// Says that a program has tried to read a file that data_file does not find, and how to give it one.
void warn_of_missing_data(const char *path);
// Stops the run if the files pass a limit.
void check_data_size(void);
