// The engine as a native program, for the sanitizers and debuggers. Prints the trace of each file, then a NUL.
// Usage: run [--pre-fix] [--reverse] [--snapshot] [--max-steps N] FILE...
#include "api.h"
#include "base/limits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool print_trace(const char *path, int flags, int max_steps) {
    static char source[LIMIT_SOURCE_BYTES + 1]; // one byte over the limit is enough to be refused
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    size_t size = fread(source, 1, sizeof source, file);
    fclose(file);
    fputs(engine_trace(source, size, flags, max_steps), stdout);
    fputc('\0', stdout);
    fflush(stdout);
    engine_release();
    return true;
}

int main(int argc, char **argv) {
    int flags = 0, max_steps = -1;
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--pre-fix"))
            flags |= ENGINE_PRE_FIX;
        else if (!strcmp(argv[i], "--reverse"))
            flags |= ENGINE_REVERSE_OBSERVERS;
        else if (!strcmp(argv[i], "--snapshot"))
            flags |= ENGINE_SNAPSHOT;
        else if (!strcmp(argv[i], "--max-steps") && i + 1 < argc)
            max_steps = (int)strtol(argv[++i], NULL, 10);
        else if (!print_trace(argv[i], flags, max_steps))
            return 2;
    }
    return 0;
}
