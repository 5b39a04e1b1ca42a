#include "lang/model/library_part.h"

#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
// Fills `into`, or does not return.
__attribute__((import_module("host"), import_name("read_part"))) void host_read_part(const char *stamp, char *into,
                                                                                     size_t size);
#else
// A native program has every part linked in.
static void host_read_part(const char *stamp, void *into, size_t size) {
    (void)stamp, (void)into, (void)size;
    abort();
}
#endif

const char *text_in_part(const LangSection *section) {
    LangLibraryPart *part = section->part;
    if (!part->text) {
        // It outlasts the run, as the index of it does.
        char *text = malloc(part->size);
        if (!text) abort();
        host_read_part(part->stamp, text, part->size);
        part->text = text;
    }
    return part->text + section->offset;
}

void complete_entry(LangEntry *entry) {
    const char *whole = text_in_part(entry->named_in);
    for (const char *names = entry->named_in->text; names + 1 != entry->text; names += strlen(names) + 1)
        whole += strlen(whole) + 1;
    entry->text = whole + 1;
    entry->named_in = NULL;
}
