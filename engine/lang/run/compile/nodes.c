// Compiles expressions. Each function here stands for the evaluator's of the same name.
#include "lang/run/compile/compiler.h"

// A copy of up to this many bytes is made word by word.
enum { MAX_UNROLLED_BYTES = 48 };

static WasmType compile_evaluation(const Node *node, Local into) {
    wasm_address(node);
    wasm_get(into);
    CALL(evaluators[evaluator_of(node)]);
    return I64;
}

static WasmType compile_constant(WasmType wanted, const Node *node) {
    if (wanted == F32 || wanted == F64) return wasm_real(wanted, real_of(node->value)), wanted;
    return wasm_i64(node->value), I64;
}

static WasmType compile_static(const Node *node) {
    wasm_load_at(I64_LOAD, &node->variable->address);
    wasm_op(I64_EQZ);
    wasm_if(I64);
    compile_evaluation(node, NOWHERE);
    wasm_op(OP_ELSE);
    wasm_load_at(I64_LOAD, &node->variable->address);
    wasm_end();
    return I64;
}

static WasmType compile_load(const Node *node, Local into) {
    Place place = compile_place(node->operand, into);
    return compile_read(node->kind, compile_access(place, scalar_sizes[node->kind], READS, node), node);
}

static WasmType compile_index(const Node *node, Local into) {
    Local pointer = compile_kept(I64, node->left, into);
    Local index = compile_kept(I64, node->right, into);
    if (node->bound) {
        wasm_get(index);
        wasm_i64((uint64_t)node->bound);
        wasm_op(I64_GE_U);
        wasm_if(VOID);
        wasm_address(node);
        wasm_get(index);
        CALL(stop_bad_index);
        wasm_op(OP_UNREACHABLE);
        wasm_end();
    }
    compile_step(pointer, index, node->stride);
    return I64;
}

static Bytes bytes_of_local(const Node *local) {
    return frame_bytes(local->variable->offset + SLOT_HEADER + (uint32_t)local->offset);
}

// The bytes that an assignment or an update changes, and a pointer to them unless it is direct.
static Bytes compile_target(const Node *node, Local into, int access, Place *place) {
    *place = (Place){NOWHERE};
    if (node->flags & NODE_DIRECT) return bytes_of_local(node->left);
    *place = compile_place(node->left, into);
    return compile_access(*place, scalar_sizes[node->kind], access, node);
}

static WasmType compile_assign(const Node *node, Local into) {
    Local value = compile_stored_value(node->kind, node->right, into);
    Place place;
    compile_write(node->kind, compile_target(node, into, WRITES, &place), value);
    return compile_pointer(place), I64;
}

static WasmType compile_update(const Node *node, Local into) {
    int kind = node->kind, common = node->other_kind;
    WasmType type = type_for(kind), common_type = kind == TYPE_POINTER ? I64 : type_for(common);
    Local operand = compile_kept(common_type, node->right, into);
    Place place;
    Bytes bytes = compile_target(node, into, READS | WRITES, &place);
    compile_change(compile_read(kind, bytes, node), type);
    Local old = wasm_keep(type);

    if (kind == TYPE_POINTER) {
        compile_step(old, operand, node->stride);
    } else if (kind == common) {
        compile_change(compile_compute(node, kind, old, operand), type);
    } else {
        wasm_get(old);
        compile_change(compile_conversion(kind, common, type), common_type);
        WasmType computed = compile_compute(node, common, wasm_keep(common_type), operand);
        compile_change(compile_conversion(common, kind, computed), type);
    }
    compile_write(kind, bytes, wasm_keep(type));
    return node->flags & NODE_POSTFIX ? (wasm_get(old), type) : (compile_pointer(place), I64);
}

static WasmType compile_binary(const Node *node, Local into) {
    Local a = compile_kept(type_for(node->kind), node->left, into);
    Local b = compile_kept(type_for(node->kind), node->right, into);
    return compile_compute(node, node->kind, a, b);
}

static WasmType compile_choose(WasmType wanted, const Node *node, Local into) {
    compile_as(I32, node->cond, into);
    wasm_if(wanted);
    compile_as(wanted, node->then, into);
    wasm_op(OP_ELSE);
    compile_as(wanted, node->els, into);
    wasm_end();
    return wanted;
}

static WasmType compile_sequence(WasmType wanted, const Node *node, Local into) {
    for (int i = 0; i < node->count - 1; i++) compile_as(VOID, node->items[i], into);
    return node->count ? compile_node(wanted, node->items[node->count - 1], into) : VOID;
}

static WasmType compile_put(const Node *node, Local into) {
    Local value = compile_stored_value(node->kind, node->operand, NOWHERE);
    compile_write(node->kind, compile_access((Place){into}, scalar_sizes[node->kind], WRITES, node), value);
    return VOID;
}

