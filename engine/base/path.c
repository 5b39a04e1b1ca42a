#include "base/path.h"

#include "base/heap.h"
#include "base/text.h"

#include <string.h>

const char *main_path = "";

// The step of the main file's path that lies `height` folders above the file, with its slash; or NULL.
static const char *main_step(size_t height) {
    const char *step = main_path + strlen(main_path);
    for (size_t slashes = 0; step > main_path && (slashes += step[-1] == '/') <= height;) step--;
    size_t slashes = 0;
    for (const char *at = step; *at; at++) slashes += *at == '/';
    return slashes == height ? step : NULL;
}

// Takes out the steps that leave the main file's folder only to come back.
static char *without_detour(char *path) {
    size_t height = 0;
    while (!strncmp(path + 3 * height, "../", 3)) height++;
    for (const char *step; height && (step = main_step(height)); height--) {
        size_t length = strcspn(step, "/") + 1;
        char *rest = path + 3 * height;
        if (strncmp(rest, step, length) != 0) break;
        memmove(rest - 3, rest + length, strlen(rest + length) + 1);
    }
    return path;
}

char *joined_path(const char *folder, size_t folder_length, const char *name) {
    char *whole = format_string("%.*s/%s", (int)folder_length, folder, name), *steps = whole;
    Text path = {0};
    for (size_t length, depth = 0; *steps; steps += length + (steps[length] != '\0')) {
        length = strcspn(steps, "/\\");
        bool goes_up = length == 2 && !strncmp(steps, "..", 2);
        if (goes_up && depth) {
            while (path.count && path.items[--path.count] != '/') {
            }
            depth--;
        } else if (length && (length > 1 || *steps != '.')) {
            text_format(&path, "%s%.*s", path.count ? "/" : "", (int)length, steps);
            depth += !goes_up;
        }
    }
    heap_free(whole);
    return without_detour(text_string(&path));
}
