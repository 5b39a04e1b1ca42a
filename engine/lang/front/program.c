// Reads and checks a whole program, one translation unit after another.
#include "lang/model/program.h"
#include "lang/front/check/library.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/special.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/allocation.h"
#include "lang/front/parse/attribute.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/declaration.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

static bool defines_main(Token *token) {
    Name main_name = name_of("main");
    for (; token->id != T_END; token++)
        if ((token->id == K_INT || token->id == K_AUTO || token->id == K_VOID) && token[1].id == main_name &&
            token[2].id == P_LPAREN)
            return true;
    return false;
}

// The user's globals are inside the library's, so that they may use the same names.
static void start_scopes(void) {
    Scope *outer = program.library = new_scope(SCOPE_NAMESPACE, 0, NULL);
    outer->path = "";
    if (program.is_snippet) {
        outer = new_scope(SCOPE_NAMESPACE, 0, outer);
        outer->path = "<snippet>";
    }
    program.global = new_scope(SCOPE_NAMESPACE, 0, outer);
}

static void check_main(Function *function) {
    int count = function->parameters.count;
    stand_at(function->body_at);
    if (function->result != BASIC(INT))
        stop_with_error(CODE_INVALID_DECLARATION, "Write `int main()`.", "`main` must return `int`");
    if (count == 3) fail(CODE_UNSUPPORTED, "a third parameter of `main` is not supported here");
    if (count && (count != 2 || function->parameters.items[0].type->plain != BASIC(INT) ||
                  function->parameters.items[1].type->kind != TYPE_POINTER))
        stop_with_error(CODE_INVALID_DECLARATION, "Write `int main()` or `int main(int argc, char *argv[])`.",
                        "`main` cannot have these parameters");
}

static void parse_unit(Token *tokens) {
    reader.token = tokens;
    enter_unit(tokens);
    parse_top_level(T_END);
    if (reader.token > tokens) stand_at(reader.token - 1);
}

void lang_check(const LangOptions *options, const LangHost *host) {
    static const LangListener no_listener;
    machine = (Machine){.host = host, .listener = &no_listener};
    program = (Program){.options = options};
    reader = (Context){0};
    checker = (Checker){complete_class, require_body, lang_ability,    special_function,
                        find_overrider, find_member,  find_deallocator};
    names_start();
    static const BuiltIns built_ins = {library_macro, library_has_file, library_has_folder, library_open};
    Token **units = tokenize_program(options, &built_ins);
    program.is_snippet = true;
    program.has_units = units[1] != NULL;
    for (Token **unit = units; *unit; unit++) {
        program.is_snippet &= !defines_main(*unit);
        program.unit_tokens[(*unit)->unit] = *unit;
        for (Token *token = *unit; token->id != T_END; token++) {
            refuse_unnamed_run(token);
            program.has_exceptions |= token->id == K_CATCH;
            program.has_three_way |= token->id == P_SPACESHIP;
            program.overloads_allocation |= is_allocation_name(token->id);
            program.overloads_rare_operator |=
                token->id == K_OPERATOR && (token[1].id == P_AMP || token[1].id == P_COMMA);
        }
    }
    program.has_way_out = program.has_exceptions;
    start_types();
    start_scopes();
    program.scratch = new_function(0, BASIC(VOID));
    Function *top = program.top = new_function(name_of("main"), BASIC(INT));
    Nodes statements = {0};
    top->scope = program.global;
    top->body_at = units[0];
    // The host's hooks may make types while the program runs, so there is always a context.
    enter_context(program.library, NULL);
    if (program.overloads_allocation) declare_standard_allocation();
    Context saved = begin_function(top, &statements);
    reader.scope = program.global;
    // The main file comes last, so that a snippet's statements run after the other files' globals have started.
    for (Token **unit = units + 1; *unit; unit++) parse_unit(*unit);
    parse_unit(units[0]);
    end_function(top, &saved);
    if (program.main)
        check_main(program.main);
    else if (!program.is_snippet)
        stop_with_error(CODE_MISSING_DEFINITION, "Define it outside any class or namespace.",
                        "there is no `main` to run");
    program.is_read = true;
    check_wanted_bodies();
    ascend();
}

bool lang_is_snippet(void) { return program.is_snippet; }