static void compile_memmove(Bytes to, Bytes from, uint32_t size) {
    if (size % 4 || size > MAX_UNROLLED_BYTES) {
        compile_address(to);
        compile_address(from);
        wasm_i32((int32_t)size);
        wasm_bulk(MEMORY_COPY);
        return;
    }
    // Every word is loaded before any is stored, since the two may overlap.
    uint32_t word = size % 8 ? 4 : 8;
    for (uint32_t at = 0; at < size; at += word) {
        wasm_get(to.base);
        wasm_load(word == 8 ? I64_LOAD : I32_LOAD, from.base, from.offset + at);
    }
    for (uint32_t at = size; at; at -= word) wasm_memory(word == 8 ? I64_STORE : I32_STORE, to.offset + at - word);
}

static WasmType compile_copy(const Node *node, Local into) {
    uint32_t size = (uint32_t)node->size;
    bool is_direct = node->flags & NODE_DIRECT;
    Place source = is_direct ? (Place){NOWHERE} : compile_place(node->operand, NOWHERE);
    if (!size) return VOID;
    Bytes from = is_direct ? bytes_of_local(node->operand) : compile_access(source, size, READS, node);
    Bytes to = compile_access((Place){into}, size, WRITES, node);
    if (size != 8 && size != 16) compile_spend(node->size / 64);
    compile_memmove(to, from, size);
    return VOID;
}

// As lang_read and lang_write.
static Bytes compile_range(Local pointer, uint32_t size, int access) {
    compile_spend((int)(size / 64));
    return compile_access((Place){pointer}, size, access, NULL);
}

// How many bytes it copies, if it is known to do nothing else; or 0. Asking the checker now could cost the run work.
static uint32_t bytes_assigned(const Node *node) {
    bool assigns = node->operation == LANG_COPY_ASSIGN || node->operation == LANG_MOVE_ASSIGN;
    if (!assigns || !is_class(node->subject)) return 0;
    return node->subject->scope->abilities[node->operation] == 1 + LANG_TRIVIAL ? data_size(node->subject) : 0;
}

static WasmType compile_special(const Node *node, Local into) {
    Local from = compile_kept(I64, node->source, NOWHERE);
    if (node->object) into = compile_kept(I64, node->object, NOWHERE);
    compile_move_to(node->at);
    uint32_t size = bytes_assigned(node);
    if (size) {
        compile_spend(SPECIAL_COST);
        Bytes source = compile_range(from, size, READS);
        compile_memmove(compile_range(into, size, WRITES), source, size);
    } else {
        wasm_address(node->subject);
        wasm_i32(node->operation);
        wasm_get(into);
        wasm_get(from);
        CALL(lang_special);
    }
    return wasm_get(into), I64;
}

static WasmType compile_at(WasmType wanted, const Node *node, Local into) {
    compile_pointer((Place){into, (uint32_t)node->offset});
    return compile_node(wanted, node->operand, wasm_keep(I64));
}

static WasmType compile_into(const Node *node) {
    Local object = compile_kept(I64, node->object, NOWHERE);
    compile_as(VOID, node->builder, object);
    return wasm_get(object), I64;
}

static WasmType compile_by_kind(WasmType wanted, const Node *node, Local into) {
    switch (node->op) {
    case N_CONSTANT:
    case N_JUMP: return compile_constant(wanted, node);
    case N_LOCAL: return compile_local_address(node->variable), wasm_i64(node->offset), wasm_op(I64_ADD), I64;
    case N_GET_LOCAL: return compile_read(node->kind, frame_bytes((uint32_t)node->offset), node);
    case N_STATIC: return compile_static(node);
    case N_LOAD: return compile_load(node, into);
    case N_FIELD: return compile_pointer(compile_place(node, into)), I64;
    case N_INDEX: return compile_index(node, into);
    case N_ASSIGN: return compile_assign(node, into);
    case N_UPDATE: return compile_update(node, into);
    case N_BINARY: return compile_binary(node, into);
    case N_CONVERT:
        return compile_conversion(node->other_kind, node->kind,
                                  compile_node(type_for(node->other_kind), node->operand, into));
    case N_CHOOSE: return compile_choose(wanted, node, into);
    case N_SEQUENCE: return compile_sequence(wanted, node, into);
    case N_CALL: return compile_call(node, into);
    case N_DECLARE: return compile_declare(node, into);
    case N_PUT: return compile_put(node, into);
    case N_COPY: return compile_copy(node, into);
    case N_AT: return compile_at(wanted, node, into);
    case N_INTO: return compile_into(node);
    case N_SPECIAL: return compile_special(node, into);
    case N_FULL: return compile_full(wanted, node, into);
    case N_BLOCK: return compile_block(node, into);
    default: return VOID; // N_LABEL
    }
}

WasmType compile_node(WasmType wanted, const Node *node, Local into) {
    if (!node) return VOID;
    int locals = wasm_locals_in_use;
    WasmType type = is_left_to_evaluator(node) ? compile_evaluation(node, into) : compile_by_kind(wanted, node, into);
    wasm_locals_in_use = locals;
    return type;
}

void compile_as(WasmType type, const Node *node, Local into) { compile_change(compile_node(type, node, into), type); }

Local compile_kept(WasmType type, const Node *node, Local into) {
    compile_as(type, node, into);
    return wasm_keep(type);
}
