// Follows how each number is computed. For that time, every entry of `evaluators` is one wrapper, which runs the node's
// general evaluator and looks at what its children gave. So a program that is not followed pays nothing for this.
#include "lang/run/shadow.h"

// What a child of a pending node has given.
typedef struct {
    const Node *node;
    uint64_t value;
    LangTermRef term;
} Outcome;

// A node that is being evaluated. An exception can leave some behind, until the node around its `try` ends.
typedef struct {
    const Node *node;
    LangPtr into;
    int first_outcome;
    const uint8_t *frame; // of the function that it has called
    LangTermRef result;   // if that is known before the node ends
} Pending;

static struct {
    Evaluator plain[EVALUATOR_COUNT];
    VEC(Pending) pending;
    VEC(Outcome) outcomes;
    LangTermRef latest;
    LangPtr read; // by a native, which may be about to copy it
    uint64_t read_size;
} follow;

static Type *number_type(const Node *node) {
    return node->type && !node->category && lang_is_number(node->type) ? node->type->plain : NULL;
}

static Outcome outcome_of(const Pending *parent, const Node *child) {
    for (int i = parent->first_outcome; i < follow.outcomes.count; i++)
        if (follow.outcomes.items[i].node == child) return follow.outcomes.items[i];
    return child && child->op == N_CONSTANT ? (Outcome){child, child->value} : (Outcome){0};
}

static LangTermRef operand_term(const Pending *parent, const Node *child) {
    Outcome outcome = outcome_of(parent, child);
    if (!outcome.node || !number_type(child)) return 0;
    return outcome.term ? outcome.term : value_term(number_type(child), outcome.value);
}

static LangTermRef operation_term(const char *name, Type *type, uint64_t value, LangTermRef a, LangTermRef b) {
    return a && b ? add_term(&(LangTerm){LANG_TERM_OPERATION, type, {.u = value}, name, {a, b}}) : 0;
}

static Spot spot_of(const Pending *parent, const Node *place) {
    if (parent->node->flags & NODE_DIRECT) return spot_in_frame(machine.frame, place->variable, place->offset);
    return spot_at(outcome_of(parent, place).value);
}

// ---- Writes. Each is noted as the node's last child ends, while the old bytes are still there.

static void note_assignment(const Pending *pending) {
    const Node *node = pending->node;
    if (!lang_is_number(node->left->type)) return;
    note_write(spot_of(pending, node->left), node->left->type->plain, outcome_of(pending, node->right).value,
               outcome_of(pending, node->right).term);
}

static void note_update(Pending *pending) {
    const Node *node = pending->node;
    Type *type = node->left->type->plain;
    Spot spot = spot_of(pending, node->left);
    int kind = node->kind, common = node->other_kind;
    if (!lang_is_number(type) || !spot.bytes || spot.room < scalar_sizes[kind]) return;
    uint64_t old = lang_decode(type, spot.bytes).u, operand = outcome_of(pending, node->right).value;
    // These would warn or stop the run, which is the evaluator's to do. The number's origin is then not known.
    bool is_shift = node->operation == P_SHL || node->operation == P_SHR;
    bool divides = !is_real_kind(common) && (node->operation == P_SLASH || node->operation == P_PERCENT);
    if ((is_shift && operand >= 32) || (divides && operand + 1 <= 1)) return;
    uint64_t value = convert_scalar(common, kind, compute(node, common, convert_scalar(kind, common, old), operand));
    LangTermRef before = note_read(spot, type, node->left);
    pending->result = before ? before : value_term(type, old);
    LangTermRef right = operand_term(pending, node->right);
    note_write(spot, type, value, operation_term(name_text(node->operation), type, value, pending->result, right));
}

static void note_initial_value(Spot spot, const Outcome *outcome) {
    Type *type = number_type(outcome->node);
    if (type) note_write(spot, type, outcome->value, outcome->term);
}

static Spot spot_of_variable(const Variable *variable) {
    return variable->storage == STORED_STATIC ? spot_at(variable->address) : spot_in_frame(machine.frame, variable, 0);
}

static void note_copying(const Pending *pending) {
    const Node *node = pending->node;
    Spot from = spot_of(pending, node->operand);
    from.place.node = node->operand;
    note_copy(spot_at(pending->into), from, (uint32_t)node->size);
}

static bool is_child(const Node *parent, const Node *node) {
    for (int i = 0; parent->op != N_BLOCK && parent->op != N_LOOP && i < child_count(parent); i++)
        if (child_at(parent, i) == node) return true;
    return false;
}

