// The program that is being checked or run.
#pragma once

#include "lang/model/tree.h"

typedef struct Program {
    Map symbols, types, instances, overriders, entry_tokens;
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
    int wanted_done, depth, failures;
    uint32_t serial;
    uint32_t gathering; // counts searches for overloads, each of which takes a symbol once
    uint8_t unit;       // the translation unit that is being read; 0 if there is only one
    uint8_t template_depth;
    Map declarations; // by their first tokens: those of earlier units
    const LangOptions *options;
    Map refused_blocks;  // by their scopes' serials: the error at which each ends the run
    Map postponed_names; // the error that kept each from being declared
    bool is_read;        // to its end, so that a function without a body will get none
    Map forgiven;        // names that a skipped statement may have declared
    Map looked_up;       // the other names in such statements
    bool is_snippet, has_units, has_exceptions, specializes_library;
    bool overloads_rare_operator; // it names `operator&` or `operator,`, which are otherwise not looked for
    bool has_way_out; // of any loop, from outside its body: it catches exceptions, or uses a [[way_out]] function
} Program;
extern Program program;

#define BASIC(kind) (program.basics[TYPE_##kind])
#define fail(code, ...) stop_with_error(code, NULL, __VA_ARGS__)

// The checker leaves until their first use what may never be needed. The model and the evaluator ask for it here.
typedef struct Checker {
    void (*complete_class)(Type *type);
    void (*require_body)(Function *function);
    LangAbility (*ability)(Type *type, LangSpecial special);
    Function *(*special_function)(Type *type, LangSpecial special);
    Function *(*find_overrider)(Type *type, Function *function);
    Symbol *(*find_member)(Scope *scope, Name name);
} Checker;
extern Checker checker;
