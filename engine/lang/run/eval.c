// The evaluator: one small function for each kind of node. tree.h says what each yields.
#include "lang/run/eval.h"

#include "base/frames.h"
#include "lang/run/compile/hot.h"

static uint64_t evaluate_constant(const Node *node, LangPtr into) {
    (void)into;
    return node->value;
}

static uint64_t evaluate_local(const Node *node, LangPtr into) {
    (void)into;
    return local_address(node->variable, machine.frame + node->variable->offset) + node->offset;
}

static uint64_t evaluate_get_local(const Node *node, LangPtr into) {
    (void)into;
    return read_quickly(node->kind, machine.frame + node->offset, node);
}

static uint64_t evaluate_static(const Node *node, LangPtr into) {
    (void)into;
    if (!node->variable->address) move_to(node);
    return static_address(node->variable);
}

static uint64_t evaluate_load(const Node *node, LangPtr into) {
    LangPtr p = evaluate(node->operand, into);
    return read_quickly(node->kind, access_bytes(p, scalar_sizes[node->kind], READS, node), node);
}

static uint64_t evaluate_field(const Node *node, LangPtr into) {
    return lang_offset(evaluate(node->operand, into), (int64_t)node->offset);
}

LangPtr step_pointer(LangPtr p, int64_t index, uint64_t stride) {
    int64_t bytes = (int64_t)((uint64_t)index * stride);
    bool is_far = index != (int32_t)index || bytes > FAR_STEP || bytes < -FAR_STEP;
    LangPtr moved = lang_offset(p, is_far ? FAR_STEP : bytes);
    const Block *block = live_block(p);
    if (!block || !block->address || block->size != stride) return moved;
    if (is_far || (uint32_t)p || !index) return settle_pointer(moved);
    // From the start of a row, as in `position[i]`, the index says how far away the other row is.
    LangPtr row = machine.host->neighbour(block->owner, (int32_t)index);
    return row ? row : moved;
}

void stop_bad_index(const Node *node, uint64_t index) {
    move_to(node);
    stop_aborted(CODE_OUT_OF_RANGE, "Indices start at 0 and end one before the size.",
                 "index %lld is out of range for an array of %d elements", (long long)index, node->left->type->count);
}

static uint64_t evaluate_index(const Node *node, LangPtr into) {
    LangPtr p = evaluate(node->left, into);
    uint64_t index = evaluate(node->right, into);
    if (node->bound && index >= (uint64_t)node->bound) stop_bad_index(node, index);
    return step_pointer(p, (int64_t)index, node->stride);
}

static uint64_t evaluate_assign(const Node *node, LangPtr into) {
    uint64_t value = evaluate(node->right, into);
    if (node->flags & NODE_DIRECT) return write_scalar(node->kind, direct_bytes(node->left), value), 0;
    LangPtr p = evaluate(node->left, into);
    write_scalar(node->kind, access_bytes(p, scalar_sizes[node->kind], WRITES, node), value);
    return p;
}

static uint64_t evaluate_update(const Node *node, LangPtr into) {
    uint64_t operand = evaluate(node->right, into), value;
    int kind = node->kind, common = node->other_kind;
    bool is_direct = node->flags & NODE_DIRECT;
    LangPtr p = is_direct ? 0 : evaluate(node->left, into);
    uint8_t *bytes = is_direct ? direct_bytes(node->left) : access_bytes(p, scalar_sizes[kind], READS | WRITES, node);
    uint64_t old = read_quickly(kind, bytes, node);
    if (kind == TYPE_POINTER)
        value = step_pointer(old, (int64_t)operand, node->stride);
    else if (kind == common)
        value = compute(node, kind, old, operand);
    else
        value = convert_scalar(common, kind, compute(node, common, convert_scalar(kind, common, old), operand));
    write_scalar(kind, bytes, value);
    return node->flags & NODE_POSTFIX ? old : p;
}

static uint64_t evaluate_binary(const Node *node, LangPtr into) {
    uint64_t a = evaluate(node->left, into);
    return compute(node, node->kind, a,
                   node->right->op == N_CONSTANT ? node->right->value : evaluate(node->right, into));
}

static uint64_t evaluate_convert(const Node *node, LangPtr into) {
    return convert_scalar(node->other_kind, node->kind, evaluate(node->operand, into));
}

static uint64_t evaluate_choose(const Node *node, LangPtr into) {
    const Node *chosen = evaluate_statement(node->cond, into) ? node->then : node->els;
    return chosen ? evaluate_statement(chosen, into) : FLOW_NEXT;
}

static uint64_t evaluate_sequence(const Node *node, LangPtr into) {
    uint64_t value = 0;
    for (int i = 0; i < node->count; i++) value = evaluate(node->items[i], into);
    return value;
}

