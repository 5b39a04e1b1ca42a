#include "base/source.h"

#include "base/heap.h"
#include "base/text.h"
#include "base/vec.h"

#include <string.h>

Sources sources;

char *source_clean(SourceFile *file) {
    const char *from = file->text, *end = from + file->size;
    if (!file->given) file->given = from;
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
        if ((*at & 0xC0) != 0x80 && (column += 1 + ((unsigned char)*at >= 0xF0)) >= position.column) break;
    *size = (size_t)(end - at);
    return at;
}

const char *source_place(Position position) {
    return format_string("line %d%s%s", position.line, position.file ? " of " : "", sources.files[position.file].name);
}

int source_offset(Position position) {
    const char *at = sources.files[position.file].given;
    int offset = 0;
    for (int line = 1; line < position.line; at++) {
        offset += ((*at & 0xC0) != 0x80) + ((unsigned char)*at >= 0xF0);
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return offset + (int)position.column - 1 + (position.line == 1 && *at == '\xEF' && at[1] == '\xBB');
}
