// Chooses the quick evaluators for a function's nodes, once it has been checked.
#include "lang/run/eval.h"

// The quick evaluators of one operation follow each other: for int, for float, and for any scalar of eight bytes.
static int by_kind(const Node *node, int for_int, bool has_wide) {
    if (node->kind == TYPE_INT) return for_int;
    if (node->kind == TYPE_FLOAT) return for_int + 1;
    return has_wide && scalar_sizes[node->kind] == 8 ? for_int + 2 : node->op;
}

static int best_evaluator(const Node *node) {
    switch (node->op) {
    case N_GET_LOCAL: return by_kind(node, Q_GET_INT, true);
    case N_LOAD: return by_kind(node, Q_LOAD_INT, true);
    case N_BINARY: return by_kind(node, Q_BINARY_INT, false);
    case N_UPDATE: return node->kind == node->other_kind ? by_kind(node, Q_UPDATE_INT, false) : N_UPDATE;
    case N_FIELD:
        return node->operand->op == N_GET_LOCAL && scalar_sizes[node->operand->kind] == 8 ? Q_MEMBER : N_FIELD;
    case N_CALL: {
        const Function *callee = node->function;
        bool is_getter = callee && callee->is_native && callee->is_method && callee->name != NAME_CONSTRUCTOR;
        return is_getter && node->count == 1 && node->call && !(node->flags & ~NODE_NAMED) ? Q_CALL_GETTER : N_CALL;
    }
    default: return node->op;
    }
}

void quicken_node(Node *node) { node->quickening = (uint8_t)(best_evaluator(node) - node->op); }

Function *forwarded_function(const Function *function) {
    const Node *call = function->body->op == N_FULL ? function->body->operand : NULL;
    if (!call || call->op != N_CALL || !call->function || call->count != function->parameters.count) return NULL;
    Function *callee = call->function;
    if (!callee->is_user || callee->is_variadic || is_class(callee->result) || callee->name == NAME_CONSTRUCTOR)
        return NULL;
    for (int i = 0; i < call->count; i++) {
        const Variable *parameter = function->parameters.items[i].variable;
        const Node *arg = call->items[i];
        if (arg->op != N_GET_LOCAL || arg->variable != parameter || scalar_sizes[arg->kind] != 8) return NULL;
    }
    return callee;
}
