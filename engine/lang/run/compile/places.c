// Compiles pointers and the checks on memory. The code tests for the usual case, and calls the evaluator for the rest.
#include "lang/run/compile/compiler.h"

Place compile_place(const Node *node, Local into) {
    uint32_t offset = 0;
    for (; node->op == N_FIELD; node = node->operand) offset += (uint32_t)node->offset;
    return (Place){compile_kept(I64, node, into), offset};
}

// Leaves the low half of the pointer, as an I32.
static void compile_offset(Place place) {
    wasm_get(place.pointer);
    wasm_op(I32_WRAP);
    if (!place.offset) return;
    wasm_i32((int32_t)place.offset);
    wasm_op(I32_ADD);
}

// Makes the I32 on the stack an offset in the pointer's block.
static void compile_in_block_of(Local pointer) {
    wasm_op(I64_EXTEND_U);
    wasm_get(pointer);
    wasm_i64(~(uint64_t)UINT32_MAX);
    wasm_op(I64_AND);
    wasm_op(I64_OR);
}

void compile_pointer(Place place) {
    if (place.offset) {
        compile_offset(place);
        compile_in_block_of(place.pointer);
    } else {
        wasm_get(place.pointer);
    }
}

static void compile_block_id(Local pointer) {
    wasm_get(pointer);
    wasm_i64(32);
    wasm_op(I64_SHR_U);
    wasm_op(I32_WRAP);
}

// Gives the address of a pointer's Block, or leaves the innermost WebAssembly block if there is no such slot.
static Local compile_slot(Local pointer) {
    Local slot = wasm_local(I32);
    compile_block_id(pointer);
    wasm_i32(BLOCK_INDEX_MASK);
    wasm_op(I32_AND);
    wasm_tee(slot);
    wasm_load_at(I32_LOAD, &machine.blocks.count);
    wasm_op(I32_GE_U);
    wasm_op_with(OP_BR_IF, 0);

    wasm_get(slot);
    wasm_i32(sizeof(Block));
    wasm_op(I32_MUL);
    wasm_load_at(I32_LOAD, &machine.blocks.items);
    wasm_op(I32_ADD);
    wasm_set(slot);
    return slot;
}

// The same, but it also leaves if the block has died.
static Local compile_live_block(Local pointer) {
    Local block = compile_slot(pointer);
    wasm_load(I32_LOAD, block, offsetof(Block, id));
    compile_block_id(pointer);
    wasm_op(I32_NE);
    wasm_op_with(OP_BR_IF, 0);
    return block;
}

void compile_object_check(Local pointer) {
    wasm_op_with(OP_BLOCK, VOID);
    wasm_op_with(OP_BLOCK, VOID);
    wasm_load(I32_LOAD8_U, compile_live_block(pointer), offsetof(Block, is_dead));
    wasm_op(I32_EQZ);
    wasm_op_with(OP_BR_IF, 1);
    wasm_end();
    wasm_get(pointer);
    CALL(require_object);
    wasm_end();
}

// As access_bytes.
Bytes compile_access(Place place, uint32_t size, int access, const Node *node) {
    wasm_op_with(OP_BLOCK, I32);
    wasm_op_with(OP_BLOCK, VOID);
    Local block = compile_live_block(place.pointer);

    compile_offset(place);
    wasm_op(I64_EXTEND_U);
    wasm_i64(size);
    wasm_op(I64_ADD);
    wasm_load(I64_LOAD32_U, block, offsetof(Block, size));
    wasm_op(I64_GT_U);
    wasm_op_with(OP_BR_IF, 0);

    wasm_load(I32_LOAD8_U, block, offsetof(Block, guarded));
    wasm_i32(access);
    wasm_op(I32_AND);
    wasm_op_with(OP_BR_IF, 0);

    wasm_load(I32_LOAD, block, offsetof(Block, bytes));
    compile_offset(place);
    wasm_op(I32_ADD);
    wasm_op_with(OP_BR, 1);
    wasm_end();

    compile_pointer(place);
    wasm_i64(size);
    wasm_i32(access);
    wasm_address(node);
    CALL(access & WRITES ? access_guarded : access_slowly);
    wasm_end();
    return (Bytes){wasm_keep(I32), 0};
}

