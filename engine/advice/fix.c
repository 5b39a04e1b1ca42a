#include "advice/fix.h"

#include "advice/declare.h"
#include "base/source.h"
#include "base/text.h"

#include <string.h>

static Fix fix_with(const char *title, Position start, Position end, const char *text) {
    Fix fix = {title};
    VEC_PUSH(fix.edits, (Edit){start, end, text});
    return fix;
}

// There is no fix if the name is not written here, but comes from a macro.
static Fix renamed(const Word *word, const Remedy *remedy) {
    if (!remedy->other || strcmp(word->text, remedy->name) != 0) return (Fix){0};
    return fix_with(format_string("Change `%s` to `%s`", remedy->name, remedy->other), word->at, word->end,
                    remedy->other);
}

static const Word *statement_of(const Word *word) {
    while (word[-1].id != T_END && !word->starts_statement) word--;
    return word;
}

// On a line of its own, before the statement that needs it.
static Fix declared(const Word *words, const Word *word, const Remedy *remedy) {
    const SourceFile *file = &sources.files[word->at.file];
    Declaration declaration = declaration_for(words, remedy->name, file->is_c, remedy->kind == REMEDY_REGISTER);
    // One that is there already has not helped, and would be offered without end.
    if (!declaration.text || has_words(words, words_of_text(declaration.text, file->is_c))) return (Fix){0};
    // A query's text names it too, though nothing notices before the run.
    for (const Word *earlier = words; earlier < word; earlier++)
        if (!strcmp(earlier->text, remedy->name) && is(statement_of(earlier), "ECS_SYSTEM ECS_OBSERVER"))
            word = earlier;
    Position start = statement_of(word)->at;
    size_t size;
    const char *line = source_text_at((Position){start.line, 1, start.file}, &size);
    int indent = (int)strspn(line, " \t");
    return fix_with(
        format_string("Declare `%s` as %s", remedy->name, declaration.as), start, start,
        format_string("%s%s%.*s", declaration.text, file->has_carriage_returns ? "\r\n" : "\n", indent, line));
}

// A snippet leaves its own names undeclared, so one that is like a known name is a slip only on good evidence.
static Fix declared_or_respelt(const Word *words, const Word *word, const Remedy *remedy) {
    enum { SHORTEST_TELLING_NAME = 6 };
    const char *name = remedy->name, *like = remedy->other;
    if (!like || strlen(like) < SHORTEST_TELLING_NAME) return declared(words, word, remedy);
    bool is_of_flecs = is_listed("flecs::On*", like) || is_listed("ecs_*", name);
    bool lacks_a_letter = strlen(like) == strlen(name) + 1 && has_words(words, words_of_text(like, false));
    Fix fix = is_of_flecs || lacks_a_letter ? (Fix){0} : declared(words, word, remedy);
    return fix.title ? fix : renamed(word, remedy);
}

// A snippet that shows two ways to do one thing declares its variable twice.
static Fix assigned(const Word *word, const Remedy *remedy) {
    const Word *first = statement_of(word);
    if (word->depth || strcmp(word->text, remedy->name) != 0 || word[1].id != P_ASSIGN || first == word)
        return (Fix){0};
    return fix_with(format_string("Assign to the earlier `%s`", remedy->name), first->at, word->at, "");
}

static Fix terminated(const Word *last) {
    if (last->id == T_END || last->id == P_SEMICOLON) return (Fix){0};
    return fix_with("Add the `;`", last->end, last->end, ";");
}

Fix fix_for(const Diagnostic *error, bool is_snippet) {
    const Remedy *remedy = &error->remedy;
    Fix none = {0};
    // A name of a missing header may well be like one of ours.
    bool is_guess = remedy->kind == REMEDY_DECLARE && !is_snippet && (!remedy->other || remedy->header);
    if (!remedy->kind || remedy->kind == REMEDY_MIGRATE || is_guess) return none;
    const Word *words = words_of_file(error->position.file), *word = word_at(words, error->position);
    if (word->id == T_END) return none;
    switch (remedy->kind) {
    case REMEDY_DECLARE: return is_snippet ? declared_or_respelt(words, word, remedy) : renamed(word, remedy);
    case REMEDY_REGISTER: return is_snippet ? declared(words, word, remedy) : none;
    case REMEDY_ASSIGN: return is_snippet ? assigned(word, remedy) : none;
    case REMEDY_RESPELL:
    case REMEDY_RENAME: return renamed(word, remedy);
    case REMEDY_SEMICOLON: return terminated(word_at(words, remedy->at) - 1);
    default: return none;
    }
}

static int compare_positions(Position a, Position b) {
    return a.file != b.file ? a.file - b.file : a.line != b.line ? a.line - b.line : a.column - b.column;
}

static bool inserts(const Edit *edit) { return !compare_positions(edit->start, edit->end); }

// At one place, what is inserted comes before what is replaced.
static int compare_edits(const void *a, const void *b) {
    int order = compare_positions(((const Edit *)a)->start, ((const Edit *)b)->start);
    return order ? order : inserts(b) - inserts(a);
}

Fix fix_of(const char *title, Edits edits) {
    Fix fix = {edits.count ? title : NULL};
    sort_stable(edits.items, edits.count, sizeof(Edit), compare_edits);
    for (int i = 0; i < edits.count; i++)
        if (!i || compare_positions(VEC_LAST(fix.edits).end, edits.items[i].start) <= 0)
            VEC_PUSH(fix.edits, edits.items[i]);
    return fix;
}

Edits edits_by_file(const Fix *fix) {
    const Edit *edits = fix->edits.items;
    Edits whole = {0};
    Text text = {0};
    for (int i = 0; i < fix->edits.count; i++) {
        if (i && edits[i - 1].start.file == edits[i].start.file) {
            const char *kept = source_given_at(edits[i - 1].end);
            text_add_bytes(&text, kept, (size_t)(source_given_at(edits[i].start) - kept));
        } else {
            VEC_PUSH(whole, edits[i]);
            text = (Text){0};
        }
        text_add(&text, edits[i].text);
        VEC_LAST(whole).end = edits[i].end;
        VEC_LAST(whole).text = text_string(&text);
    }
    return whole;
}
