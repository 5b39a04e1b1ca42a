// The engine as a native program, for the sanitizers and debuggers. Prints the trace of each program, then a NUL.
// Usage: run [--OPTION VALUE]... PROGRAM..., with the options of api.h.
// A program is a file, or a folder with a main.cpp or a main.c.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): POSIX asks for this name
#define _POSIX_C_SOURCE 200809L

#include "api.h"
#include "base/limits.h"

#include <dirent.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 1024 };

// The names and texts of one program's files.
static char store[LIMIT_PROGRAM_BYTES + 2 * LIMIT_SOURCE_BYTES];
static size_t stored;

static const char *keep(const char *text) {
    char *kept = store + stored;
    stored += (size_t)snprintf(kept, LONGEST_PATH, "%s", text) + 1;
    return kept;
}

// One byte over the limit is enough to be refused.
static const char *read_file(const char *path, size_t *size) {
    FILE *file = stored <= LIMIT_PROGRAM_BYTES ? fopen(path, "rb") : NULL;
    if (!file) return NULL;
    char *text = store + stored;
    stored += (*size = fread(text, 1, LIMIT_SOURCE_BYTES + 1, file)) + 1;
    fclose(file);
    return text;
}

// `path` has room to grow. False if it is no folder.
static bool add_folder(char *path, size_t root_length) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    size_t length = strlen(path), size;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name, *text;
        snprintf(path + length, LONGEST_PATH - length, "/%s", name);
        bool is_main = length == root_length && (!strcmp(name, "main.c") || !strcmp(name, "main.cpp"));
        if (*name != '.' && !is_main && !add_folder(path, root_length) && (text = read_file(path, &size)))
            engine_option(keep(path + root_length), text, size);
        free(entries[i]);
    }
    if (count >= 0) free((void *)entries);
    path[length] = '\0';
    return count >= 0;
}

static bool print_trace(const char *program) {
    char path[LONGEST_PATH];
    size_t length = (size_t)snprintf(path, sizeof path / 2, "%s", program), size;
    stored = 0;
    bool is_folder = add_folder(path, length);
    if (is_folder) snprintf(path + length, sizeof path - length, "/main.cpp");
    const char *source = read_file(path, &size);
    if (!source && is_folder) path[strlen(path) - 2] = '\0', source = read_file(path, &size);
    if (!source) return perror(path), false;
    if (!strcmp(path + strlen(path) - 2, ".c")) engine_option("language", "c", 1);
    fputs(engine_trace(source, size), stdout);
    fputc('\0', stdout);
    fflush(stdout);
    engine_release();
    return true;
}

int main(int argc, char **argv) {
    int first = 1;
    while (first + 1 < argc && !strncmp(argv[first], "--", 2)) first += 2;
    for (int program = first; program < argc; program++) {
        for (int i = 1; i < first; i += 2) engine_option(argv[i] + 2, argv[i + 1], strlen(argv[i + 1]));
        if (!print_trace(argv[program])) return 2;
    }
    return 0;
}
