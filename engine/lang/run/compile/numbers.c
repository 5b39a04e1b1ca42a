// Compiles conversions and arithmetic. Whatever x86-64 does otherwise than WebAssembly is left to scalar.c.
#include "lang/run/compile/compiler.h"

WasmType type_for(int kind) { return kind == TYPE_FLOAT ? F32 : kind == TYPE_DOUBLE ? F64 : I64; }

// Between the ways of holding one value, which compile_as lists. The way leads through F64 and I64.
void compile_change(WasmType from, WasmType to) {
    if (from == to) return;
    if (to == VOID) {
        wasm_op(OP_DROP);
    } else if (from == VOID) {
        wasm_i64(0);
        compile_change(I64, to);
    } else if (from == I32) {
        wasm_op(I64_EXTEND_U);
        compile_change(I64, to);
    } else if (from == F32) {
        wasm_op(F64_PROMOTE);
        compile_change(F64, to);
    } else if (to == F32) {
        compile_change(from, F64);
        wasm_op(F32_DEMOTE);
    } else if (to == I32) {
        compile_change(from, I64);
        wasm_op(I64_EQZ);
        wasm_op(I32_EQZ);
    } else {
        wasm_op(to == I64 ? I64_REINTERPRET : F64_REINTERPRET);
    }
}

Local compile_stored_value(int kind, const Node *node, Local into) {
    if (kind != TYPE_FLOAT || node->op == N_BINARY || node->op == N_CONSTANT)
        return compile_kept(type_for(kind), node, into);
    // The evaluator holds a float as a double, which makes a signalling NaN quiet.
    compile_as(F64, node, into);
    compile_change(F64, F32);
    return wasm_keep(F32);
}

// Cuts the I64 on the stack to the width of an integer kind other than bool.
static void compile_wrap(int kind) {
    int size = scalar_sizes[kind];
    if (!size || size == 8) return;
    if (is_unsigned_kind(kind)) {
        wasm_i64(UINT64_MAX >> (64 - 8 * size));
        wasm_op(I64_AND);
    } else {
        wasm_op(size == 4 ? I64_EXTEND32 : size == 2 ? I64_EXTEND16 : I64_EXTEND8);
    }
}

// The F64 on the stack, as an integer.
static WasmType compile_truncation(int to) {
    if (to == TYPE_BOOL) {
        wasm_real(F64, 0);
        wasm_op(F64_NE);
        return I32;
    }
    Local real = wasm_keep(F64);
    wasm_get(real);
    wasm_op(F64_ABS);
    wasm_real(F64, 0x1p31);
    wasm_op(F64_LT);
    wasm_if(I64);
    wasm_get(real);
    wasm_op(I64_TRUNC_F64);
    compile_wrap(to);

    wasm_op(OP_ELSE);
    wasm_i32(TYPE_DOUBLE);
    wasm_i32(to);
    wasm_get(real);
    compile_change(F64, I64);
    CALL(convert_scalar);
    wasm_end();
    return I64;
}

// As convert_scalar.
WasmType compile_conversion(int from, int to, WasmType type) {
    if (is_real_kind(from)) {
        compile_change(type, F64);
        if (!is_real_kind(to)) return compile_truncation(to);
        compile_change(F64, type_for(to));
    } else if (to == TYPE_BOOL) {
        compile_change(type, I32);
        return I32;
    } else {
        compile_change(type, I64);
        if (is_real_kind(to))
            wasm_op((to == TYPE_FLOAT ? F32_CONVERT_S : F64_CONVERT_S) + is_unsigned_kind(from));
        else
            compile_wrap(to);
    }
    return type_for(to);
}

// The instructions of an operator. Where there are two for integers, the one for unsigned numbers follows this one.
typedef struct {
    uint8_t operation, for_integers, for_floats, for_doubles;
    bool has_unsigned;
} Instructions;

