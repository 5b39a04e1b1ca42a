#include "advice/fix.h"

#include "advice/declare.h"
#include "base/source.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int start_of(const Word *word) { return source_offset(word->at); }
static int end_of(const Word *word) { return start_of(word) + word->width; }

// What stands from one word up to another, on one line.
static const char *text_between(const Word *first, const Word *end) {
    size_t size, rest;
    const char *text = source_text_at(first->at, &size);
    source_text_at(end->at, &rest);
    return format_string("%.*s", (int)(size - rest), text);
}

static Fix renamed(const Word *word, const Cause *cause) {
    if (!cause->other || strcmp(word->text, cause->name) != 0) return (Fix){0};
    Fix fix = {format_string("Change `%s` to `%s`", cause->name, cause->other), cause->other, start_of(word),
               end_of(word)};
    if (cause->kind != CAUSE_RENUMBERED) return fix;
    const Word *opener = word;
    while (*opener->text && !is(opener, "( ;")) opener++;
    const Word *number = closer_of(opener) - 1;
    char *rest;
    long index = strtol(number->text, &rest, 10);
    if (!is(opener, "(") || *rest || index < 1 || !is(number - 1, "( ,") || number->at.line != word->at.line)
        return (Fix){0};
    return (Fix){format_string("%s, and count from 0", fix.title),
                 format_string("%s%s%ld", cause->other, text_between(word + 1, number), index - 1), fix.start,
                 end_of(number)};
}

static const Word *statement_of(const Word *word) {
    while (*word[-1].text && !word->starts_statement) word--;
    return word;
}

// On a line of its own, before the statement that needs it.
static Fix declared(const Word *words, const Word *word, const Cause *cause) {
    const SourceFile *file = &sources.files[word->at.file];
    Declaration declaration = declaration_for(words, cause->name, file->is_c, cause->kind == CAUSE_UNREGISTERED);
    if (!declaration.text || strstr(file->text, declaration.text)) return (Fix){0};
    // A query's text names it too, though nothing notices before the run.
    for (const Word *earlier = words; earlier < word; earlier++)
        if (!strcmp(earlier->text, cause->name) && is(statement_of(earlier), "ECS_SYSTEM ECS_OBSERVER")) word = earlier;
    word = statement_of(word);
    size_t size;
    const char *line = source_text_at((Position){word->at.line, 1, word->at.file}, &size);
    int start = start_of(word);
    return (Fix){format_string("Declare `%s` as %s", cause->name, declaration.as),
                 format_string("%s%s%.*s", declaration.text, file->has_carriage_returns ? "\r\n" : "\n",
                               (int)strspn(line, " \t"), line),
                 start, start};
}

// A snippet that shows two ways to do one thing declares its variable twice.
static Fix assigned(const Word *word, const Cause *cause) {
    const Word *first = statement_of(word);
    if (word->depth || strcmp(word->text, cause->name) != 0 || !is(word + 1, "=") || first == word) return (Fix){0};
    return (Fix){format_string("Assign to the earlier `%s`", cause->name), "", start_of(first), start_of(word)};
}

Fix fix_for(const Diagnostic *error, bool is_snippet) {
    const Cause *cause = &error->cause;
    if (!cause->kind) return (Fix){0};
    const Word *words = read_words(error->position.file), *word = word_at(words, error->position);
    if (!*word->text) return (Fix){0};
    Fix fix = {0};
    switch (cause->kind) {
    case CAUSE_SEMICOLON:
        word = word_at(words, cause->at) - 1;
        return *word->text && !is(word, ";") ? (Fix){"Add the `;`", ";", end_of(word), end_of(word)} : fix;
    case CAUSE_REDECLARED: return is_snippet ? assigned(word, cause) : fix;
    case CAUSE_UNREGISTERED: return is_snippet ? declared(words, word, cause) : fix;
    case CAUSE_UNDECLARED: {
        // In a snippet, a name that is like one of the libraries' is more often its own than a slip.
        size_t length = cause->other ? strlen(cause->other) : 0;
        bool is_slip = length > 5 &&
                       (strstr(cause->other, "flecs::On") || !strncmp(cause->name, "ecs_", 4) ||
                        (strstr(sources.files[word->at.file].text, cause->other) && length - strlen(cause->name) == 1));
        if (is_snippet && !is_slip) fix = declared(words, word, cause);
        return fix.title || (is_snippet && length < 6) ? fix : renamed(word, cause);
    }
    case CAUSE_REPLACED: return fix;
    default: return renamed(word, cause);
    }
}
