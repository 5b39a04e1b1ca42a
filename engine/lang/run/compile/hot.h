// Compiles what a program runs often, a function or one turn of a loop, to WebAssembly.
#pragma once

#include "lang/run/eval.h"

// Every frame has this many bytes before it, for compiled code's own use.
enum { SCRATCH_BYTES = 320 };

void compiler_start(LangCompiling compiling);
// Each sets the `code` of its Hot, unless the tree or the host does not allow it. A function's code is given the
// arguments, and a turn's is given the scratch bytes of the frame.
void make_function_code(Function *function);
void make_turn_code(const Node *loop);

// Counts another evaluation, and says whether it is time to compile.
static ALWAYS_INLINE bool becomes_hot(Hot *hot) { return machine.heat_needed && ++hot->heat == machine.heat_needed; }

// Compiled calls take less of the host's stack, so a function that is called this deep is compiled at its next call.
enum { DEEP_CALLS = 50 };
static inline void hasten(Hot *hot) {
    if (hot->heat < machine.heat_needed) hot->heat = machine.heat_needed - 1;
}