static const Instructions instructions[] = {
    {P_PLUS, I64_ADD, F32_ADD, F64_ADD},
    {P_MINUS, I64_SUB, F32_SUB, F64_SUB},
    {P_STAR, I64_MUL, F32_MUL, F64_MUL},
    {P_SLASH, I64_DIV_S, F32_DIV, F64_DIV, true},
    {P_PERCENT, I64_REM_S, .has_unsigned = true},
    {P_SHL, I64_SHL},
    {P_SHR, I64_SHR_S, .has_unsigned = true},
    {P_AMP, I64_AND},
    {P_PIPE, I64_OR},
    {P_CARET, I64_XOR},
    {P_EQ, I64_EQ, F32_EQ, F64_EQ},
    {P_NE, I64_NE, F32_NE, F64_NE},
    {P_LT, I64_LT_S, F32_LT, F64_LT, true},
    {P_LE, I64_LE_S, F32_LE, F64_LE, true},
    {P_GT, I64_GT_S, F32_GT, F64_GT, true},
    {P_GE, I64_GE_S, F32_GE, F64_GE, true},
};

// 0 if there is none.
static WasmOp instruction_for(int operation, int kind) {
    for (size_t i = 0; i < sizeof instructions / sizeof *instructions; i++) {
        const Instructions *found = &instructions[i];
        if (found->operation != operation) continue;
        if (is_real_kind(kind)) return kind == TYPE_FLOAT ? found->for_floats : found->for_doubles;
        return found->for_integers + (found->has_unsigned && is_unsigned_kind(kind));
    }
    return 0;
}

static bool compares(WasmOp op) { return op >= I64_EQ && op <= F64_GE; }

static void compile_general_compute(const Node *node, int kind, Local a, Local b) {
    wasm_address(node);
    wasm_i32(kind);
    wasm_get(a);
    wasm_get(b);
    CALL(compute);
}

// Leaves an I32 that says whether the instruction will do, or returns false if it always will.
static bool compile_is_ordinary(const Node *node, int kind, Local a, Local b) {
    if (kind == TYPE_POINTER) {
        // Both are in one block, or one is null and is only compared.
        wasm_get(a);
        wasm_get(b);
        wasm_op(I64_XOR);
        wasm_i64(UINT32_MAX);
        wasm_op(I64_LE_U);
        if (node->operation != P_EQ && node->operation != P_NE) return true;
        wasm_get(b);
        wasm_op(I64_EQZ);
        wasm_op(I32_OR);
    } else if (node->operation == P_SLASH || node->operation == P_PERCENT) {
        wasm_get(b);
        wasm_i64(0);
        wasm_op(I64_GT_S);
    } else if (node->operation == P_SHL || node->operation == P_SHR) {
        wasm_get(b);
        wasm_i64((uint64_t)8 * scalar_sizes[kind]);
        wasm_op(I64_LT_U);
    } else {
        return false;
    }
    return true;
}

static WasmType compile_integer_instruction(WasmOp op, int kind, Local a, Local b) {
    // Within one block, pointers are ordered and subtracted by their offsets, which are signed.
    bool takes_offsets = kind == TYPE_POINTER && op != I64_EQ && op != I64_NE;
    if (takes_offsets) kind = TYPE_INT;
    wasm_get(a);
    if (takes_offsets) compile_wrap(kind);
    wasm_get(b);
    if (takes_offsets) compile_wrap(kind);
    wasm_op(op);
    if (op == I64_ADD || op == I64_SUB || op == I64_MUL || op == I64_SHL) compile_wrap(kind);
    return compares(op) ? I32 : I64;
}

// As compute. Both locals are of the kind's type_for.
WasmType compile_compute(const Node *node, int kind, Local a, Local b) {
    WasmOp op = instruction_for(node->operation, kind);
    if (is_real_kind(kind)) {
        wasm_get(a);
        if (op) wasm_get(b);
        wasm_op(op ? op : kind == TYPE_FLOAT ? F32_NEG : F64_NEG);
        return compares(op) ? I32 : type_for(kind);
    }
    bool is_rare = kind == TYPE_POINTER ? op != I64_SUB : kind < TYPE_INT;
    if (!op || (is_rare && !compares(op))) return compile_general_compute(node, kind, a, b), I64;
    if (!compile_is_ordinary(node, kind, a, b)) return compile_integer_instruction(op, kind, a, b);

    wasm_if(compares(op) ? I32 : I64);
    WasmType type = compile_integer_instruction(op, kind, a, b);
    wasm_op(OP_ELSE);
    compile_general_compute(node, kind, a, b);
    compile_change(I64, type);
    wasm_end();
    return type;
}
