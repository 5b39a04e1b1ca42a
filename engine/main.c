// The engine as a native program, for the sanitizers and debuggers. Prints the trace of each program, then a NUL.
// Usage: run [--OPTION VALUE]... PROGRAM..., with the options that request.c reads.
// A dot reaches into an object or a list: --only.line 12 --only.kinds.0 move. A flag takes any value.
// A program is a file, or a folder with a main.cpp or a main.c. Each file in a folder can also be read as data.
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

static const char *keep(const char *text, size_t length) {
    char *kept = store + stored;
    stored += (size_t)snprintf(kept, LONGEST_PATH, "%.*s", (int)length, text) + 1;
    return kept;
}

// The field of that name, which is added if the object lacks it. Adding one moves the others.
static Option *field(Option *object, const char *name, size_t length) {
    Option *items = (Option *)object->items;
    size_t count = items ? object->size : 0;
    for (size_t i = 0; i < count; i++)
        if (strlen(items[i].name) == length && !strncmp(items[i].name, name, length)) return &items[i];
    Option *grown = realloc(items, (count + 1) * sizeof *items);
    if (!grown) abort();
    grown[count] = (Option){keep(name, length), ""};
    object->items = grown;
    object->size = count + 1;
    return &grown[count];
}

static void set_option(Option *options, const char *path, const char *value) {
    size_t length = strcspn(path, ".");
    Option *option = field(options, path, length);
    if (path[length])
        set_option(option, path + length + 1, value);
    else if (!option->items)
        *option = (Option){option->name, value, .size = strlen(value), .number = strtod(value, NULL)};
}

static void free_items(const Option *option) {
    for (size_t i = 0; option->items && i < option->size; i++) free_items(&option->items[i]);
    free((void *)option->items);
}

// One byte over the limit is enough to be refused.
static const char *read_file(const char *path, size_t *size) {
    FILE *file = stored <= LIMIT_PROGRAM_BYTES ? fopen(path, "rb") : NULL;
    if (!file) return NULL;
    char *text = store + stored;
    *size = fread(text, 1, LIMIT_SOURCE_BYTES + 1, file);
    text[*size] = '\0';
    stored += *size + 1;
    fclose(file);
    return text;
}

static void add_file(Option *options, const char *path, const char *name) {
    size_t size;
    const char *text = read_file(path, &size);
    if (!text) return;
    static const char *const lists[] = {"files", "data"};
    for (int i = 0; i < 2; i++) {
        Option *file = field(field(options, lists[i], strlen(lists[i])), name, strlen(name));
        file->text = text;
        file->size = size;
    }
}

// `path` has room to grow. False if it is no folder.
static bool add_folder(Option *options, char *path, size_t root_length) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) return false;
    size_t length = strlen(path);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        snprintf(path + length, LONGEST_PATH - length, "/%s", name);
        bool is_main = length == root_length && (!strcmp(name, "main.c") || !strcmp(name, "main.cpp"));
        if (*name != '.' && !is_main && !add_folder(options, path, root_length))
            add_file(options, path, path + root_length + 1);
        free(entries[i]);
    }
    free((void *)entries);
    path[length] = '\0';
    return true;
}

// Leaves the main file's path in `path`.
static const char *read_program(Option *options, char *path, size_t *size) {
    size_t length = strlen(path);
    if (!add_folder(options, path, length)) return read_file(path, size);
    snprintf(path + length, LONGEST_PATH - length, "/main.cpp");
    const char *source = read_file(path, size);
    if (source) return source;
    snprintf(path + length, LONGEST_PATH - length, "/main.c");
    return read_file(path, size);
}

static bool print_trace(Option *options, const char *program) {
    char path[LONGEST_PATH];
    snprintf(path, sizeof path / 2, "%s", program);
    size_t size;
    const char *source = read_program(options, path, &size);
    if (!source) {
        perror(path);
        return false;
    }
    const char *extension = strrchr(path, '.');
    if (extension && !strcmp(extension, ".c")) set_option(options, "language", "c");
    fputs(engine_trace(source, size, options), stdout);
    fputc('\0', stdout);
    fflush(stdout);
    engine_release();
    return true;
}

int main(int argc, char **argv) {
    int first = 1;
    while (first + 1 < argc && !strncmp(argv[first], "--", 2)) first += 2;
    for (int program = first; program < argc; program++) {
        Option options = {0};
        stored = 0;
        for (int i = 1; i < first; i += 2) set_option(&options, argv[i] + 2, argv[i + 1]);
        bool is_printed = print_trace(&options, argv[program]);
        free_items(&options);
        if (!is_printed) return 2;
    }
    return 0;
}
