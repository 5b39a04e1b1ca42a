// What the parts of the evaluator share, and what the checker needs of it for constants.
#pragma once

#include "base/source.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

// ---- memory.c

typedef enum {
    BLOCK_OWNED,
    BLOCK_NEW,
    BLOCK_NEW_ARRAY,
    BLOCK_VIEW,
    BLOCK_HANDLE, // `bytes` is its tag
    BLOCK_STATIC, // this and the rest never end at a library's or the program's request
    BLOCK_LITERAL,
    BLOCK_LOCAL,
} BlockKind;

// The guards on a block: those of lang_probe, lang_watch and lang_observe, and two for a block that threads share.
enum { PROBED = 1, WATCHED = 2, OBSERVED = 4, SHARED_READ = 8, SHARED_WRITE = 16, SHARED = SHARED_READ | SHARED_WRITE };
// An access, as the guards that it meets.
enum { READS = PROBED | SHARED_READ, WRITES = WATCHED | OBSERVED | SHARED_WRITE };

// A block's id is its index, and above that how often the slot has died; a pointer is good while the ids are equal.
// A slot whose count would wrap is never used again, so a dead pointer stays dead. Slot 0 is the null pointer's.
enum { BLOCK_INDEX_BITS = 22, BLOCK_INDEX_MASK = (1 << BLOCK_INDEX_BITS) - 1 };
typedef struct Block {
    uint8_t *bytes;
    uint32_t id, size;
    uint64_t address;  // of a view that is a row of an array, or 0
    void *owner;       // the host's, or the Variable
    const char *cause; // of the slot's last death
    Position died_at;
    union {
        uint32_t capacity; // while it lives: the most that `size` may be
        uint32_t next;     // in a list of dead slots
    };
    uint8_t kind;
    bool is_dead;
    uint8_t guarded; // the accesses that are watched or refused
} Block;

// A variable whose life has begun.
typedef struct Living {
    Variable *variable;
    uint8_t *slot;
    uint32_t serial, digest; // for lang_locals; 0 until it has listed the variable
} Living;

typedef struct TypedObject {
    Type *type;
    LangPtr object;
} TypedObject;

// A finished part of an object that is still being built.
typedef struct BuiltPart {
    Type *type;
    LangPtr object;
    int living_count; // when it was finished
    bool is_memory;   // it is only the memory for the object, from the class's own `operator new`
} BuiltPart;

// An exception whose handler is running, and how many variables and parts there were when that began.
typedef struct Handled {
    Type *type;
    LangPtr object;
    int living_count, part_count;
} Handled;

// A call of one of the user's functions that has not returned.
typedef struct UserCall {
    const Function *function;
    const uint8_t *frame;
    Position called_at;
    int first_living;
} UserCall;

typedef struct Machine {
    VEC(Block) blocks;
    uint32_t oldest_dead, newest_dead, dead_count;
    LangPtr written;      // a watched block that the host has not yet been told of
    int32_t written_rows; // from that one on, if it is a row of an array
    LangPtr probed, variadic;
    LangObserver observer;
    VEC(LangChange) changed;
    uint64_t *probed_words;
    bool is_following;     // see follow.c
    uint8_t pattern_sizes; // scalar sizes in which the program itself has stored the never-written pattern
    const LangHost *host;
    const LangListener *listener;
    uint8_t *frame; // starts with the function's result
    VEC(Living) living;
    int user_base; // where the innermost user function's variables start in `living`
    VEC(Variable *) statics;
    Map stamps;
    VEC(TypedObject) doomed;             // objects whose `delete` waits its turn
    struct Attempt *attempt;             // the innermost `try`
    struct Attempt *catcher, *unwinding; // the one that an exception is leaving for, and then destroying variables for
    VEC(Handled) handled;
    VEC(BuiltPart) parts;
    int native_depth, call_depth, render_depth, render_limit;
    uint32_t serial, output_bytes;
    int32_t thread;
    VEC(struct Thread *) threads;
    VEC(UserCall) calls;               // the first `call_depth`, for as long as the listener hears of calls
    Map indexed_nodes, given_pointers; // see sources.c
    bool keeps_sources;
    struct Races *races;  // while they are sought
    uint32_t heat_needed; // how often a tree is evaluated before it is compiled; 0 for never
} Machine;
extern Machine machine;