static void give_to_parent(Pending *parent, Outcome outcome) {
    const Node *node = parent->node;
    if (node->op == N_AT || node->op == N_NEW || !is_child(node, outcome.node)) return;
    VEC_PUSH(follow.outcomes, outcome);
    bool has_place = outcome.node == (node->flags & NODE_DIRECT ? node->right : node->left);
    if (node->op == N_ASSIGN && has_place) note_assignment(parent);
    if (node->op == N_UPDATE && has_place) note_update(parent);
    if (node->op == N_PUT) note_initial_value(spot_at(parent->into), &outcome);
    if (node->op == N_DECLARE && node->variable->kind) note_initial_value(spot_of_variable(node->variable), &outcome);
    if (node->op == N_COPY) note_copying(parent);
}

static void note_start(const Pending *pending) {
    const Node *node = pending->node;
    if (node->op == N_COPY && node->flags & NODE_DIRECT) note_copying(pending);
    if (node->op == N_DECLARE && node->variable->storage != STORED_STATIC)
        note_unknown(spot_of_variable(node->variable), node->variable->size);
}

// ---- Values

static LangTermRef native_term(const Pending *pending, uint64_t value) {
    const Node *node = pending->node;
    const char *name = node->function->name >= FIRST_IDENTIFIER ? name_text(node->function->name) : NULL;
    if (!name) return 0;
    LangTerm term = {LANG_TERM_CALL, number_type(node), {.u = value}, name + strspn(name, "_")};
    for (int i = 0, count = 0; i < node->count && count < COUNT_OF(term.operands); i++)
        if ((term.operands[count] = operand_term(pending, node->items[i]))) count++;
    return add_term(&term);
}

static LangTermRef binary_term(const Pending *pending, uint64_t value) {
    const Node *node = pending->node;
    LangTermRef left = operand_term(pending, node->left);
    if (left && is_negation(node))
        return add_term(&(LangTerm){LANG_TERM_OPERATION, number_type(node), {.u = value}, "-", {left}});
    return operation_term(name_text(node->operation), number_type(node), value, left,
                          operand_term(pending, node->right));
}

// A conversion is shown only where it changes the number.
static LangTermRef converted_term(const Pending *pending, uint64_t value) {
    const Node *node = pending->node;
    Outcome from = outcome_of(pending, node->operand);
    bool keeps_number = (is_real_kind(node->kind) || convert_scalar(node->kind, node->other_kind, value) == from.value);
    if (!from.term || keeps_number) return from.term;
    const char *name = lang_type_name(number_type(node));
    return add_term(&(LangTerm){LANG_TERM_CALL, number_type(node), {.u = value}, name, {from.term}});
}

// The branch that was taken, together with the condition if the program wrote that.
static LangTermRef chosen_term(const Pending *pending, uint64_t value) {
    const Node *node = pending->node;
    LangTermRef chosen = operand_term(pending, outcome_of(pending, node->cond).value ? node->then : node->els);
    LangTermRef condition = node->at.line ? outcome_of(pending, node->cond).term : 0;
    return condition ? operation_term("if", number_type(node), value, chosen, condition) : chosen;
}

static bool is_opaque(const Function *function) { return function && (function->is_native || function->is_opaque); }

static LangTermRef term_of(const Pending *pending, uint64_t value) {
    const Node *node = pending->node;
    Type *type = number_type(node);
    if (!type) return 0;
    switch (node->op) {
    case N_GET_LOCAL: {
        uint64_t offset = node->offset - node->variable->offset - SLOT_HEADER;
        return note_read(spot_in_frame(machine.frame, node->variable, offset), type, node);
    }
    case N_LOAD: return note_read(spot_at(outcome_of(pending, node->operand).value), type, node->operand);
    case N_BINARY: return binary_term(pending, value);
    case N_CONVERT: return converted_term(pending, value);
    case N_CHOOSE: return chosen_term(pending, value);
    case N_CALL: return is_opaque(node->function) ? native_term(pending, value) : pending->result;
    case N_UPDATE: return pending->result;
    case N_SEQUENCE: return node->count ? outcome_of(pending, node->items[node->count - 1]).term : 0;
    default: return 0;
    }
}

