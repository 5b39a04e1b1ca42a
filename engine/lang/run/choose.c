// Chooses the quick evaluators for a function's nodes, once it has been checked, and says how its loops can end.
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

// Whether a loop's condition compares one number with another, alone or beside an `&&`.
static bool compares_numbers(const Node *cond) {
    for (; cond && (cond->op == N_FULL || cond->op == N_CONVERT || cond->op == N_CHOOSE); cond = cond->operand)
        if (cond->op == N_CHOOSE && cond->then && cond->then->op == N_BINARY) return compares_numbers(cond->then);
    if (!cond || cond->op != N_BINARY || cond->left->op == N_CALL) return false;
    int operation = cond->operation;
    return operation == P_LT || operation == P_LE || operation == P_GT || operation == P_GE || operation == P_NE;
}

static bool may_leave(const Node *node, int depth) {
    if (!node) return false;
    if (depth > LIMIT_SYNTAX_DEPTH || (node->op == N_JUMP && node->value != FLOW_CONTINUE)) return true;
    if (node->op == N_FULL && node->flags & NODE_RETURNS) return true;
    for (int i = 0; i < child_count(node); i++)
        if (may_leave(child_at(node, i), depth + 1)) return true;
    return false;
}

// The local variable that a node names or reads, or NULL.
static const Variable *local_of(const Node *node) {
    while (node->op == N_CONVERT || node->op == N_LOAD) node = node->operand;
    return node->op == N_LOCAL || node->op == N_GET_LOCAL ? node->variable : NULL;
}

static bool may_assign(const Node *node, const Variable *variable, int depth) {
    if (!node || !variable) return false;
    if (depth > LIMIT_SYNTAX_DEPTH) return true;
    if ((node->op == N_ASSIGN || node->op == N_UPDATE) && local_of(node->left) == variable) return true;
    for (int i = 0; i < child_count(node); i++)
        if (may_assign(child_at(node, i), variable, depth + 1)) return true;
    return false;
}

// Whether `test` turns false once `step` has been taken often enough.
static bool is_bound_of(const Node *test, const Node *step) {
    if (test->op != N_BINARY || local_of(test->left) != local_of(step->left)) return false;
    if (step->operation == P_PLUS) return test->operation == P_LT || test->operation == P_LE;
    // An unsigned counter is never below zero.
    bool is_signed = test->kind == TYPE_INT || test->kind == TYPE_LONG || test->kind == TYPE_LLONG;
    return step->operation == P_MINUS && (test->operation == P_GT || (test->operation == P_GE && is_signed));
}

static bool is_conjunction(const Node *node) {
    return node->op == N_CHOOSE && node->els && node->els->op == N_CONSTANT && !node->els->value;
}

// Whether only the loop's step changes its counter, and brings it nearer to its bound.
static bool counts(const Node *loop) {
    if (!loop->step || loop->step->op != N_FULL || loop->cond->op != N_FULL) return false;
    const Node *step = loop->step->operand, *test = loop->cond->operand;
    if (step->op != N_UPDATE || step->right->op != N_CONSTANT || (int64_t)step->right->value <= 0) return false;
    // A small counter may wrap round before it gets there, and a real one may stand still.
    if (!local_of(step->left) || scalar_sizes[step->kind] < 4 || is_real_kind(step->kind)) return false;
    while (is_conjunction(test)) test = test->cond;
    return is_bound_of(test, step) && !may_assign(loop->body, local_of(test->left), 0) &&
           !may_assign(loop->body, local_of(test->right), 0);
}

static int kind_of_loop(const Node *loop) {
    if (loop->operation == LOOP_COUNTS || counts(loop)) return LOOP_COUNTS;
    if (compares_numbers(loop->cond)) return LOOP_COMPARES;
    const Node *test = loop->cond->op == N_FULL ? loop->cond->operand : loop->cond;
    if (test->op == N_CONSTANT && !test->value) return LOOP_COUNTS;
    const Function *callee = test->op == N_CALL ? test->function : NULL;
    bool stays_true = test->op == N_CONSTANT || (callee && callee->loop_role == LOOP_ROLE_TEST);
    return stays_true && !may_leave(loop->body, 0) ? LOOP_IS_ENDLESS : LOOP_IS_OPEN_ENDED;
}

void quicken_node(Node *node) {
    const Node *dropped = node->op == N_FULL && node->flags & NODE_DISCARDS ? node->operand : NULL;
    if (dropped && dropped->op == N_CALL && dropped->call) dropped->call->is_discarded = true;
    if (node->op == N_LOOP) {
        node->operation = (uint8_t)kind_of_loop(node);
        node->hot = NEW(Hot);
    }
    node->quickening = (uint8_t)(best_evaluator(node) - node->op);
}

// The object that a temporary is a bytewise copy of, if the node is one; else the node.
static const Node *copied_object(const Node *node) {
    bool is_copy = node->op == N_DECLARE && node->init && node->init->op == N_COPY && !node->variable->needs_destructor;
    return is_copy ? node->init->operand : node;
}

Function *forwarded_function(const Function *function, int spare) {
    const Node *call = function->body->op == N_FULL ? function->body->operand : NULL;
    if (!call || call->op != N_CALL || !call->function || call->count != function->parameters.count) return NULL;
    Function *callee = call->function;
    if (!callee->is_user || callee->is_virtual || callee->is_variadic || is_class(callee->result) ||
        callee->name == NAME_CONSTRUCTOR)
        return NULL;
    for (int i = 0; i < call->count; i++) {
        const Variable *parameter = function->parameters.items[i].variable;
        const Node *arg = i == spare ? copied_object(call->items[i]) : call->items[i];
        if (arg->op != N_GET_LOCAL || arg->variable != parameter || scalar_sizes[arg->kind] != 8) return NULL;
    }
    return callee;
}

Function *lang_shortcut(Function *adapted, int spare) {
    Function *callee = forwarded_function(adapted, spare);
    return callee ? callee : adapted;
}
