// Directives, and the pass that takes the user's source to the parser's tokens.
#include "lang/lex/preprocess.h"
#include "base/heap.h"
#include "lang/lex/missing.h"

#include <string.h>

enum { LONGEST_MESSAGE = 300 };

static int rest_of_line(const RawToken *token) {
    int count = 0;
    while (!token[count + 1].starts_line) count++;
    return count;
}

static bool starts_with(const RawToken *token, const char *prefix) {
    return is_word(token) && !strncmp(name_text(token->id), prefix, strlen(prefix));
}

static Name macro_name(const RawToken *directive, int count) {
    if (!count || !is_word(directive + 1))
        stop_with_error(CODE_PREPROCESSOR, NULL, "#%s needs a macro's name", name_text(directive->id));
    return directive[1].id;
}

static bool holds(Preprocessor *pp, const RawToken *directive, int count) {
    if (directive->id == K_ELSE) return true;
    if (directive->id == K_IF || is_spelled(directive, "elif")) return evaluate_condition(pp, directive, count);
    bool wants_defined = is_spelled(directive, "ifdef") || is_spelled(directive, "elifdef");
    return wants_defined == (find_macro(pp, macro_name(directive, count)) != NULL);
}

static bool opens_conditional(const RawToken *directive) {
    return directive->id == K_IF || is_spelled(directive, "ifdef") || is_spelled(directive, "ifndef");
}

static bool starts_branch(const RawToken *directive) {
    return directive->id == K_ELSE || starts_with(directive, "elif");
}

// Stops at the #elif, #else or #endif that ends this branch.
static void skip_branch(Preprocessor *pp) {
    for (int depth = 0; !is_end(pp->next); pp->next++) {
        const RawToken *directive = pp->next + 1;
        if (pp->next->id != P_HASH || !pp->next->starts_line || directive->starts_line) continue;
        bool closes = is_spelled(directive, "endif");
        if (!depth && (closes || starts_branch(directive))) return;
        depth += opens_conditional(directive) - closes;
    }
}

static void run_conditional(Preprocessor *pp, const RawToken *directive, int count) {
    if (opens_conditional(directive)) VEC_PUSH(pp->conditionals, (Conditional){.directive = directive});
    if (!pp->conditionals.count)
        stop_with_error(CODE_PREPROCESSOR, NULL, "#%s has no #if before it", name_text(directive->id));
    if (is_spelled(directive, "endif")) {
        pp->conditionals.count--;
        return;
    }
    Conditional *conditional = &VEC_LAST(pp->conditionals);
    if (conditional->saw_else)
        stop_with_error(CODE_PREPROCESSOR, NULL, "#%s comes after #else", name_text(directive->id));
    conditional->saw_else = directive->id == K_ELSE;
    if (!conditional->was_taken && holds(pp, directive, count))
        conditional->was_taken = true;
    else
        skip_branch(pp);
}

static void report(const RawToken *directive, int count) {
    int length = (int)(directive[count].text + directive[count].length - directive->text);
    if (length > LONGEST_MESSAGE) length = LONGEST_MESSAGE;
    if (directive->text[0] == 'e') stop_with_error(CODE_PREPROCESSOR, NULL, "#%.*s", length, directive->text);
    warn(CODE_PREPROCESSOR, NULL, "#%.*s", length, directive->text);
}

// line = "#line" number string?. It changes `__LINE__` and `__FILE__`; steps keep the places that the reader sees.
static void renumber(Preprocessor *pp, const RawToken *directive, int count) {
    RawTokens words = expand_all(pp, (RawTokens){(RawToken *)directive + 1, count, count});
    Token line = words.count ? decode_constant(words.items) : (Token){0};
    if (line.id != T_INTEGER || line.integer > INT32_MAX - LIMIT_SOURCE_BYTES)
        stop_with_error(CODE_PREPROCESSOR, NULL, "#line needs a line's number");
    Renumbering *renumbering = &pp->renumberings[directive->at.file];
    renumbering->shift = (int)line.integer - directive->at.line - 1;
    if (words.count > 1) renumbering->name = heap_string(words.items[1].text, words.items[1].length);
}

static void run_directive(Preprocessor *pp) {
    const RawToken *hash = pp->next, *directive = hash + 1;
    int count = rest_of_line(hash) - 1;
    pp->next += count + 2;
    if (count < 0) return;
    point_at(hash);
    if (opens_conditional(directive) || starts_branch(directive) || is_spelled(directive, "endif"))
        run_conditional(pp, directive, count);
    else if (is_spelled(directive, "define"))
        define_macro(pp, macro_name(directive, count), directive + 2, count - 1);
    else if (is_spelled(directive, "undef"))
        set_macro(pp, macro_name(directive, count), NULL);
    else if (is_spelled(directive, "error") || is_spelled(directive, "warning"))
        report(directive, count);
    else if (starts_with(directive, "include"))
        include_header(pp, directive, count);
    else if (is_spelled(directive, "pragma"))
        run_pragma(pp, directive + 1, count);
    else if (is_spelled(directive, "line"))
        renumber(pp, directive, count);
    else
        stop_with_error(CODE_PREPROCESSOR, NULL, "unknown directive #%s",
                        is_word(directive) ? name_text(directive->id) : "");
}

