// Finds the file that an #include names. It looks only among the program's own files.
#include "base/heap.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/lex/missing.h"
#include "lang/lex/preprocess.h"

#include <string.h>

// All that these could declare is always there. The headers of the C++ library have neither a folder nor an ending.
static bool is_built_in(const Preprocessor *pp, const char *name) {
    static const char of_c[] =
        " alloca assert ctype errno float inttypes iso646 limits locale malloc math memory setjmp signal stdalign "
        "stdarg stdbool stddef stdint stdio stdlib stdnoreturn string strings time unistd wchar ";
    if (pp->built_ins->has_folder(name)) return true;
    return !strchr(name, '/') &&
           (!strchr(name, '.') || strstr(of_c, format_string(" %.*s ", (int)strcspn(name, "."), name)));
}

static SourceFile *file_at(const char *folder, size_t folder_length, const char *name) {
    const char *path = joined_path(folder, folder_length, name);
    spend(sources.count + (int)strlen(path));
    for (int i = 1; i < sources.count; i++)
        if (!strcmp(sources.files[i].name, path)) return &sources.files[i];
    return NULL;
}

// A folder of headers that nobody has named is searched too, as long as that leaves no doubt.
static SourceFile *only_file_ending(const char *name) {
    SourceFile *found = NULL;
    for (int i = 1; i < sources.count; i++) {
        const char *path = sources.files[i].name;
        size_t extra = strlen(path) - strlen(name);
        if (strlen(path) <= strlen(name) || path[extra - 1] != '/' || strcmp(path + extra, name) != 0) continue;
        if (found)
            stop_with_error(CODE_PREPROCESSOR,
                            in_host("Write more of its path.", "Write more of its path, or name its folder with -I."),
                            "`%s` could be `%s` or `%s`", name, found->name, path);
        found = &sources.files[i];
    }
    return found;
}

static SourceFile *find_header(const Preprocessor *pp, const char *name, bool is_quoted) {
    const char *includer = sources.files[here.file].name, *slash = strrchr(includer, '/');
    SourceFile *file = is_quoted ? file_at(includer, slash ? (size_t)(slash - includer) : 0, name) : NULL;
    for (int i = 0; !file && i < pp->options->folder_count; i++)
        file = file_at(pp->options->folders[i], strlen(pp->options->folders[i]), name);
    if (file || (!is_quoted && is_built_in(pp, name))) return file;
    // The main file's folder, and then each above it, up to the project's root.
    static const char up[] = "../../../../";
    for (size_t length = 0; !file && length < sizeof up; length += strlen("../")) file = file_at(up, length, name);
    return file ? file : only_file_ending(name);
}

static bool is_directive(const RawToken *token) { return token->id == P_HASH && token->starts_line; }

// The X of a file that lies wholly between `#ifndef X` and its `#endif`; or 0.
static Name guard_of(const RawToken *first) {
    if (!is_directive(first) || !is_spelled(first + 1, "ifndef") || !is_word(first + 2)) return 0;
    const RawToken *token = first + 1;
    for (int depth = 1; depth; token++) {
        if (is_end(token)) return 0;
        if (!is_directive(token)) continue;
        bool opens = token[1].id == K_IF || is_spelled(token + 1, "ifdef") || is_spelled(token + 1, "ifndef");
        if (depth == 1 && token[1].length > 1 && !strncmp(token[1].text, "el", 2)) return 0;
        depth += opens - is_spelled(token + 1, "endif");
    }
    return is_end(token + 1) ? first[2].id : 0;
}

// Every unit includes the same headers, and many times over, so each is split into tokens once.
static const LexedFile *lexed(Preprocessor *pp, SourceFile *file) {
    LexedFile *known = &pp->lexed[2 * (file - sources.files) + pp->is_c];
    if (known->tokens.count) return known;
    if (!file->is_clean) remove_pasting(file);
    known->tokens = lex_file(file, &(Lexer){.is_c = pp->is_c});
    known->tokens.items = heap_resize(known->tokens.items, (size_t)known->tokens.count * sizeof(RawToken));
    known->guard = guard_of(known->tokens.items);
    return known;
}

void enter_file(Preprocessor *pp, SourceFile *file) {
    if (pp->resumes.count > LIMIT_INCLUDE_DEPTH)
        stop_at_limit(CODE_DEPTH_LIMIT, "Give each header `#pragma once` or an include guard.",
                      "headers include each other past the include depth limit of %d", LIMIT_INCLUDE_DEPTH);
    const LexedFile *header = lexed(pp, file);
    RawTokens tokens = header->tokens;
    if (pp->next && header->guard && find_macro(pp, header->guard)) return;
    // What is read again counts as expansion.
    if (pp->next && (pp->produced += tokens.count) > LIMIT_TOKENS)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "the program's headers pass the limit of %d tokens", LIMIT_TOKENS);
    if (pp->next) VEC_PUSH(pp->resumes, pp->next);
    pp->next = tokens.items;
}

static const char *header_name(const RawToken *first, const RawToken *last) {
    Text spelled = {0};
    if (first->id == T_STRING) return heap_string(first->text + 1, first->length - 2);
    while (++first <= last && first->id != P_GT) text_add_bytes(&spelled, first->text, first->length);
    return text_string(&spelled);
}

bool has_header(Preprocessor *pp, const RawToken *first, const RawToken *last) {
    const char *name = header_name(first, last);
    return pp->built_ins->has_file(name) || is_built_in(pp, name) || find_header(pp, name, first->id == T_STRING);
}

void include_header(Preprocessor *pp, const RawToken *directive, int count) {
    RawTokens written = {(RawToken *)directive + 1, count, count};
    if (count && is_word(written.items)) written = expand_all(pp, written);
    const RawToken *first = written.items, *last = first + written.count - 1;
    bool is_quoted = written.count && first->id == T_STRING;
    point_at(directive - 1);
    if (!is_quoted && (written.count < 3 || first->id != P_LT)) return;
    const char *name = header_name(first, last);
    bool is_ours = pp->built_ins->has_file(name);
    SourceFile *file = is_ours ? NULL : find_header(pp, name, is_quoted);
    if (is_ours) pp->built_ins->open(name);
    if (!file) include_built_in(pp, name);
    if (is_ours) return;
    if (file) file->is_included = true;
    if (file && !pp->is_once[file - sources.files]) enter_file(pp, file);
    if (!file && !is_built_in(pp, name)) note_missing_header(name, pp->unit);
}
