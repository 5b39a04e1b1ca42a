// Compiles statements, and the lives of the variables that they declare. Those of a function that has no frame are
// scalars that nobody else can see, so they are not listed as living.
#include "lang/run/compile/compiler.h"

void compile_begin_life(Variable *variable) {
    wasm_load_at(I32_LOAD, &machine.living.count);
    wasm_load_at(I32_LOAD, &machine.living.capacity);
    wasm_op(I32_EQ);
    wasm_if(VOID);
    CALL(make_room_to_live);
    wasm_end();

    wasm_load_at(I32_LOAD, &machine.living.count);
    wasm_i32(sizeof(Living));
    wasm_op(I32_MUL);
    wasm_load_at(I32_LOAD, &machine.living.items);
    wasm_op(I32_ADD);
    Local living = wasm_keep(I32);
    compile_store_constant(I32_STORE, (Bytes){living, offsetof(Living, variable)}, (uintptr_t)variable);
    wasm_get(living);
    compile_address(frame_bytes(variable->offset));
    wasm_memory(I32_STORE, offsetof(Living, slot));
    compile_store_constant(I64_STORE, (Bytes){living, offsetof(Living, serial)}, 0); // and the digest
    compile_add_to(&machine.living.count, 1);
}

static void compile_unwritten(const Variable *variable) {
    uint32_t start = variable->offset + SLOT_HEADER;
    if (variable->size <= 16) {
        compile_store_constant(I64_STORE, frame_bytes(start), UNWRITTEN_BITS);
        if (variable->size > 8) compile_store_constant(I64_STORE, frame_bytes(start + 8), UNWRITTEN_BITS);
        return;
    }
    compile_spend((int)variable->size / 64);
    compile_address(frame_bytes(start));
    wasm_i32(LANG_UNWRITTEN);
    wasm_i32((int32_t)variable->size);
    wasm_bulk(MEMORY_FILL);
}

WasmType compile_declare(const Node *node, Local into) {
    Variable *variable = node->variable;
    if (variable->placement == IS_RESULT) compile_store(I64_STORE, frame_bytes(variable->offset), into);
    compile_unwritten(variable);
    if (node->init && variable->kind) {
        Local value = compile_stored_value(variable->kind, node->init, NOWHERE);
        compile_write(variable->kind, frame_bytes(variable->offset + SLOT_HEADER), value);
    } else if (node->init) {
        compile_local_address(variable);
        compile_as(VOID, node->init, wasm_keep(I64));
    }
    if (has_frame()) compile_begin_life(variable);
    return node->category ? (compile_local_address(variable), I64) : VOID;
}

// How many variables live now, if that is wanted; else NOWHERE.
static Local compile_mark(bool is_wanted) {
    return is_wanted && has_frame() ? compile_saved(I32, &machine.living.count) : NOWHERE;
}

static void compile_if_more_live(Local mark) {
    wasm_load_at(I32_LOAD, &machine.living.count);
    wasm_get(mark);
    wasm_op(I32_GT_S);
    wasm_if(VOID);
}

void compile_end_lives(Local mark, int traits) {
    if (traits & MAY_NEED_ENDING) {
        compile_if_more_live(mark);
        wasm_get(mark);
        CALL(end_lives_from);
        wasm_end();
    } else {
        compile_store_at(I32_STORE, &machine.living.count, mark);
    }
}

WasmType compile_full(WasmType wanted, const Node *node, Local into) {
    Local mark = compile_mark(survey(node).traits & MAY_MAKE_TEMPORARY);
    compile_move_to(node->at);
    compile_spend(node->cost);
    if (node->flags & NODE_REPORTS && machine.listener->statement) {
        compile_is_listening(offsetof(LangListener, statement));
        wasm_if(VOID);
        CALL(machine.listener->statement);
        wasm_end();
    }

    const Node *operand = node->variable && node->variable->placement == IS_RESULT ? NULL : node->operand;
    WasmType type = I64;
    if (node->flags & NODE_RETURNS) {
        wasm_get(frame_place.scratch);
        compile_as(I64, operand, into);
        wasm_memory(I64_STORE, frame_place.offset);
        wasm_i64(FLOW_RETURN);
    } else {
        type = compile_node(node->flags & NODE_DISCARDS ? VOID : wanted, operand, into);
    }
    if (node->flags & NODE_DISCARDS) compile_change(type, VOID), type = VOID;

    if (node->at.line) compile_write_report();
    if (mark != NOWHERE) {
        compile_if_more_live(mark);
        wasm_get(mark);
        CALL(end_temporaries);
        wasm_end();
    }
    return type;
}

