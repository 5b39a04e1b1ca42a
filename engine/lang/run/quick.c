// Quicker evaluators for the commonest nodes, each for one kind of scalar. They make every check that the general ones
// do, and leave whatever is unusual to those.
#include "lang/run/eval.h"

#define UNWRITTEN_WORD ((uint32_t)UNWRITTEN_BITS)

static ALWAYS_INLINE uint64_t read_as(int kind, const uint8_t *bytes, const Node *node) {
    uint32_t word;
    uint64_t wide;
    float real;
    memcpy(&word, bytes, 4);
    if (word == UNWRITTEN_WORD) return read_scalar(node->kind, bytes, node);
    if (kind == TYPE_INT) return (uint64_t)(int32_t)word;
    if (kind == TYPE_FLOAT) return memcpy(&real, &word, 4), bits_of(real);
    return memcpy(&wide, bytes, 8), wide;
}

static ALWAYS_INLINE void write_as(int kind, uint8_t *bytes, uint64_t value, const Node *node) {
    uint32_t word = (uint32_t)value;
    float real = (float)real_of(value);
    if (kind == TYPE_FLOAT) memcpy(&word, &real, 4);
    if (word == UNWRITTEN_WORD)
        write_scalar(node->kind, bytes, value);
    else if (kind == TYPE_INT || kind == TYPE_FLOAT)
        memcpy(bytes, &word, 4);
    else
        memcpy(bytes, &value, 8);
}

static ALWAYS_INLINE uint32_t size_of(int kind) { return kind == TYPE_INT || kind == TYPE_FLOAT ? 4 : 8; }
static ALWAYS_INLINE uint64_t get_as(int kind, const Node *node) {
    return read_as(kind, machine.frame + node->offset, node);
}

// Most places are a member of what a reference parameter refers to.
static ALWAYS_INLINE LangPtr place_of(const Node *node, LangPtr into) {
    if (evaluator_of(node) != Q_MEMBER) return evaluate(node, into);
    return lang_offset(get_as(TYPE_LONG, node->operand), (int64_t)node->offset);
}

static ALWAYS_INLINE uint64_t value_of(const Node *node, LangPtr into) {
    return node->op == N_CONSTANT ? node->value : evaluate(node, into);
}

static ALWAYS_INLINE uint64_t compute_as(int kind, const Node *node, uint64_t a, uint64_t b) {
    float x = (float)real_of(a), y = (float)real_of(b);
    bool is_int = kind == TYPE_INT;
    switch (node->operation) {
    case P_PLUS: return is_int ? (uint64_t)(int32_t)(a + b) : bits_of(x + y);
    case P_MINUS: return is_int ? (uint64_t)(int32_t)(a - b) : bits_of(x - y);
    case P_STAR: return is_int ? (uint64_t)(int32_t)(a * b) : bits_of(x * y);
    case P_LT: return is_int ? (int64_t)a < (int64_t)b : x < y;
    case P_GT: return is_int ? (int64_t)a > (int64_t)b : x > y;
    default: return compute(node, kind, a, b);
    }
}

static ALWAYS_INLINE uint64_t load_as(int kind, const Node *node, LangPtr into) {
    return read_as(kind, access_bytes(place_of(node->operand, into), size_of(kind), READS, node), node);
}

static ALWAYS_INLINE uint64_t binary_as(int kind, const Node *node, LangPtr into) {
    uint64_t a = value_of(node->left, into);
    return compute_as(kind, node, a, value_of(node->right, into));
}

static ALWAYS_INLINE uint64_t update_as(int kind, const Node *node, LangPtr into) {
    uint64_t operand = value_of(node->right, into);
    bool is_direct = node->flags & NODE_DIRECT;
    LangPtr p = is_direct ? 0 : place_of(node->left, into);
    uint8_t *bytes = is_direct ? direct_bytes(node->left) : access_to_write(p, 4, READS | WRITES, node);
    uint64_t old = read_as(kind, bytes, node);
    write_as(kind, bytes, compute_as(kind, node, old, operand), node);
    return node->flags & NODE_POSTFIX ? old : p;
}

uint64_t evaluate_member(const Node *node, LangPtr into) {
    (void)into;
    return lang_offset(get_as(TYPE_LONG, node->operand), (int64_t)node->offset);
}

uint64_t evaluate_get_int(const Node *node, LangPtr into) { return (void)into, get_as(TYPE_INT, node); }
uint64_t evaluate_get_float(const Node *node, LangPtr into) { return (void)into, get_as(TYPE_FLOAT, node); }
uint64_t evaluate_get_wide(const Node *node, LangPtr into) { return (void)into, get_as(TYPE_LONG, node); }
uint64_t evaluate_load_int(const Node *node, LangPtr into) { return load_as(TYPE_INT, node, into); }
uint64_t evaluate_load_float(const Node *node, LangPtr into) { return load_as(TYPE_FLOAT, node, into); }
uint64_t evaluate_load_wide(const Node *node, LangPtr into) { return load_as(TYPE_LONG, node, into); }
uint64_t evaluate_binary_int(const Node *node, LangPtr into) { return binary_as(TYPE_INT, node, into); }
uint64_t evaluate_binary_float(const Node *node, LangPtr into) { return binary_as(TYPE_FLOAT, node, into); }
uint64_t evaluate_update_int(const Node *node, LangPtr into) { return update_as(TYPE_INT, node, into); }
uint64_t evaluate_update_float(const Node *node, LangPtr into) { return update_as(TYPE_FLOAT, node, into); }