static uint64_t evaluate_put(const Node *node, LangPtr into) {
    uint64_t value = evaluate(node->operand, 0);
    write_scalar(node->kind, access_bytes(into, scalar_sizes[node->kind], WRITES, node), value);
    return 0;
}

static uint64_t evaluate_copy(const Node *node, LangPtr into) {
    uint32_t size = (uint32_t)node->size;
    LangPtr from = node->flags & NODE_DIRECT ? 0 : evaluate(node->operand, 0);
    if (!size) return 0;
    const uint8_t *bytes =
        node->flags & NODE_DIRECT ? direct_bytes(node->operand) : access_bytes(from, size, READS, node);
    uint8_t *target = access_bytes(into, size, WRITES, node);
    // Most copies are entities, and a call of memmove costs more than the copy.
    if (size == 8)
        memmove(target, bytes, 8);
    else if (size == 16)
        memmove(target, bytes, 16);
    else
        spend(node->size / 64), memmove(target, bytes, size);
    return 0;
}

static uint64_t evaluate_at(const Node *node, LangPtr into) {
    into = lang_offset(into, (int64_t)node->offset);
    if (node->repeats == 1) return evaluate(node->operand, into);
    uint32_t stride = lang_size(node->subject);
    for (int i = 0; i < node->repeats; i++, into = lang_offset(into, stride)) spend(2), evaluate(node->operand, into);
    return 0;
}

static uint64_t evaluate_into(const Node *node, LangPtr into) {
    into = evaluate(node->object, 0);
    if (node->declared)
        build_in_own_memory(node, into);
    else
        evaluate(node->builder, into);
    return into;
}

static uint64_t evaluate_special(const Node *node, LangPtr into) {
    LangPtr from = node->source ? evaluate(node->source, 0) : 0;
    if (node->object) into = evaluate(node->object, 0);
    move_to(node);
    Type *type = node->flags & NODE_VIRTUAL ? whole_object(node->subject, &into) : node->subject;
    lang_special(type, node->operation, into, from);
    return into;
}

uint64_t evaluate_full(const Node *node, LangPtr into) {
    int mark = machine.living.count;
    if (node->at.line) here = node->at;
    if ((work_left -= node->cost) < 0) stop_out_of_work();
    if (node->flags & NODE_REPORTS && machine.listener->statement) machine.listener->statement();
    uint64_t value = node->variable && node->variable->placement == IS_RESULT ? 0 : evaluate(node->operand, into);
    if (node->flags & NODE_RETURNS) {
        if (machine.is_following) follow_return(node, value);
        memcpy(machine.frame, &value, sizeof value);
        value = FLOW_RETURN;
    }
    // A library changes a container a field at a time, and the states in between are nobody's.
    if (machine.written && node->at.line) report_write();
    if (machine.living.count > mark) end_temporaries(mark);
    return node->flags & NODE_DISCARDS ? FLOW_NEXT : value;
}

// Where a goto continues in this block, or -1. Jumping back ends the variables declared since the label.
static __attribute__((noinline)) int find_label(const Node *block, uint64_t flow, int mark) {
    spend(block->count);
    for (int i = 0; i < block->count; i++) {
        const Node *label = block->items[i];
        if (label->op != N_LABEL || !label->name || label->name != flow - FLOW_GOTO) continue;
        while (mark < machine.living.count && machine.living.items[mark].variable->offset < label->offset) mark++;
        end_lives(mark);
        return i;
    }
    return -1;
}

// The block of a switch starts at the label that its value picks.
static __attribute__((noinline)) int first_statement(const Node *node) {
    uint64_t value = evaluate(node->cond, 0);
    int first = node->default_case ? node->default_case->place : node->count;
    spend(node->cases->count / 4);
    for (int i = 0; i < node->cases->count; i++)
        if (node->cases->items[i]->value == value) first = node->cases->items[i]->place;
    return first;
}

// An `if` is run from here, which saves the host's stack a frame on the way to most recursive calls.
static uint64_t evaluate_block(const Node *node, LangPtr into) {
    int i = node->cond ? first_statement(node) : 0, mark = machine.living.count;
    uint64_t flow = FLOW_NEXT;
    bool has_jumped_back = false;
    for (; i < node->count; i++) {
        const Node *statement = node->items[i];
        while (statement && statement->op == N_CHOOSE)
            statement = evaluate_statement(statement->cond, 0) ? statement->then : statement->els;
        if (!statement || (flow = evaluate_statement(statement, into)) == FLOW_NEXT) continue;
        int from = i;
        if (flow < FLOW_GOTO || (i = find_label(node, flow, mark)) < 0) break;
        flow = FLOW_NEXT;
        if (i > from || has_jumped_back) continue;
        // A jump back makes a loop, and not one that counts.
        has_jumped_back = true;
        loops.uncounted++;
    }
    if (has_jumped_back) loops.uncounted--;
    if (node->cond && flow == FLOW_BREAK) flow = FLOW_NEXT;
    if (machine.living.count > mark) {
        if (flow == FLOW_NEXT) move_to(node);
        end_lives(mark);
    }
    return flow;
}

