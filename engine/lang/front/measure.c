#include "lang/front/measure.h"

#include "lang/run/eval.h"

// Bytes of the host's stack, measured with V8's baseline WebAssembly compiler.
enum { NODE_BYTES = 90, STATEMENT_BYTES = 120, CALL_BYTES = 215, INVOKE_BYTES = 260, LEVEL_BYTES = 190 };

typedef struct Measure {
    int nodes;
    int deepest, deepest_call; // bytes of stack at any node, and at one that may run another function
} Measure;

static void measure_node(Measure *measure, Node *node, int bytes) {
    if (!node) return;
    int before = measure->nodes++;
    quicken_node(node);
    bytes += node->op == N_CALL                               ? CALL_BYTES
             : node->op >= N_SPECIAL || node->op == N_DECLARE ? STATEMENT_BYTES
                                                              : NODE_BYTES;
    if (bytes > measure->deepest) measure->deepest = bytes;
    if (bytes > measure->deepest_call && (node->op == N_CALL || node->op >= N_SPECIAL)) measure->deepest_call = bytes;
    nest();
    for (int i = 0; i < child_count(node); i++) {
        Node *part = child_at(node, i);
        // A block runs its chains of `if` and `else` in a loop.
        for (; node->op == N_BLOCK && part && part->op == N_CHOOSE; part = part->els)
            measure_node(measure, part->cond, bytes), measure_node(measure, part->then, bytes);
        measure_node(measure, part, bytes);
    }
    unnest();
    if (node->op == N_FULL) node->cost = (measure->nodes - before + 2) / 2;
}

void measure_function(Function *function, Node *body) {
    Measure measure = {0};
    measure_node(&measure, body, INVOKE_BYTES);
    function->height = (measure.deepest_call + LEVEL_BYTES / 2) / LEVEL_BYTES;
    function->peak = measure.deepest / LEVEL_BYTES;
}
