// Compiles what invoke_function does around a body, either as a function of its own or inlined at a call.
#include "lang/run/compile/compiler.h"

// Bounds on inlining: for one function, for all in a module, and for one inside another.
enum { MAX_INLINED_NODES = 80, MAX_ALL_INLINED_NODES = 800, MAX_INLINED_DEPTH = 4 };

int inlined_nodes;

bool can_inline(const Function *function, int argument_count) {
    if (function->is_native || !function->body || frame_place.depth == MAX_INLINED_DEPTH) return false;
    if (argument_count != function->parameters.count + (function->self != NULL)) return false;
    bool has_been_called = function->hot.heat || machine.heat_needed == 1;
    if (!has_been_called || inlined_nodes > MAX_ALL_INLINED_NODES) return false;
    Survey body = survey(function->body);
    return body.nodes <= MAX_INLINED_NODES && !(body.traits & CANNOT_COMPILE);
}

static void compile_exceeds(const int *counter, int most) {
    wasm_load_at(I32_LOAD, counter);
    wasm_i32(most);
    wasm_op(I32_GT_S);
}

// As pass_argument, for each.
static void compile_parameters(const Function *function, const Local *values, int traits) {
    if (function->self) compile_write(TYPE_POINTER, frame_bytes(function->self->offset + SLOT_HEADER), *values++);
    for (int i = 0; i < function->parameters.count; i++) {
        Variable *parameter = function->parameters.items[i].variable;
        WasmType type = type_for(parameter->kind);
        wasm_get(values[i]);
        compile_change(I64, type);
        compile_write(parameter->kind, frame_bytes(parameter->offset + SLOT_HEADER), wasm_keep(type));

        if (traits & MAY_NEED_ENDING && !is_reference(parameter->type) && !is_class(parameter->type)) {
            compile_begin_life(parameter);
        } else if (parameter->is_visible) {
            compile_is_listening(offsetof(LangListener, statement));
            wasm_if(VOID);
            compile_begin_life(parameter);
            wasm_end();
        }
    }
}

static void compile_entering(Function *function, Local frame, Local mark) {
    compile_exceeds(&machine.call_depth, LIMIT_CALL_DEPTH - 1);
    compile_exceeds(&nesting, user_nesting_limit());
    wasm_op(I32_OR);
    compile_is_listening(offsetof(LangListener, enter));
    wasm_op(I32_OR);
    wasm_if(VOID);
    wasm_address(function);
    wasm_get(frame);
    wasm_get(mark);
    CALL(enter_user_function);

    wasm_op(OP_ELSE);
    compile_add_to(&machine.call_depth, 1);
    compile_store_at(I32_STORE, &machine.user_base, mark);
    wasm_end();
}

static void compile_leaving(Local user_base) {
    if (machine.listener->leave) {
        compile_is_listening(offsetof(LangListener, leave));
        wasm_if(VOID);
        CALL(machine.listener->leave);
        wasm_end();
    }
    compile_add_to(&machine.call_depth, -1);
    compile_store_at(I32_STORE, &machine.user_base, user_base);
}

static void compile_nesting_check(const Function *function) {
    compile_exceeds(&nesting, nesting_limit - function->peak);
    wasm_if(VOID);
    CALL(stop_too_deep);
    wasm_op(OP_UNREACHABLE);
    wasm_end();
}

static void compile_body(Function *function, Local into) {
    compile_as(I64, function->body, into);
    wasm_i64(FLOW_RETURN);
    wasm_op(I64_NE);
    wasm_if(VOID);
    compile_move_to(function->end);
    if (!function->may_fall_off) {
        wasm_address(function);
        CALL(stop_without_result);
        wasm_op(OP_UNREACHABLE);
    }
    wasm_end();
}