LangPtr new_block(BlockKind kind, void *bytes, uint32_t size, void *owner);
LangPtr new_local_block(Variable *variable, uint8_t *bytes);
void end_block(Block *block, const char *cause);
_Noreturn void stop_bad_pointer(LangPtr p, uint64_t size);
uint8_t *access_slowly(LangPtr p, uint64_t size, int access, const Node *node);
uint8_t *access_guarded(LangPtr p, uint64_t size, int access, const Node *node); // access_to_write, not inlined
void report_write(void);
uint64_t placed_address(LangPtr p);
// The same place as a pointer into the row that holds it, so that it dangles when that row does.
LangPtr settle_pointer(LangPtr p);

static inline Block *live_block(LangPtr p) {
    uint32_t id = (uint32_t)(p >> 32), index = id & BLOCK_INDEX_MASK;
    Block *block = index && index < (uint32_t)machine.blocks.count ? &machine.blocks.items[index] : NULL;
    return block && block->id == id && !block->is_dead ? block : NULL;
}

static inline void move_to(const Node *node) {
    if (node && node->at.line) here = node->at;
}

static ALWAYS_INLINE uint8_t *access_bytes(LangPtr p, uint32_t size, int access, const Node *node) {
    uint32_t id = (uint32_t)(p >> 32), index = id & BLOCK_INDEX_MASK;
    if (index < (uint32_t)machine.blocks.count) {
        Block *block = &machine.blocks.items[index];
        if (block->id == id && (uint64_t)(uint32_t)p + size <= block->size && !(block->guarded & access))
            return block->bytes + (uint32_t)p;
    }
    return access_slowly(p, size, access, node);
}

// The same for the program's own writes, most of which go to a watched block.
static ALWAYS_INLINE uint8_t *access_to_write(LangPtr p, uint32_t size, int access, const Node *node) {
    uint32_t id = (uint32_t)(p >> 32), index = id & BLOCK_INDEX_MASK;
    if (index < (uint32_t)machine.blocks.count) {
        Block *block = &machine.blocks.items[index];
        bool is_next_report = block->guarded == WATCHED && block->kind == BLOCK_VIEW && !machine.written;
        if (block->id == id && (uint64_t)(uint32_t)p + size <= block->size && (!block->guarded || is_next_report)) {
            if (is_next_report) machine.written = p, machine.written_rows = 1;
            return block->bytes + (uint32_t)p;
        }
    }
    return access_slowly(p, size, access, node);
}

// ---- scalar.c

#define UNWRITTEN_BITS (0x0101010101010101u * LANG_UNWRITTEN)
static ALWAYS_INLINE double real_of(uint64_t bits) { return (LangValue){.u = bits}.f; }
static ALWAYS_INLINE uint64_t bits_of(double real) { return (LangValue){.f = real}.u; }
bool is_unwritten(int kind, const void *bytes);
uint64_t read_scalar(int kind, const uint8_t *bytes, const Node *node);
void write_scalar(int kind, uint8_t *bytes, uint64_t value);
uint64_t convert_scalar(int from, int to, uint64_t value);
uint64_t compute(const Node *node, int kind, uint64_t a, uint64_t b);

// read_scalar, with the commonest kinds done on the spot.
static ALWAYS_INLINE uint64_t read_quickly(int kind, const uint8_t *bytes, const Node *node) {
    if (bytes[0] != LANG_UNWRITTEN) {
        int32_t word;
        uint64_t wide;
        if (kind == TYPE_INT) return __builtin_memcpy(&word, bytes, 4), (uint64_t)word;
        if (kind > TYPE_UINT && kind != TYPE_FLOAT) return __builtin_memcpy(&wide, bytes, 8), wide;
    }
    return read_scalar(kind, bytes, node);
}

