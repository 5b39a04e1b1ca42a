#include "base/path.h"

#include "base/heap.h"
#include "base/text.h"

#include <string.h>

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
    return text_string(&path);
}
