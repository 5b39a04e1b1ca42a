// The program that is being checked or run.
#pragma once

#include "lang/model/tree.h"

// That a translation unit declares a name or a function of a namespace.
typedef struct Sighting {
    uint64_t key;
    Function *function;
    const Parameter *parameters; // with the default arguments that it gives
} Sighting;

// What a virtual call reaches.
typedef struct Overrider {
    Function *function;
    int64_t offset; // of its class in the whole object
} Overrider;

typedef struct Program {
    Map symbols, types, instances, overriders, entry_tokens;
    Map base_paths, inherited, overload_indexes, specializations, formulas; // what has been worked out once
    Token *unit_tokens[LIMIT_FILES + 1];                                    // by a token's `unit`
    Map first_seen; // the token at which a unit first declares something
    VEC(Sighting) sightings;
    Map definitions; // of global functions, by name
    bool has_found_definitions;
    unsigned opened_libraries;             // a bit for each closed one that it includes
    Name parameter_names[LIMIT_ARGUMENTS]; // of the template whose pattern is being written
    Type *basics[TYPE_UNKNOWN + 1];
    Scope *library, *global;
    VEC(Scope *) namespaces;
    Function *top;     // runs the initialisers of globals, and a snippet's statements
    Function *scratch; // owns the temporaries of constants outside any function
    Function *main;
    Functions deferred;               // members whose bodies wait for the end of their class
    Functions wanted;                 // called, and not yet checked
    VEC(Variable *) template_statics; // those in use, which start before `main`
    Map lengths;                      // of arrays that vary
    Map default_lambdas;              // the types of those in default arguments
    Functions checked;                // the program's own, once they have a body
    int wanted_done, depth, failures;
    uint32_t serial;
    uint32_t gathering; // counts searches for overloads, each of which takes a symbol once
    uint32_t searches;  // counts those that follow using-directives
    uint16_t unit;      // the translation unit that is being read; 0 if there is only one
    uint8_t template_depth;
    Map declarations; // by their first tokens: those of earlier units
    const LangOptions *options;
    Map refused_blocks;                 // by their scopes' serials: the error at which each ends the run
    Map postponed_names;                // the error that kept each from being declared
    const Diagnostic *latest_postponed; // whatever was being read then is left half done
    Map open_instances;                 // those that were begun, each with what `latest_postponed` was then
    bool is_read;                       // to its end, so that a function without a body will get none
    Map forgiven;                       // names that a skipped statement may have declared
    Map looked_up;                      // the other names in such statements
    bool is_snippet, has_units, has_exceptions, specializes_library;
    bool overloads_rare_operator; // it names `operator&` or `operator,`, which are otherwise not looked for
    bool has_three_way;           // `<=>` stands somewhere in it
    bool overloads_allocation;    // it names `operator new` or `operator delete`
    bool has_way_out; // of any loop, from outside its body: it catches exceptions, or uses a [[way_out]] function
} Program;
extern Program program;

#define BASIC(kind) (program.basics[TYPE_##kind])
#define fail(code, ...) stop_with_error(code, NULL, __VA_ARGS__)

// For what is found half done: if something unsupported cut it short, that is the error, and the program is not at
// fault.
static inline void blame_postponed(void) {
    if (program.latest_postponed) stop_again(program.latest_postponed);
}

// The checker leaves until their first use what may never be needed. The model and the evaluator ask for it here.
typedef struct Checker {
    void (*complete_class)(Type *type);
    void (*require_body)(Function *function);
    LangAbility (*ability)(Type *type, LangSpecial special);
    Function *(*special_function)(Type *type, LangSpecial special);
    const Overrider *(*find_overrider)(Type *whole, Function *function, int64_t offset);
    Symbol *(*find_member)(Scope *scope, Name name);
    Function *(*find_deallocator)(Type *type, bool is_array);
} Checker;
extern Checker checker;