RawToken read_file_token(Preprocessor *pp) {
    for (;;) {
        if (pp->next->id == P_HASH && pp->next->starts_line)
            run_directive(pp);
        else if (!is_end(pp->next))
            return *pp->next++;
        else if (pp->resumes.count)
            pp->next = VEC_POP(pp->resumes);
        else
            return *pp->next;
    }
}

enum { LOOKAHEAD = 4 };

static Token *tokenize_unit(Preprocessor *pp, int file) {
    Tokens tokens = {0};
    RawToken raw;
    pp->unit = file;
    define_given_macros(pp, sources.files[file].name);
    enter_file(pp, &sources.files[file]);
    do {
        raw = read_expanded(pp);
        if (!read_compiler_word(pp, &tokens, &raw)) append_token(&tokens, &raw);
        if (raw.id == P_LBRACE) VEC_LAST(tokens).integer = pp->packing;
        if (tokens.count > LIMIT_TOKENS)
            stop_at_limit(CODE_SIZE_LIMIT, NULL, "the program passed the macro expansion limit of %d tokens",
                          LIMIT_TOKENS);
    } while (!is_end(&raw));
    if (pp->conditionals.count) {
        point_at(VEC_LAST(pp->conditionals).directive - 1);
        stop_with_error(CODE_PREPROCESSOR, NULL, "this #if has no #endif");
    }
    for (int i = 0; i < tokens.count; i++) tokens.items[i].unit = (uint16_t)(file + 1);
    // Each unit of a project may have a large header's tokens, so spare room adds up. The parser peeks past the end.
    Token *kept = heap_resize(tokens.items, (size_t)(tokens.count + LOOKAHEAD) * sizeof(Token));
    if (file) heap_exempt(kept);
    return kept;
}

static void check_sizes(void) {
    size_t total = 0;
    here = (Position){1, 1};
    if (sources.count > LIMIT_FILES)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "the program has more files than the limit of %d", LIMIT_FILES);
    for (int i = 0; i < sources.count; i++) {
        if (sources.files[i].size > LIMIT_SOURCE_BYTES)
            stop_at_limit(CODE_SIZE_LIMIT, NULL, "%s is longer than the source size limit of %d bytes",
                          i ? sources.files[i].name : "the program", LIMIT_SOURCE_BYTES);
        total += sources.files[i].size;
    }
    if (total > LIMIT_PROGRAM_BYTES)
        stop_at_limit(CODE_SIZE_LIMIT, NULL, "the program's files are together over the source size limit of %d bytes",
                      LIMIT_PROGRAM_BYTES);
}

// A copy of a library among the files is not part of the program.
static bool is_unit(SourceFile *file, const BuiltIns *built_ins) {
    const char *slash = strrchr(file->name, '/'), *base = slash ? slash + 1 : file->name, *ending = strrchr(base, '.');
    if (!ending || built_ins->has_file(file->name)) return false;
    file->is_c = !strcmp(ending, ".c");
    return file->is_c || !strcmp(ending, ".cpp") || !strcmp(ending, ".cc") || !strcmp(ending, ".cxx");
}

Token **tokenize_program(const LangOptions *options, const BuiltIns *built_ins) {
    check_sizes();
    forget_missing_headers();
    bool is_fenced_as_c = remove_pasting(sources.files);
    sources.files[0].is_c = options->language == LANG_C || (!options->language && is_fenced_as_c);
    Token **units = NEW_ARRAY(Token *, sources.count + 1), **next = units;
    LexedFile *lexed = NEW_ARRAY(LexedFile, 2 * sources.count);
    for (int file = 0, produced = 0; file < sources.count; file++) {
        if (file && (!is_unit(&sources.files[file], built_ins) || sources.files[file].is_included)) continue;
        Preprocessor pp = {
            .lexed = lexed,
            .built_ins = built_ins,
            .options = options,
            .is_c = sources.files[file].is_c,
        };
        *next++ = tokenize_unit(&pp, file);
        if ((produced += pp.produced) > LIMIT_PROGRAM_TOKENS)
            stop_at_limit(CODE_SIZE_LIMIT, NULL, "the program's files together pass the limit of %d tokens",
                          LIMIT_PROGRAM_TOKENS);
    }
    // A .cpp file that another includes is no unit of its own.
    Token **kept = units + 1;
    for (Token **unit = kept; unit < next; unit++)
        if (!(*unit)->unit || !sources.files[(*unit)->unit - 1].is_included) *kept++ = *unit;
    *kept = NULL;
    return units;
}
