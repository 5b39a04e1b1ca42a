// The program's files, and their lines.
#pragma once

#include "base/run.h"

#include <stddef.h>

typedef struct SourceFile {
    const char *name; // its path from the main file's folder; "" for the main file
    const char *text; // as given, until source_clean has run
    size_t size;
    const char *given, *given_end; // once it has; this text need not be terminated
    bool is_c, is_included, is_clean, has_carriage_returns;
    const char **lines; // where each starts, and then where the last ends
    int line_count;
} SourceFile;

// The main file comes first. One more than the limit is enough to be refused.
typedef struct Sources {
    SourceFile files[LIMIT_FILES + 1];
    int count;
} Sources;
extern Sources sources;

// Gives the file a terminated text of its own, with no byte order mark and only `\n` at the ends of its lines. That
// text is returned, and may be changed as long as every line keeps its number.
char *source_clean(SourceFile *file);
// The text from a position to the end of its line, or NULL if there is no such place.
const char *source_text_at(Position position, size_t *size);
// "line 12", or "line 12 of units/health.h". On the run's heap.
const char *source_place(Position position);
// What a byte of UTF-8 adds to a column. Columns count as JavaScript's strings do, in which an emoji is two.
static inline unsigned columns_of(char byte) { return ((byte & 0xC0) != 0x80) + ((unsigned char)byte >= 0xF0); }
// Where a position is in the text as it was given, before it was cleaned.
const char *source_given_at(Position position);
// The same place, counted as JavaScript counts.
int source_offset(Position position);
