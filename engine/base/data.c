#include "base/data.h"

#include "base/heap.h"
#include "base/path.h"
#include "base/text.h"

#include <string.h>

// How many folders the main file may lie below the one that the program is started in.
enum { MOST_FOLDERS_UP = 4 };

Given given;

static const DataFile *file_from(const char *folder, size_t folder_length, const char *name) {
    char *path = joined_path(folder, folder_length, name);
    const DataFile *found = NULL;
    spend(given.file_count + (int)strlen(path));
    for (int i = 0; i < given.file_count && !found; i++)
        if (!strcmp(given.files[i].path, path)) found = &given.files[i];
    heap_free(path);
    return found;
}

const DataFile *data_file(const char *path) {
    static const char up[] = "../../../../";
    const DataFile *found = NULL;
    for (size_t height = 0; height <= MOST_FOLDERS_UP && !found && *path != '/'; height++)
        found = file_from(up, height * strlen("../"), path);
    return found;
}

void warn_of_missing_data(const char *path) {
    warn(
        CODE_MISSING_FILE,
        in_host(
            "If the file exists, use Open folder in the playground, which takes the data files that the program names.",
            "If the file exists, name it or its folder with --data."),
        "the file \"%.200s\" is not among the program's data files", path);
}

void check_data_size(void) {
    size_t total = 0;
    for (int i = 0; i < given.file_count; i++) total += given.files[i].size;
    here = (Position){1, 1};
    if (given.file_count > LIMIT_DATA_FILES || total > LIMIT_DATA_BYTES)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "the program's data passes the limit of %d files and %d MB",
                      LIMIT_DATA_FILES, LIMIT_DATA_BYTES >> 20);
}
