// What the parts of the compiler share.
//
// Each `compile_` function writes code that does exactly what the evaluator would: the same checks, the same work, the
// same reports, and in the same order. All state stays where the evaluator keeps it, so the code can hand any node, and
// anything unusual, back to the evaluator's own functions.
#pragma once

#include "lang/run/compile/hot.h"
#include "lang/run/compile/wasm.h"

// The parameters of a Compiled function, and an I64 local that is always 0.
enum { GIVEN, DESTINATION, NOWHERE };

// The scratch bytes before a frame hold the arguments of one call, a native's LangCall, and then the variables of
// inlined functions that have no frame.
enum { MAX_ARGUMENTS = 12, ARGUMENT_BYTES = MAX_ARGUMENTS * sizeof(LangValue) };
enum { FIRST_FREE_BYTE = ARGUMENT_BYTES + sizeof(LangCall) };

// Where the function whose nodes are being compiled has its variables.
typedef struct {
    Local scratch;
    uint32_t offset;      // from there
    uint32_t free_offset; // of the scratch bytes that are not in use
    int depth;            // of inlining
} FramePlace;
extern FramePlace frame_place;

static inline bool has_frame(void) { return frame_place.offset == SCRATCH_BYTES; }

// Bytes of the engine's memory: an I32 local, plus a constant.
typedef struct {
    Local base;
    uint32_t offset;
} Bytes;

// A pointer of the program's: an I64 local, moved by a constant.
typedef struct {
    Local pointer;
    uint32_t offset;
} Place;

// Calls a function of the engine's. The C compiler refuses one whose type is not listed here.
#define CALL(function) wasm_call((void (*)(void))(function), SIGNATURE_OF(function))
// clang-format off
#define SIGNATURE_OF(function) _Generic((function), \
    void (*)(void): ">", \
    void (*)(int): "i>", \
    void (*)(Function *): "i>", \
    LangNative: "i>", \
    void (*)(LangPtr): "l>", \
    void (*)(Function *, const uint8_t *, int): "iii>", \
    void (*)(const Node *, uint64_t): "il>", \
    void (*)(int, uint8_t *, uint64_t): "iil>", \
    void (*)(Type *, LangSpecial, LangPtr, LangPtr): "iill>", \
    uint8_t *(*)(uint32_t): "i>i", \
    uint8_t *(*)(LangPtr, uint64_t, int, const Node *): "llii>i", \
    Evaluator: "il>l", \
    LangPtr (*)(Variable *, uint8_t *): "ii>l", \
    LangPtr (*)(LangPtr, int64_t, uint64_t): "lll>l", \
    uint64_t (*)(int, int, uint64_t): "iil>l", \
    uint64_t (*)(int, const uint8_t *, const Node *): "iii>l", \
    uint64_t (*)(const Node *, int, uint64_t, uint64_t): "iill>l", \
    uint64_t (*)(const Node *, LangValue *, LangPtr, LangPtr): "iill>l", \
    uint64_t (*)(Function *, LangValue *, LangPtr, const LangCall *): "iili>l")
// clang-format on

// ---- survey.c

// What may happen somewhere in a tree.
enum {
    MAY_DECLARE = 1 << 0,
    MAY_MAKE_TEMPORARY = 1 << 1,
    MAY_NEED_ENDING = 1 << 2, // a variable may get a block, or have a destructor
    MAY_CALL = 1 << 3,
    USES_EVALUATOR = 1 << 4,
    IS_SEEN = 1 << 5,        // it has a line or a variable of the user's
    CANNOT_COMPILE = 1 << 6, // it has a goto, or is too large
};
typedef struct {
    int traits, nodes;
} Survey;
Survey survey(const Node *node);
bool is_left_to_evaluator(const Node *node); // though its parent may be compiled

// ---- nodes.c

// Leaves what a node yields on the stack. As I64 it is the evaluator's 64 bits; as F32 or F64, the number that those
// stand for; as I32, 1 if they are not zero. VOID leaves nothing, and stands for 0.
void compile_as(WasmType type, const Node *node, Local into);
// The same, but returns whichever type comes easiest, which need not be the one that is `wanted`.
WasmType compile_node(WasmType wanted, const Node *node, Local into);
Local compile_kept(WasmType type, const Node *node, Local into);

// ---- statements.c

void compile_begin_life(Variable *variable);
void compile_end_lives(Local mark, int traits);
WasmType compile_declare(const Node *node, Local into);
WasmType compile_full(WasmType wanted, const Node *node, Local into);
WasmType compile_block(const Node *node, Local into);
void compile_turn(const Node *loop);

// ---- calls.c, functions.c

WasmType compile_call(const Node *node, Local into);
extern int inlined_nodes; // in this module
bool can_inline(const Function *function, int argument_count);
void compile_inlined(Function *function, const Local *values, Local into); // leaves an I64
void compile_function(Function *function);

// ---- state.c

Bytes frame_bytes(uint32_t offset);
void compile_address(Bytes bytes);
void compile_load_from(WasmOp op, Bytes bytes);
void compile_store(WasmOp op, Bytes bytes, Local value);
void compile_store_constant(WasmOp op, Bytes bytes, uint64_t value);
// These three are for the engine's own variables.
Local compile_saved(WasmType type, const void *variable);
void compile_store_at(WasmOp op, void *variable, Local value);
void compile_add_to(int *counter, int amount);

void compile_move_to(Position position);
void compile_spend(int units);
void compile_write_report(void);
void compile_is_listening(size_t offset); // leaves an I32, which is 0 if the listener lacks that member

// ---- places.c

Place compile_place(const Node *node, Local into);
void compile_pointer(Place place); // leaves an I64
Bytes compile_access(Place place, uint32_t size, int access, const Node *node);
void compile_object_check(Local pointer);
WasmType compile_read(int kind, Bytes bytes, const Node *node);
void compile_write(int kind, Bytes bytes, Local value); // of the kind's type_for
void compile_step(Local pointer, Local index, uint64_t stride);
void compile_local_address(Variable *variable);

// ---- numbers.c

WasmType type_for(int kind);
void compile_change(WasmType from, WasmType to);
Local compile_stored_value(int kind, const Node *node, Local into);
WasmType compile_conversion(int from, int to, WasmType type); // of the value on the stack
WasmType compile_compute(const Node *node, int kind, Local a, Local b);
