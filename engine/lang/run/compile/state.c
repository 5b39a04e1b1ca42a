// Compiles the uses of frames, and of the engine's own variables.
#include "lang/run/compile/compiler.h"

FramePlace frame_place;

Bytes frame_bytes(uint32_t offset) { return (Bytes){frame_place.scratch, frame_place.offset + offset}; }

void compile_address(Bytes bytes) {
    wasm_get(bytes.base);
    wasm_i32((int32_t)bytes.offset);
    wasm_op(I32_ADD);
}

void compile_load_from(WasmOp op, Bytes bytes) { wasm_load(op, bytes.base, bytes.offset); }

void compile_store(WasmOp op, Bytes bytes, Local value) {
    wasm_get(bytes.base);
    wasm_get(value);
    wasm_memory(op, bytes.offset);
}

void compile_store_constant(WasmOp op, Bytes bytes, uint64_t value) {
    wasm_get(bytes.base);
    if (op == I64_STORE)
        wasm_i64(value);
    else
        wasm_i32((int32_t)value);
    wasm_memory(op, bytes.offset);
}

Local compile_saved(WasmType type, const void *variable) {
    wasm_load_at(type == I64 ? I64_LOAD : I32_LOAD, variable);
    return wasm_keep(type);
}

void compile_store_at(WasmOp op, void *variable, Local value) {
    wasm_address(variable);
    wasm_get(value);
    wasm_memory(op, 0);
}

void compile_add_to(int *counter, int amount) {
    wasm_address(counter);
    wasm_load_at(I32_LOAD, counter);
    wasm_i32(amount);
    wasm_op(I32_ADD);
    wasm_memory(I32_STORE, 0);
}

void compile_move_to(Position position) {
    uint64_t word;
    _Static_assert(sizeof word == sizeof position, "a position is stored in one piece");
    if (!position.line) return;
    memcpy(&word, &position, sizeof word);
    wasm_address(&here);
    wasm_i64(word);
    wasm_memory(I64_STORE, 0);
}

void compile_spend(int units) {
    wasm_load_at(I32_LOAD, &work_left);
    wasm_i32(units);
    wasm_op(I32_SUB);
    Local left = wasm_keep(I32);
    compile_store_at(I32_STORE, &work_left, left);

    wasm_get(left);
    wasm_i32(0);
    wasm_op(I32_LT_S);
    wasm_if(VOID);
    CALL(stop_out_of_work);
    wasm_op(OP_UNREACHABLE);
    wasm_end();
}

void compile_write_report(void) {
    wasm_load_at(I64_LOAD, &machine.written);
    compile_change(I64, I32);
    wasm_if(VOID);
    CALL(report_write);
    wasm_end();
}

void compile_is_listening(size_t offset) {
    wasm_load_at(I32_LOAD, &machine.listener);
    wasm_memory(I32_LOAD, offset);
}
