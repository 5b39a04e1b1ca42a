// Looks through a tree before it is compiled, so that the code need not prepare for what cannot happen in it.
#include "lang/run/compile/compiler.h"

// Larger trees would take the compiler too long, or too much of the host's stack. Their loops are compiled all the
// same.
enum { MAX_NODES = 4000, MAX_DEPTH = 100 };

bool is_left_to_evaluator(const Node *node) {
    switch (node->op) {
    case N_CONSTANT:
    case N_LOCAL:
    case N_GET_LOCAL:
    case N_STATIC:
    case N_LOAD:
    case N_FIELD:
    case N_INDEX:
    case N_ASSIGN:
    case N_UPDATE:
    case N_BINARY:
    case N_CONVERT:
    case N_CHOOSE:
    case N_SEQUENCE:
    case N_PUT:
    case N_COPY:
    case N_FULL:
    case N_BLOCK:
    case N_JUMP:
    case N_LABEL: return false;
    case N_INTO: return node->declared;
    case N_SPECIAL: return node->flags & NODE_VIRTUAL;
    case N_AT: return node->repeats != 1;
    case N_CALL: return node->count >= MAX_ARGUMENTS;
    case N_DECLARE: return node->variable->storage == STORED_STATIC;
    default: return true;
    }
}

static int traits_of_declaration(const Node *node) {
    const Variable *variable = node->variable;
    bool is_plain_scalar = variable->kind && !node->category && !variable->guarded && !variable->needs_destructor &&
                           variable->placement == NOT_RESULT;
    return MAY_DECLARE | (variable->storage == STORED_TEMPORARY ? MAY_MAKE_TEMPORARY : 0) |
           (is_plain_scalar ? 0 : MAY_NEED_ENDING) | (variable->is_visible ? IS_SEEN : 0);
}

static int traits_of(const Node *node) {
    if (is_left_to_evaluator(node))
        return USES_EVALUATOR | MAY_DECLARE | MAY_MAKE_TEMPORARY | MAY_NEED_ENDING | MAY_CALL;
    switch (node->op) {
    case N_DECLARE: return traits_of_declaration(node);
    case N_LOCAL: return MAY_NEED_ENDING;
    case N_STATIC: // its first use may run its initialiser
    case N_SPECIAL:
    case N_CALL: return MAY_CALL;
    case N_JUMP: return node->value >= FLOW_GOTO ? CANNOT_COMPILE : 0;
    case N_LABEL: return node->name ? CANNOT_COMPILE : 0;
    default: return 0;
    }
}

static void add_node(Survey *found, const Node *node, int depth) {
    if (!node) return;
    if (++found->nodes > MAX_NODES || depth > MAX_DEPTH) {
        found->traits |= CANNOT_COMPILE;
        return;
    }
    found->traits |= traits_of(node);
    if (node->at.line) found->traits |= IS_SEEN;
    // The first child of a direct node only says where in the frame it works.
    bool is_direct = node->flags & NODE_DIRECT && !is_left_to_evaluator(node);
    for (int i = is_direct; i < child_count(node); i++) add_node(found, child_at(node, i), depth + 1);
}

Survey survey(const Node *node) {
    Survey found = {0};
    add_node(&found, node, 0);
    return found;
}
