// Compiles call sites: their arguments, and the calls of natives.
#include "lang/run/compile/compiler.h"

static void compile_staging(const Local *values, int count) {
    for (int i = 0; i < count; i++) {
        wasm_get(frame_place.scratch);
        wasm_get(values[i]);
        wasm_memory(I64_STORE, (size_t)i * sizeof(LangValue));
    }
}

static Bytes call_member(size_t offset) { return (Bytes){frame_place.scratch, ARGUMENT_BYTES + (uint32_t)offset}; }

// Makes the native's own copy of the LangCall that describes the site.
static void compile_native_arguments(const Node *node, const Local *values, int count, Local result) {
    int first = node->function->is_method;
    compile_staging(values + first, count - first);
    for (size_t at = 0; at < sizeof(LangCall); at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const uint8_t *)node->call + at, sizeof word);
        if (at == offsetof(LangCall, self))
            compile_store(I64_STORE, call_member(at), first ? values[0] : NOWHERE);
        else if (at == offsetof(LangCall, result))
            compile_store(I64_STORE, call_member(at), result);
        else
            compile_store_constant(I64_STORE, call_member(at), word);
    }
    compile_store(I32_STORE, call_member(offsetof(LangCall, args)), frame_place.scratch);
}

// As invoke_native.
static WasmType compile_native_call(const Node *node, const Local *values, int count, Local into) {
    int kind = scalar_kind(node->call->result_type);
    compile_native_arguments(node, values, count, kind ? NOWHERE : into);
    compile_spend(NATIVE_COST);
    compile_write_report();

    compile_add_to(&nesting, NATIVE_LEVELS);
    compile_add_to(&machine.native_depth, 1);
    compile_address(call_member(0));
    CALL(node->function->entry->native);
    compile_add_to(&machine.native_depth, -1);
    compile_add_to(&nesting, -NATIVE_LEVELS);

    if (!kind) return VOID;
    int given = is_real_kind(kind) ? TYPE_DOUBLE : TYPE_LONG;
    compile_load_from(given == TYPE_DOUBLE ? F64_LOAD : I64_LOAD, call_member(offsetof(LangCall, result)));
    return compile_conversion(given, kind, type_for(given));
}

static WasmType compile_known_call(const Node *node, const Local *values, int count, Local into) {
    Function *function = as_called_by(node, node->function);
    if (function->is_native && node->call && function->entry->native)
        return compile_native_call(node, values, count, into);
    if (can_inline(function, count)) return compile_inlined(function, values, into), I64;
    compile_staging(values, count);
    wasm_address(function);
    wasm_get(frame_place.scratch);
    wasm_get(into);
    wasm_address(node->call);
    CALL(invoke_function);
    return I64;
}

WasmType compile_call(const Node *node, Local into) {
    const Function *function = node->function;
    Local callee = function ? NOWHERE : compile_kept(I64, node->callee, NOWHERE);
    Local storage[MAX_ARGUMENTS] = {into}, *args = storage + 1;
    int ordered = ordered_arguments(node);
    for (int i = 0; i < ordered; i++) args[i] = compile_kept(I64, node->items[i], NOWHERE);
    for (int i = node->count - 1; i >= ordered; i--) args[i] = compile_kept(I64, node->items[i], NOWHERE);
    compile_move_to(node->at);

    bool is_dispatched = !function || (node->flags & NODE_VIRTUAL && function->is_virtual);
    if (!is_dispatched && (!function->is_variadic || function->is_native)) {
        bool constructs = function->name == NAME_CONSTRUCTOR;
        return compile_known_call(node, constructs ? storage : args, node->count + constructs, into);
    }
    compile_staging(storage, node->count + 1);
    wasm_address(node);
    wasm_get(frame_place.scratch);
    wasm_get(callee);
    wasm_get(into);
    CALL(call_evaluated);
    return I64;
}
