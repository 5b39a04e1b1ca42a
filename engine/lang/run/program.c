// Runs a whole program: its globals, then `main`, then the destructors of its statics.
#include "lang/run/compile/hot.h"

static LangPtr program_arguments(void) {
    LangPtr list = lang_alloc(2 * sizeof(LangPtr));
    LangPtr items[] = {lang_new_string("scenario", 8), 0};
    memcpy(lang_write(list, sizeof items), items, sizeof items);
    return list;
}

// To the listener this is a call of its own, which is over before `main` begins.
static void initialise_globals(void) {
    if (machine.listener->enter) machine.listener->enter("global scope");
    invoke_function(program.top, NULL, 0, NULL);
    if (machine.listener->leave) machine.listener->leave();
}

void lang_run(const LangListener *listener) {
    if (listener) machine.listener = listener;
    compiler_start(program.options->compiling);
    here = (Position){1, 1};
    Function *last = program.main ? program.main : program.top;
    if (!program.main) {
        invoke_function(program.top, NULL, 0, NULL); // a snippet's statements
    } else {
        initialise_globals();
        for (int i = 0; i < program.template_statics.count; i++) static_address(program.template_statics.items[i]);
        here = program.main->body_at->at;
        invoke_function(program.main, (LangValue[]){{.i = 1}, {.p = program_arguments()}}, 0, NULL);
    }
    here = last->end;
    end_statics();
}

_Noreturn void lang_exit(void) {
    end_statics();
    stop_finished();
}
