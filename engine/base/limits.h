// Every limit on a run. docs/limits.md explains them to users.
#pragma once

enum {
    // The longest of flecs's examples is under 10 kB; this still lexes in a few milliseconds.
    LIMIT_SOURCE_BYTES = 1 << 20,
    // A program's files, and their size together. glm alone has over 400. A Position has room for 1,024.
    LIMIT_FILES = 1000,
    LIMIT_PROGRAM_BYTES = 4 << 20,
    // The files that a program may read. They are copied into the module for each run.
    LIMIT_DATA_FILES = 1000,
    LIMIT_DATA_BYTES = 16 << 20,
    // Recorded input: over an hour with the mouse moving in every frame. raylib itself records at most 1 MB.
    LIMIT_INPUT_BYTES = 8 << 20,
    // What one frame draws, which is about a million calls; and all the textures that a run loads, which the page
    // keeps.
    LIMIT_PICTURE_BYTES = 64 << 20,
    LIMIT_UPLOAD_BYTES = 256 << 20,
    // Macros that are defined from outside, and patterns of stubs.
    LIMIT_DEFINES = 2000,
    LIMIT_STUBS = 1000,
    // Headers that include headers. Real programs stay under ten; more is a header that includes itself.
    LIMIT_INCLUDE_DEPTH = 32,
    // Tokens after macro expansion. A source at its size limit has about a third as many.
    LIMIT_TOKENS = 2000000,
    // The same for all translation units together. Each that includes glm takes about 250,000.
    LIMIT_PROGRAM_TOKENS = 16000000,
    // Macros that expand to macros. Real programs stay under ten.
    LIMIT_MACRO_DEPTH = 64,
    // Errors that are listed after the first. A game uses a few hundred names of its window library.
    LIMIT_BLOCKERS = 2000,
    // Those of them that get a fix or a guess at what was meant, each of which reads the whole program.
    LIMIT_ADVISED = 100,
    // Brackets, blocks and types inside each other: the minimum that the C++ standard recommends.
    LIMIT_SYNTAX_DEPTH = 256,
    // Templates whose instances need further instances. A list of types rarely has a tenth as many.
    LIMIT_TEMPLATE_DEPTH = 64,
    // Parameters of a function, and arguments of a call or a template. Twice what a query can have terms.
    LIMIT_ARGUMENTS = 64,
    // Calls of the program's own functions. Enough for a recursive fill of 32 by 32 cells.
    LIMIT_CALL_DEPTH = 2000,
    // Recursion of the engine itself, all layers together. A host whose stack overflows first asks for less.
    LIMIT_NESTING = 8000,
    // As much of that as fits the stack of a browser's worker when nothing is compiled.
    LIMIT_SAFE_NESTING = 2500,
    // Rounds of observers whose queued commands trigger observers. Leaves room for a countdown; longer is a loop.
    LIMIT_OBSERVER_CHAIN = 2000,
    // Merges inside each other, where what a command sets off runs before the next command.
    LIMIT_NESTED_MERGES = 500,
    // Observers and hooks inside each other, as through emit. Each level takes much of the stack.
    LIMIT_OBSERVER_DEPTH = 50,
    // Hierarchies: flecs's own bound.
    LIMIT_HIERARCHY_DEPTH = 128,
    // Chains of IsA, With and other acyclic relationships, which flecs does not bound. Each link is a level of nesting.
    LIMIT_CHAIN_LENGTH = 1000,
    // Terms and variables in one query. flecs allows as many terms, since a set of fields is one 32-bit word.
    LIMIT_TERMS = 32,
    LIMIT_QUERY_VARIABLES = 32,
    // Stages or threads of one world. Well above the cores of the largest machines.
    LIMIT_STAGES = 4096,
    // One unit is about one evaluated expression. Uses up about a second.
    LIMIT_WORK = 100000000,
    // Loops that count are sure to end, so they may do this many times as much.
    LIMIT_COUNTED_WORK_FACTOR = 10,
    // The frames of such a loop, and their work together as a multiple of LIMIT_WORK.
    LIMIT_COUNTED_FRAMES = 1000000,
    LIMIT_COUNTED_RUN_FACTOR = 50,
    // How many times the user may raise the limits on work, frames, memory and output.
    LIMIT_FACTOR = 1000,
    // The last two stop rising sooner, so that the module stays within its 1 GB.
    LIMIT_MEMORY_FACTOR = 4,
    LIMIT_OUTPUT_FACTOR = 10,
    // Frames whose length the simulated clock chooses: ten minutes at 60 a second. It ends `while (world.progress())`.
    LIMIT_SIMULATED_FRAMES = 36000,
    // All that the run allocates, the trace apart. With the trace it stays under 512 MB.
    LIMIT_MEMORY_BYTES = 128 << 20,
    // One array or other object of the program.
    LIMIT_OBJECT_BYTES = 32 << 20,
    // Far more than anyone reads, and little enough for a page to hold.
    LIMIT_OUTPUT_BYTES = 4 << 20,
    // Warnings kept. One mistake in a loop should not bury the rest.
    LIMIT_WARNINGS = 50,
    // Steps recorded by default, and at most. Past them the program runs on unrecorded.
    LIMIT_STEPS_DEFAULT = 200000,
    LIMIT_STEPS = 1000000,
    // Steps that a run may take while they are numbered, so that a number fits an int.
    LIMIT_STEPS_NUMBERED = 2000000000,
    // The steps as JSON: a million ordinary steps fit, and so does the string in any browser.
    LIMIT_TRACE_BYTES = 192 << 20,
    // A value as the trace shows it. Longer ones end in an ellipsis.
    LIMIT_VALUE_TEXT = 160, // in a step; for each field of a struct, up to the next limit
    LIMIT_STRUCT_TEXT = 2000,
    LIMIT_WHOLE_VALUE_TEXT = 200 * 1000,
    LIMIT_LONG_VALUES_BYTES = 4 << 20, // of whole values, at the end of a world
    // Variables that the trace shows for one call: the newest, and more than fit on a page.
    LIMIT_SHOWN_LOCALS = 64,
};
