// Decides what is compiled, and has the host install it.
#include "lang/run/compile/compiler.h"

#include <stdlib.h>

// Compiling a tree takes about as long as evaluating it this often, so a lesson compiles nothing.
enum { USUAL_HEAT_NEEDED = 1000 };
// A browser gives each module whole pages of a bounded space for code.
enum { MAX_COMPILED = 2000 };

static struct {
    bool compiles_all;
    int count;
} compiler;

#ifdef __EMSCRIPTEN__
// Puts the module's function in the table, as the run's function of that number. NULL if the host refuses the module.
__attribute__((import_module("host"), import_name("install"))) Compiled host_install(const uint8_t *module, size_t size,
                                                                                     int number, bool must_succeed);
enum { CAN_INSTALL = true };
#else
static Compiled host_install(const uint8_t *module, size_t size, int number, bool must_succeed) {
    return (void)module, (void)size, (void)number, (void)must_succeed, NULL;
}
enum { CAN_INSTALL = false };
#endif

void compiler_start(LangCompiling compiling) {
    compiler.count = 0;
    compiler.compiles_all = compiling == LANG_COMPILE_ALL;
    if (CAN_INSTALL && compiling != LANG_COMPILE_NOTHING)
        machine.heat_needed = compiler.compiles_all ? 1 : USUAL_HEAT_NEEDED;
}

static uint8_t *write_module(Function *function, const Node *loop, size_t *size) {
    wasm_begin("il>l");
    wasm_local(I64); // NOWHERE
    frame_place = (FramePlace){GIVEN, SCRATCH_BYTES, FIRST_FREE_BYTE};
    inlined_nodes = 0;
    if (function)
        compile_function(function);
    else
        compile_turn(loop);
    return wasm_finish(size);
}

// Apart, so that its locals do not deepen the evaluator's calls.
static __attribute__((noinline)) void make_code(Hot *hot, Function *function, const Node *tree) {
    // The host's compiler needs much of the stack, so deep in a recursion it waits for another time.
    if (is_deeply_nested()) {
        hot->heat = 0;
        return;
    }
    if (compiler.count == MAX_COMPILED || survey(tree).traits & CANNOT_COMPILE) return;
    size_t size;
    uint8_t *module = write_module(function, tree, &size);
    if (!module) return;
    hot->code = host_install(module, size, compiler.count, compiler.compiles_all);
    free(module);
    if (hot->code) compiler.count++;
}

void make_function_code(Function *function) { make_code(&function->hot, function, function->body); }
void make_turn_code(const Node *loop) { make_code(loop->hot, NULL, loop); }
