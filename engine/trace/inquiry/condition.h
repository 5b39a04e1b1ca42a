// The asked condition: an expression in C over components and variables, which web/trace/why/condition.ts has parsed.
#pragma once

#include "trace/inquiry/internal.h"

// Why a condition cannot be worked out, whatever the values are.
typedef struct {
    const char *kind; // NULL if nothing is wrong
    int node;
    LangType *type;
} ConditionFault;

typedef struct {
    uint8_t operations[MAX_CONDITION_NODES];
    bool is_found[MAX_CONDITION_NODES]; // the name has stood for something at least once
    ConditionFault fault;
} Condition;

// Gives what the name at that node stands for. A part without bytes makes the condition false.
typedef LangPart (*NameFinder)(int node, void *context);

void condition_start(Condition *condition);
bool is_name_node(const Condition *condition, int node);
bool condition_holds(Condition *condition, NameFinder find, void *context);
