// The headers that a program includes but lacks, and which of them an unknown name probably comes from.
#pragma once

#include "base/run.h"

typedef struct MissingHeader {
    const char *name;
    Position where; // of the #include
    int unit;       // the file of the translation unit
} MissingHeader;

void forget_missing_headers(void);
// For the #include at `here`.
void note_missing_header(const char *name, int unit);
// For a name that is used at `here`, in this unit, or -1 for any. NULL if no header is missing before it.
const MissingHeader *likely_header(const char *name, int unit);