// ---- eval.c

typedef uint64_t (*Evaluator)(const Node *node, LangPtr into);
extern Evaluator evaluators[];
static ALWAYS_INLINE int evaluator_of(const Node *node) { return node->op + node->quickening; }
static ALWAYS_INLINE uint64_t evaluate(const Node *node, LangPtr into) {
    return evaluators[evaluator_of(node)](node, into);
}

// A step of more bytes than this lands far outside every block, where it would otherwise wrap around the offset.
enum { FAR_STEP = 1 << 30 };
LangPtr step_pointer(LangPtr p, int64_t index, uint64_t stride);
_Noreturn void stop_bad_index(const Node *node, uint64_t index);

uint64_t evaluate_full(const Node *node, LangPtr into);
// Most statements and conditions are full expressions, and a direct call is quicker.
static ALWAYS_INLINE uint64_t evaluate_statement(const Node *node, LangPtr into) {
    return node->op == N_FULL ? evaluate_full(node, into) : evaluate(node, into);
}

static ALWAYS_INLINE uint8_t *direct_bytes(const Node *local) {
    return machine.frame + local->variable->offset + SLOT_HEADER + local->offset;
}

// ---- quick.c, and choose.c, which gives nodes these evaluators

// clang-format off
enum {
    Q_GET_INT = NODE_OP_COUNT, Q_GET_FLOAT, Q_GET_WIDE,
    Q_LOAD_INT, Q_LOAD_FLOAT, Q_LOAD_WIDE,
    Q_BINARY_INT, Q_BINARY_FLOAT,
    Q_UPDATE_INT, Q_UPDATE_FLOAT,
    Q_MEMBER,      // N_FIELD of what a local points at
    Q_CALL_GETTER, // N_CALL of a native method with no arguments
    EVALUATOR_COUNT,
};
// clang-format on
uint64_t evaluate_member(const Node *node, LangPtr into);
uint64_t evaluate_get_int(const Node *node, LangPtr into);
uint64_t evaluate_get_float(const Node *node, LangPtr into);
uint64_t evaluate_get_wide(const Node *node, LangPtr into);
uint64_t evaluate_load_int(const Node *node, LangPtr into);
uint64_t evaluate_load_float(const Node *node, LangPtr into);
uint64_t evaluate_load_wide(const Node *node, LangPtr into);
uint64_t evaluate_binary_int(const Node *node, LangPtr into);
uint64_t evaluate_binary_float(const Node *node, LangPtr into);
uint64_t evaluate_update_int(const Node *node, LangPtr into);
uint64_t evaluate_update_float(const Node *node, LangPtr into);
void quicken_node(Node *node);
// The program's function that `function` only passes its arguments on to, or NULL. The object that the parameter
// `spare` refers to may stand in for a copy of it; -1 is none.
Function *forwarded_function(const Function *function, int spare);

// ---- lifetime.c

enum { SPECIAL_COST = 2 }; // of lang_special, apart from what it calls

LangPtr local_address(Variable *variable, uint8_t *slot);
LangPtr static_address(Variable *variable);
void end_life(Variable *variable, uint8_t *slot);
void unwind_lives(int mark, int parts_mark); // as end_lives, for an exception
// Until `machine.parts` is cut back, an exception destroys it.
void note_built_part(Type *type, LangPtr object);
void end_temporaries(int mark);
void end_lives_from(int mark); // end_lives, not inlined
void make_room_to_live(void);
void end_statics(void);
uint64_t evaluate_declare(const Node *node, LangPtr into);
uint64_t evaluate_new(const Node *node, LangPtr into);
void build_in_own_memory(const Node *node, LangPtr memory);
uint64_t evaluate_delete(const Node *node, LangPtr into);

static ALWAYS_INLINE void begin_life(Variable *variable, uint8_t *slot) {
    if (machine.living.count == machine.living.capacity) make_room_to_live();
    machine.living.items[machine.living.count++] = (Living){variable, slot, 0, 0};
}