// The loop goes on while this gives FLOW_NEXT.
static ALWAYS_INLINE uint64_t evaluate_turn(const Node *node, LangPtr into) {
    bool tests_last = node->flags & NODE_TESTS_LAST;
    if (!tests_last && !evaluate(node->cond, 0)) return FLOW_BREAK;
    uint64_t flow = evaluate(node->body, into);
    if (flow != FLOW_NEXT && flow != FLOW_CONTINUE) return flow;
    if (node->step) evaluate(node->step, 0);
    return tests_last && !evaluate(node->cond, 0) ? FLOW_BREAK : FLOW_NEXT;
}

static ALWAYS_INLINE uint64_t run_turn(const Node *node, LangPtr into) {
    Hot *hot = node->hot;
    if (!hot->code && becomes_hot(hot)) make_turn_code(node);
    return hot->code ? hot->code(machine.frame - SCRATCH_BYTES, into) : evaluate_turn(node, into);
}

// A checkpoint holds no C variables, so none that outlasts `between_frames` may differ from one turn to another.
static uint64_t evaluate_loop(const Node *node, LangPtr into) {
    Loops outer = loops;
    uint64_t flow;
    loops.uncounted += node->operation != LOOP_COUNTS;
    loops.open_ended += node->operation == LOOP_IS_OPEN_ENDED || node->operation == LOOP_IS_ENDLESS;
    loops.endless += node->operation == LOOP_IS_ENDLESS && !program.has_way_out;
    loops.depth++;
    loops.first_frames = 0;
    bool may_get_work = true;
    for (int frames = frames_finished; (flow = run_turn(node, into)) == FLOW_NEXT; frames = frames_finished) {
        if (work_left < WORK_RUNS_LOW && may_get_work) may_get_work = loop_asks_for_work();
        if (frames != frames_finished && may_get_work && between_frames) between_frames();
    }
    loops = outer;
    return flow >= FLOW_RETURN ? flow : FLOW_NEXT;
}

static uint64_t evaluate_label(const Node *node, LangPtr into) {
    (void)node, (void)into;
    return FLOW_NEXT;
}

Evaluator evaluators[EVALUATOR_COUNT] = {
    [N_CONSTANT] = evaluate_constant,
    [N_LOCAL] = evaluate_local,
    [N_GET_LOCAL] = evaluate_get_local,
    [N_STATIC] = evaluate_static,
    [N_LOAD] = evaluate_load,
    [N_FIELD] = evaluate_field,
    [N_INDEX] = evaluate_index,
    [N_ASSIGN] = evaluate_assign,
    [N_UPDATE] = evaluate_update,
    [N_BINARY] = evaluate_binary,
    [N_CONVERT] = evaluate_convert,
    [N_CHOOSE] = evaluate_choose,
    [N_SEQUENCE] = evaluate_sequence,
    [N_CALL] = evaluate_call,
    [N_DECLARE] = evaluate_declare,
    [N_PUT] = evaluate_put,
    [N_COPY] = evaluate_copy,
    [N_AT] = evaluate_at,
    [N_INTO] = evaluate_into,
    [N_SPECIAL] = evaluate_special,
    [N_NEW] = evaluate_new,
    [N_DELETE] = evaluate_delete,
    [N_FULL] = evaluate_full,
    [N_BLOCK] = evaluate_block,
    [N_LOOP] = evaluate_loop,
    [N_JUMP] = evaluate_constant,
    [N_LABEL] = evaluate_label,
    [N_GET_BITS] = evaluate_get_bits,
    [N_SET_BITS] = evaluate_set_bits,
    [Q_MEMBER] = evaluate_member,
    [Q_GET_INT] = evaluate_get_int,
    [Q_GET_FLOAT] = evaluate_get_float,
    [Q_GET_WIDE] = evaluate_get_wide,
    [Q_LOAD_INT] = evaluate_load_int,
    [Q_LOAD_FLOAT] = evaluate_load_float,
    [Q_LOAD_WIDE] = evaluate_load_wide,
    [Q_BINARY_INT] = evaluate_binary_int,
    [Q_BINARY_FLOAT] = evaluate_binary_float,
    [Q_UPDATE_INT] = evaluate_update_int,
    [Q_UPDATE_FLOAT] = evaluate_update_float,
    [Q_CALL_GETTER] = evaluate_call_getter,
    [N_TRY] = evaluate_try,
    [N_THROW] = evaluate_throw,
    [N_CAUGHT] = evaluate_caught,
    [N_DOWNCAST] = evaluate_downcast,
    [N_STAMP] = evaluate_stamp,
    [N_PARTS] = evaluate_parts,
    [N_PART] = evaluate_part,
};
