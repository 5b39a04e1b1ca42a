// Writes a WebAssembly module that has one function. It shares the engine's memory, and may call the engine's
// functions.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// These three have the numbers of WebAssembly's binary format.
typedef enum { VOID = 0x40, F64 = 0x7C, F32, I64, I32 } WasmType;

// clang-format off
typedef enum {
    OP_UNREACHABLE, OP_BLOCK = 0x02, OP_IF = 0x04, OP_ELSE, OP_END = 0x0B, OP_BR, OP_BR_IF, OP_RETURN = 0x0F, OP_CALL,
    OP_DROP = 0x1A, OP_GET = 0x20, OP_SET, OP_TEE,
    I32_LOAD = 0x28, I64_LOAD, F32_LOAD, F64_LOAD, I32_LOAD8_U = 0x2D,
    I64_LOAD8_S = 0x30, I64_LOAD8_U, I64_LOAD16_S, I64_LOAD16_U, I64_LOAD32_S, I64_LOAD32_U,
    I32_STORE, I64_STORE, F32_STORE, F64_STORE, I64_STORE8 = 0x3C, I64_STORE16, I64_STORE32,
    I32_CONST = 0x41, I64_CONST, F32_CONST, F64_CONST,
    I32_EQZ, I32_EQ, I32_NE, I32_LT_S, I32_LT_U, I32_GT_S, I32_GE_U = 0x4F,
    I64_EQZ, I64_EQ, I64_NE, I64_LT_S, I64_LT_U, I64_GT_S, I64_GT_U, I64_LE_S, I64_LE_U, I64_GE_S, I64_GE_U,
    F32_EQ, F32_NE, F32_LT, F32_GT, F32_LE, F32_GE, F64_EQ, F64_NE, F64_LT, F64_GT, F64_LE, F64_GE,
    I32_ADD = 0x6A, I32_SUB, I32_MUL, I32_AND = 0x71, I32_OR,
    I64_ADD = 0x7C, I64_SUB, I64_MUL, I64_DIV_S, I64_DIV_U, I64_REM_S, I64_REM_U,
    I64_AND, I64_OR, I64_XOR, I64_SHL, I64_SHR_S, I64_SHR_U,
    F32_NEG = 0x8C, F32_ADD = 0x92, F32_SUB, F32_MUL, F32_DIV,
    F64_ABS = 0x99, F64_NEG, F64_ADD = 0xA0, F64_SUB, F64_MUL, F64_DIV,
    I32_WRAP = 0xA7, I64_EXTEND_S = 0xAC, I64_EXTEND_U, I64_TRUNC_F64 = 0xB0,
    F32_CONVERT_S = 0xB4, F32_CONVERT_U, F32_DEMOTE, F64_CONVERT_S = 0xB9, F64_CONVERT_U, F64_PROMOTE,
    I32_REINTERPRET, I64_REINTERPRET, F32_REINTERPRET, F64_REINTERPRET,
    I64_EXTEND8 = 0xC2, I64_EXTEND16, I64_EXTEND32,
} WasmOp;
// clang-format on
typedef enum { MEMORY_COPY = 10, MEMORY_FILL } WasmBulkOp;

// The number of one of the function's variables. The parameters come first.
typedef int Local;

// A signature has a letter for each parameter, then `>`, and then one for the result, if any: `i` is I32, `l` is I64.
void wasm_begin(const char *signature);
// The module's bytes, which the caller frees; NULL if the function was too large.
uint8_t *wasm_finish(size_t *size);

// A local is free again once the count of those in use is set back to what it was before it was taken.
extern int wasm_locals_in_use;
Local wasm_local(WasmType type);
Local wasm_keep(WasmType type); // takes the top of the stack into a new local

void wasm_op(WasmOp op);
void wasm_op_with(WasmOp op, uint32_t operand); // of a branch, a depth; of a block or an `if`, its WasmType
void wasm_get(Local local);
void wasm_set(Local local);
void wasm_tee(Local local);
void wasm_i32(int32_t value);
void wasm_i64(uint64_t value);
void wasm_real(WasmType type, double value);
void wasm_if(WasmType result);
void wasm_end(void);

void wasm_address(const void *address);
void wasm_memory(WasmOp op, size_t offset);              // a load or a store, at the address on the stack
void wasm_load_at(WasmOp op, const void *address);       // one of the engine's variables
void wasm_load(WasmOp op, Local address, size_t offset); // a member of one of the engine's structs
void wasm_bulk(WasmBulkOp op);

// Calls a function of the engine's with the arguments that are on the stack.
void wasm_call(void (*function)(void), const char *signature);