// Following is not charged to the program, which therefore runs just as it does without.
static __attribute__((noinline)) void begin_node(const Node *node, LangPtr into) {
    int work = work_left;
    follow.read = 0;
    VEC_PUSH(follow.pending, (Pending){node, into, follow.outcomes.count});
    note_start(&VEC_LAST(follow.pending));
    work_left = work;
}

static __attribute__((noinline)) void end_node(int depth, uint64_t value) {
    int work = work_left;
    Pending pending = follow.pending.items[depth];
    follow.latest = term_of(&pending, value);
    follow.pending.count = depth;
    follow.outcomes.count = pending.first_outcome;
    follow.read = 0;
    if (depth) give_to_parent(&VEC_LAST(follow.pending), (Outcome){pending.node, value, follow.latest});
    work_left = work;
}

static uint64_t evaluate_followed(const Node *node, LangPtr into) {
    int depth = follow.pending.count;
    begin_node(node, into);
    uint64_t value = follow.plain[node->op](node, into);
    end_node(depth, value);
    return value;
}

// ---- What the evaluator tells, since no node shows it

// The node that calls the function, unless a native or a special member does.
static Pending *caller_of(const Function *function) {
    Pending *caller = follow.pending.count ? &VEC_LAST(follow.pending) : NULL;
    if (!caller || caller->node->op != N_CALL || caller->frame) return NULL;
    const Function *named = caller->node->function;
    return !named || named == function || named->is_virtual ? caller : NULL;
}

void follow_call(const Function *function, const uint8_t *frame) {
    Pending *caller = caller_of(function);
    if (caller) caller->frame = frame;
    int first = !caller                 ? -1
                : function->is_variadic ? function->is_method
                                        : caller->node->count - function->parameters.count;
    for (int i = 0; i < function->parameters.count; i++) {
        const Variable *variable = function->parameters.items[i].variable;
        if (!lang_is_number(variable->type)) continue;
        Spot spot = spot_in_frame(frame, variable, 0);
        note_unknown(spot, variable->size);
        Outcome given = first < 0 || first + i >= caller->node->count
                            ? (Outcome){0}
                            : outcome_of(caller, caller->node->items[first + i]);
        if (given.node) note_initial_value(spot, &given);
    }
}

void follow_return(const Node *statement, uint64_t value) {
    Type *type = statement->operand ? number_type(statement->operand) : NULL;
    int at = follow.pending.count;
    while (at && follow.pending.items[at - 1].node->op != N_CALL) at--;
    if (!type || !at || follow.pending.items[at - 1].frame != machine.frame) return;
    Pending *caller = &follow.pending.items[at - 1];
    caller->result = follow.latest;
    if (!statement->at.line) return;
    // The result of one of the program's functions is read like a variable that its `return` has written.
    LangTerm result = {LANG_TERM_READ, type, {.u = value}, .place.node = caller->node};
    result.write = new_write(follow.latest ? follow.latest : value_term(type, value));
    follower->wrote(&result.write);
    caller->result = add_term(&result);
}

// A native that writes as many bytes as it has just read is taken to copy them. The notes' own check bears that out.
void follow_native_access(LangPtr p, uint64_t size, int access) {
    if (access == READS) {
        follow.read = p;
        follow.read_size = size;
        return;
    }
    // A static's first value has been noted as its initialiser ended.
    const Pending *top = follow.pending.count ? &VEC_LAST(follow.pending) : NULL;
    if (top && top->node->op == N_DECLARE && top->node->variable->kind) return;
    int work = work_left;
    if (follow.read && follow.read_size == size)
        note_copy(spot_at(p), spot_at(follow.read), (uint32_t)size);
    else
        note_unknown(spot_at(p), (uint32_t)size);
    work_left = work;
}

LangWrite lang_argument_write(const LangCall *call, int index) {
    const Pending *pending = follow.pending.count ? &VEC_LAST(follow.pending) : NULL;
    bool is_followed = pending && pending->node == call->site;
    return is_followed ? new_write(operand_term(pending, call->site->items[index])) : (LangWrite){0};
}

void lang_follow(const LangFollower *wanted) {
    if (follower) {
        memcpy(evaluators, follow.plain, sizeof follow.plain);
        memset(&follow, 0, sizeof follow);
        shadow_end();
    }
    follower = wanted;
    machine.is_following = wanted;
    if (!wanted) return;
    shadow_start();
    memcpy(follow.plain, evaluators, sizeof follow.plain);
    for (int i = 0; i < EVALUATOR_COUNT; i++) evaluators[i] = evaluate_followed;
}