// ---- Blocks

static bool is_label(const Node *statement) { return statement && statement->op == N_LABEL; }

static uint32_t labels_before(const Node *block, int place) {
    uint32_t count = 0;
    for (int i = 0; i < place; i++) count += is_label(block->items[i]);
    return count;
}

// A switch opens a WebAssembly block for each label, which ends at that label. Returns how many.
static uint32_t compile_dispatch(const Node *node, Local value) {
    uint32_t labels = labels_before(node, node->count);
    for (uint32_t i = 0; i < labels; i++) wasm_op_with(OP_BLOCK, VOID);
    for (int i = 0; i < node->cases->count; i++) {
        const Node *label = node->cases->items[i];
        wasm_get(value);
        wasm_i64(label->value);
        wasm_op(I64_EQ);
        wasm_op_with(OP_BR_IF, labels_before(node, label->place));
    }
    wasm_op_with(OP_BR, node->default_case ? labels_before(node, node->default_case->place) : labels);
    return labels;
}

static void compile_if_flow(Local flow, WasmOp comparison, Flow other) {
    wasm_get(flow);
    wasm_i64(other);
    wasm_op(comparison);
    wasm_if(VOID);
}

WasmType compile_block(const Node *node, Local into) {
    Local value = NOWHERE;
    if (node->cond) {
        value = compile_kept(I64, node->cond, NOWHERE);
        compile_spend(node->cases->count / 4);
    }
    int traits = survey(node).traits;
    Local mark = compile_mark(traits & MAY_DECLARE);
    wasm_i64(FLOW_NEXT);
    Local flow = wasm_keep(I64);

    wasm_op_with(OP_BLOCK, VOID);
    uint32_t open_labels = node->cond ? compile_dispatch(node, value) : 0;
    for (int i = 0; i < node->count; i++) {
        if (open_labels && is_label(node->items[i])) wasm_end(), open_labels--;
        WasmType type = compile_node(I64, node->items[i], into);
        if (type == VOID) continue;
        compile_change(type, I64);
        wasm_tee(flow);
        compile_change(I64, I32);
        wasm_op_with(OP_BR_IF, open_labels);
    }
    wasm_end();

    if (node->cond) {
        compile_if_flow(flow, I64_EQ, FLOW_BREAK);
        wasm_i64(FLOW_NEXT);
        wasm_set(flow);
        wasm_end();
    }
    if (mark != NOWHERE) {
        compile_if_more_live(mark);
        compile_if_flow(flow, I64_EQ, FLOW_NEXT);
        compile_move_to(node->at);
        wasm_end();
        wasm_end();
        compile_end_lives(mark, traits);
    }
    return wasm_get(flow), I64;
}

static void compile_loop_test(const Node *loop) {
    compile_as(I32, loop->cond, NOWHERE);
    wasm_op(I32_EQZ);
    wasm_if(VOID);
    wasm_i64(FLOW_BREAK);
    wasm_op(OP_RETURN);
    wasm_end();
}

// As evaluate_turn.
void compile_turn(const Node *loop) {
    if (!(loop->flags & NODE_TESTS_LAST)) compile_loop_test(loop);
    Local flow = compile_kept(I64, loop->body, DESTINATION);
    compile_if_flow(flow, I64_NE, FLOW_NEXT);
    compile_if_flow(flow, I64_NE, FLOW_CONTINUE);
    wasm_get(flow);
    wasm_op(OP_RETURN);
    wasm_end();
    wasm_end();

    compile_as(VOID, loop->step, NOWHERE);
    if (loop->flags & NODE_TESTS_LAST) compile_loop_test(loop);
    wasm_i64(FLOW_NEXT);
}