// Most variables have no destructor and were never given a block, so they end with nothing to do.
static inline void end_lives(int mark) {
    while (machine.living.count > mark) {
        Living living = VEC_POP(machine.living);
        LangPtr block = 0;
        if (living.slot) memcpy(&block, living.slot, sizeof block);
        if (block || living.variable->needs_destructor) end_life(living.variable, living.slot);
    }
}

// ---- invoke.c

// A native's charge, and how much of the nesting limit it takes, for when it calls back.
enum { NATIVE_COST = 6, NATIVE_LEVELS = 3 };
// A function of the user's is refused a little before the nesting limit, so that the message can name it.
static inline int user_nesting_limit(void) { return nesting_limit - 100; }

uint64_t invoke_function(Function *function, LangValue *args, LangPtr into, const LangCall *site);
// Finishes an N_CALL whose arguments have been evaluated, into `storage` from its second item on.
uint64_t call_evaluated(const Node *node, LangValue *storage, LangPtr callee, LangPtr into);
uint8_t *new_frame(uint32_t size);
void require_object(LangPtr object);
void enter_user_function(Function *function, const uint8_t *frame, int mark);
_Noreturn void stop_without_result(Function *function);
uint64_t evaluate_call(const Node *node, LangPtr into);
uint64_t evaluate_call_getter(const Node *node, LangPtr into);
uint64_t evaluate_alone(const Node *node, uint32_t frame_size);
LangPtr function_address(Function *function);
LangCall *describe_call(Function *function);

static inline int call_cost(const Function *function) { return 5 + 2 * function->parameters.count; }

// How many of an N_CALL's arguments are evaluated from the left. The rest follow, from the right.
static inline int ordered_arguments(const Node *node) {
    const Function *function = node->function;
    if (node->flags & NODE_IN_ORDER) return node->count;
    return function && function->is_method && function->name != NAME_CONSTRUCTOR && !(node->flags & NODE_OBJECT_LAST);
}

// ---- follow.c. Call these only while `machine.is_following`.

void follow_call(const Function *function, const uint8_t *frame);
void follow_return(const Node *statement, uint64_t value);
void follow_native_access(LangPtr p, uint64_t size, int access);

// ---- bits.c

uint64_t extract_bits(const Symbol *field, const uint8_t *bytes);
void copy_bits(const Symbol *field, LangPtr to, LangPtr from);
uint64_t evaluate_get_bits(const Node *node, LangPtr into);
uint64_t evaluate_set_bits(const Node *node, LangPtr into);

// ---- threads.c, races.c

void note_thread_local(Variable *variable); // the running thread has just made its instance
void share_block(LangPtr p, bool shared);   // does nothing unless races are sought
void note_shared_access(LangPtr p, uint32_t size, int32_t rows, bool writes, const Node *node);

// ---- virtual.c

void stamp_object(Type *type, LangPtr object);
// Both move `object`: from a part of that type to the whole, and on to the part that the overrider belongs to.
Type *whole_object(Type *type, LangPtr *object);
Function *dispatch(Function *function, LangPtr *object);
uint64_t evaluate_stamp(const Node *node, LangPtr into);
uint64_t evaluate_downcast(const Node *node, LangPtr into);

// ---- exception.c

uint64_t evaluate_try(const Node *node, LangPtr into);
uint64_t evaluate_throw(const Node *node, LangPtr into);
uint64_t evaluate_caught(const Node *node, LangPtr into);
uint64_t evaluate_parts(const Node *node, LangPtr into);
uint64_t evaluate_part(const Node *node, LangPtr into);

static inline Function *as_called_by(const Node *call, Function *function) {
    return call->flags & NODE_DISCARDS && function->when_ignored ? function->when_ignored : function;
}

// The checker writes a negation as a binary operation with all bits set.
static inline bool is_negation(const Node *binary) {
    const Node *right = binary->right;
    return binary->operation == P_TILDE || (binary->operation == P_STAR && right->op == N_CONSTANT && !~right->value);
}