// As take_frame. Gives the frame, and makes it the one that is compiled for.
static Local compile_taking_frame(Function *function) {
    Local frame = compile_saved(I32, &function->spare_frames);
    wasm_get(frame);
    wasm_if(VOID);
    wasm_address(&function->spare_frames);
    wasm_load(I32_LOAD, frame, 0);
    wasm_memory(I32_STORE, 0);
    wasm_op(OP_ELSE);
    wasm_i32((int32_t)function->frame_size);
    CALL(new_frame);
    wasm_set(frame);
    wasm_end();

    wasm_get(frame);
    wasm_i32(SCRATCH_BYTES);
    wasm_op(I32_SUB);
    frame_place = (FramePlace){wasm_keep(I32), SCRATCH_BYTES, FIRST_FREE_BYTE, frame_place.depth + 1};
    return frame;
}

static void compile_returning_frame(Function *function, Local frame) {
    wasm_get(frame);
    wasm_load_at(I32_LOAD, &function->spare_frames);
    wasm_memory(I32_STORE, 0);
    compile_store_at(I32_STORE, &function->spare_frames, frame);
}

// As invoke_function.
static void compile_with_frame(Function *function, const Local *values, Local into, int traits) {
    if (function->needs_object) compile_object_check(values[0]);
    Local caller_at = compile_saved(I64, &here), frame = compile_taking_frame(function);
    Local mark = compile_saved(I32, &machine.living.count);
    Local user_base = function->is_user ? compile_saved(I32, &machine.user_base) : NOWHERE;
    Local caller = traits & USES_EVALUATOR ? compile_saved(I32, &machine.frame) : NOWHERE;
    compile_parameters(function, values, traits);
    if (traits & USES_EVALUATOR) compile_store_at(I32_STORE, &machine.frame, frame);
    compile_spend(call_cost(function));
    if (function->is_user) compile_entering(function, frame, mark);
    compile_nesting_check(function);

    // Only what the function calls, destructors among them, can tell how deep it is.
    bool nests = traits & (MAY_CALL | MAY_NEED_ENDING);
    if (nests) compile_add_to(&nesting, function->height);
    compile_body(function, into);
    compile_end_lives(mark, traits);
    if (function->is_user) compile_leaving(user_base);
    if (nests) compile_add_to(&nesting, -function->height);

    wasm_load(I64_LOAD, frame, 0);
    compile_returning_frame(function, frame);
    if (traits & USES_EVALUATOR) compile_store_at(I32_STORE, &machine.frame, caller);
    compile_store_at(I64_STORE, &here, caller_at);
}

// A library's function whose variables nobody can see keeps them in its caller's scratch bytes.
static bool needs_frame(const Function *function, int traits) {
    if (function->is_user || function->end.line || traits & (MAY_NEED_ENDING | IS_SEEN)) return true;
    for (int i = 0; i < function->parameters.count; i++)
        if (function->parameters.items[i].variable->is_visible) return true;
    return frame_place.free_offset + function->frame_size > SCRATCH_BYTES;
}

static void compile_without_frame(Function *function, const Local *values, Local into, int traits) {
    frame_place.offset = frame_place.free_offset;
    frame_place.free_offset += function->frame_size;
    frame_place.depth++;
    compile_parameters(function, values, traits);
    compile_spend(call_cost(function));
    compile_nesting_check(function);

    if (traits & MAY_CALL) {
        Local caller_at = compile_saved(I64, &here);
        compile_add_to(&nesting, function->height);
        compile_body(function, into);
        compile_add_to(&nesting, -function->height);
        compile_store_at(I64_STORE, &here, caller_at);
    } else {
        compile_body(function, into);
    }
    compile_load_from(I64_LOAD, frame_bytes(0));
}

void compile_inlined(Function *function, const Local *values, Local into) {
    FramePlace outer = frame_place;
    Survey body = survey(function->body);
    inlined_nodes += body.nodes;
    (needs_frame(function, body.traits) ? compile_with_frame : compile_without_frame)(function, values, into,
                                                                                      body.traits);
    frame_place = outer;
}

void compile_function(Function *function) {
    int count = function->parameters.count + (function->self != NULL);
    Local values[count + 1];
    for (int i = 0; i < count; i++) {
        wasm_load(I64_LOAD, GIVEN, (size_t)i * sizeof(LangValue));
        values[i] = wasm_keep(I64);
    }
    compile_with_frame(function, values, DESTINATION, survey(function->body).traits);
}
