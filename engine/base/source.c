#include "base/source.h"

#include "base/heap.h"
#include "base/text.h"
#include "base/vec.h"

#include <string.h>

Sources sources;

char *source_clean(SourceFile *file) {
    const char *from = file->text, *end = from + file->size;
    if (!file->given) file->given = from, file->given_end = end;
    if (file->size >= 3 && !memcmp(from, "\xEF\xBB\xBF", 3)) from += 3;
    char *text = heap_alloc(file->size + 1), *to = text;
    for (; from < end; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from + 1 == end || from[1] != '\n')
            *to++ = '\n';
    }
    file->has_carriage_returns |= memchr(file->text, '\r', file->size) != NULL;
    file->size = (size_t)(to - text);
    file->is_clean = true;
    file->text = text;
    return text;
}

static void find_lines(SourceFile *file) {
    VEC(const char *) lines = {0};
    const char *at = file->text, *end = at + file->size;
    VEC_PUSH(lines, at);
    while ((at = memchr(at, '\n', (size_t)(end - at)))) VEC_PUSH(lines, ++at);
    VEC_PUSH(lines, end);
    file->lines = lines.items;
    file->line_count = lines.count - 1;
}

const char *source_text_at(Position position, size_t *size) {
    SourceFile *file = &sources.files[position.file];
    if (!file->lines) find_lines(file);
    if (position.line < 1 || position.line > file->line_count) return NULL;
    const char *at = file->lines[position.line - 1], *end = file->lines[position.line];
    for (unsigned column = 0; at < end; at++)
        if (columns_of(*at) && (column += columns_of(*at)) >= position.column) break;
    *size = (size_t)(end - at);
    return at;
}

const char *source_place(Position position) {
    return format_string("line %d%s%s", position.line, position.file ? " of " : "", sources.files[position.file].name);
}

const char *source_given_at(Position position) {
    const SourceFile *file = &sources.files[position.file];
    const char *at = file->given, *end = file->given_end;
    if (end - at >= 3 && !memcmp(at, "\xEF\xBB\xBF", 3)) at += 3;
    for (int line = 1; at < end && line < position.line; at++)
        line += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
    for (unsigned column = 1; at < end && (column < position.column || !columns_of(*at)); at++)
        column += columns_of(*at);
    return at;
}

int source_offset(Position position) {
    int offset = 0;
    const char *end = source_given_at(position);
    for (const char *at = sources.files[position.file].given; at < end; at++) offset += (int)columns_of(*at);
    return offset;
}
