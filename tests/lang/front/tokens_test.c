// Positions of tokens, and the ways in which the front end refuses a source.
#include "lang/lex/token.h"
#include "support/check.h"
#include "support/source.h"

static bool no_path(const char *path) {
    (void)path;
    return false;
}

static const char *no_macro(const char *name, bool in_c) {
    (void)name, (void)in_c;
    return NULL;
}

static Token *tokens_of(const char *source) {
    names_start();
    return *tokenize_program(only_source(source), &(BuiltIns){no_macro, no_path, no_path, NULL});
}

static void columns_count_utf16_units(void) {
    const Token *tokens = tokens_of("\"é😀\"\tx /*\n*/ >>");
    CHECK(tokens[1].at.line == 1 && tokens[1].at.column == 7);
    CHECK(tokens[2].at.line == 2 && tokens[2].at.column == 4 && tokens[2].glued);
    CHECK(tokens[3].id == P_GT && tokens[3].at.column == 5 && !tokens[3].glued);
}

static void expansions_stand_where_the_macro_is_used(void) {
    const Token *tokens = tokens_of("#define F(a) 1 a\r  F(\r\nx)");
    CHECK(tokens[0].at.line == 2 && tokens[0].at.column == 3);
    CHECK(tokens[1].at.line == 3 && tokens[1].at.column == 1);
}

static void fences_come_in_several_forms(void) {
    static const char *const sources[] = {"~~~ cpp\nx\n~~~", "````text\nx````", "```\nx",
                                          "x\n```",          "```c x```",       "```\n```\n```c++\nx"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        const Token *tokens = tokens_of(sources[i]);
        CHECK(tokens[0].id == name_of("x") && tokens[1].id == T_END);
    }
}

static void a_non_breaking_space_inside_a_string_alone_is_kept(void) {
    CHECK(tokens_of("\"\xC2\xA0\"")->string.length == 2);
}

static void conditions_follow_integer_rules(void) {
    CHECK(
        tokens_of(
            "#if (6 | 1) == 7 && (6 ^ 3) == 5 && (6 & 3) == 2 && -8 >> 1 <= -4 && ~0u / 2 > 7 - 9 + 2 && +3 >= 3\n1\n#endif")
            ->id == T_INTEGER);
}

static void names_survive_the_growth_of_their_table(void) {
    names_start();
    Name first = name_of("n0");
    char text[16];
    for (int i = 0; i < 5000; i++)
        CHECK(name_intern(text, (size_t)snprintf(text, sizeof text, "n%d", i)) == first + (Name)i);
    CHECK(name_of("n0") == first && name_of("while") == K_WHILE);
}

static const char *refused;
static void tokenize_refused(void) { tokens_of(refused); }

int main(void) {
    static const char *const refusals[][2] = {
        {"‘a’", "curly quote"},
        {"a…", "ellipsis"},
        {"\xFF", "U+FFFD"},
        {"'a", "missing the closing"},
        {"''", "cannot be empty"},
        {"R\"x(a)\"", "missing the closing"},
        {"\"\\u12\"", "invalid escape"},
        {"\"a\"sx", "suffix is not supported"},
        {"0x", "not a valid number"},
        {"09", "not a valid number"},
        {"#endif", "no #if"},
        {"#if 0\n#else\n#elif 1", "after #else"},
        {"#defin x", "unknown directive"},
        {"#define 1", "needs a macro's name"},
        {"#define F(a,)", "malformed"},
        {"#define F(a) #b", "must be followed"},
        {"#define F ## a", "either end"},
        {"#define F(a) a\nF(1", "no closing"},
        {"#define F + ## -\nF", "not one token"},
        {"#if 1 / 0", "divides by zero"},
        {"#if defined(", "needs a macro's name"},
        {"#if 1.5", "whole-number"},
    };
    RUN(columns_count_utf16_units);
    RUN(expansions_stand_where_the_macro_is_used);
    RUN(fences_come_in_several_forms);
    RUN(a_non_breaking_space_inside_a_string_alone_is_kept);
    RUN(conditions_follow_integer_rules);
    RUN(names_survive_the_growth_of_their_table);
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        refused = refusals[i][0];
        run_test(refused, tokenize_refused, RUN_ERROR, refusals[i][1]);
    }
    return finish();
}