// Opens an `if` for a scalar, on the stack, whose first bytes are the never-written pattern.
static void compile_if_pattern(int kind) {
    int size = scalar_sizes[kind] < 4 ? scalar_sizes[kind] : 4;
    uint32_t mask = UINT32_MAX >> (32 - 8 * size);
    if (kind == TYPE_DOUBLE) wasm_op(I64_REINTERPRET);
    wasm_op(kind == TYPE_FLOAT ? I32_REINTERPRET : I32_WRAP);
    if (size < 4) wasm_i32((int32_t)mask), wasm_op(I32_AND);
    wasm_i32((int32_t)((uint32_t)UNWRITTEN_BITS & mask));
    wasm_op(I32_EQ);
    wasm_if(VOID);
}

static WasmOp load_for(int kind) {
    if (is_real_kind(kind)) return kind == TYPE_FLOAT ? F32_LOAD : F64_LOAD;
    int size = scalar_sizes[kind];
    if (size == 8) return I64_LOAD;
    return (size == 4 ? I64_LOAD32_S : size == 2 ? I64_LOAD16_S : I64_LOAD8_S) + is_unsigned_kind(kind);
}

static WasmOp store_for(int kind) {
    if (is_real_kind(kind)) return kind == TYPE_FLOAT ? F32_STORE : F64_STORE;
    int size = scalar_sizes[kind];
    return size == 8 ? I64_STORE : size == 4 ? I64_STORE32 : size == 2 ? I64_STORE16 : I64_STORE8;
}

// As read_scalar.
WasmType compile_read(int kind, Bytes bytes, const Node *node) {
    WasmType type = type_for(kind);
    Local value = wasm_local(type);
    compile_load_from(load_for(kind), bytes);
    wasm_tee(value);
    compile_if_pattern(kind);
    wasm_i32(kind);
    compile_address(bytes);
    wasm_address(node);
    CALL(read_scalar);
    compile_change(I64, type);
    wasm_set(value);
    wasm_end();

    wasm_get(value);
    return kind == TYPE_BOOL ? (compile_change(I64, I32), I32) : type;
}

// As write_scalar.
void compile_write(int kind, Bytes bytes, Local value) {
    compile_store(store_for(kind), bytes, value);
    if (kind == TYPE_POINTER) return;

    wasm_get(value);
    compile_if_pattern(kind);
    wasm_i32(kind);
    compile_address(bytes);
    wasm_get(value);
    compile_change(type_for(kind), I64);
    CALL(write_scalar);
    wasm_end();
}

// As step_pointer, which is called for a step that is backwards, far or between the rows of an array.
void compile_step(Local pointer, Local index, uint64_t stride) {
    wasm_op_with(OP_BLOCK, I64);
    wasm_op_with(OP_BLOCK, VOID);
    wasm_get(index);
    wasm_i64(stride ? FAR_STEP / stride : 0);
    wasm_op(I64_GE_U);
    wasm_op_with(OP_BR_IF, 0);

    wasm_load(I32_LOAD, compile_slot(pointer), offsetof(Block, size));
    wasm_i32((int32_t)stride);
    wasm_op(I32_EQ);
    wasm_op_with(OP_BR_IF, 0);

    wasm_get(index);
    wasm_op(I32_WRAP);
    wasm_i32((int32_t)stride);
    wasm_op(I32_MUL);
    compile_offset((Place){pointer});
    wasm_op(I32_ADD);
    compile_in_block_of(pointer);
    wasm_op_with(OP_BR, 1);
    wasm_end();

    wasm_get(pointer);
    wasm_get(index);
    wasm_i64(stride);
    CALL(step_pointer);
    wasm_end();
}

// As local_address.
void compile_local_address(Variable *variable) {
    Bytes slot = frame_bytes(variable->offset);
    compile_load_from(I64_LOAD, slot);
    wasm_op(I64_EQZ);
    wasm_if(I64);
    wasm_address(variable);
    compile_address(slot);
    CALL(local_address);
    wasm_op(OP_ELSE);
    compile_load_from(I64_LOAD, slot);
    wasm_end();
}
