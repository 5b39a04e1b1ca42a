// Makes a text the whole program, for tests below engine/api.h.
#pragma once

#include "base/source.h"
#include "lang/lex/token.h"

#include <string.h>

static inline const LangOptions *only_source(const char *text) {
    static const LangOptions defaults;
    sources.files[0] = (SourceFile){"", text, strlen(text)};
    sources.count = 1;
    return &defaults;
}
