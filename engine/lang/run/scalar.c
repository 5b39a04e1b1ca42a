// Scalars: reading and writing their bytes, converting them and computing with them as x86-64 does.
#include "lang/run/eval.h"

#define SIGN_64 ((uint64_t)1 << 63)

static inline uint64_t wrap(int kind, uint64_t value) {
    switch (kind) {
    case TYPE_BOOL: return value != 0;
    case TYPE_CHAR:
    case TYPE_SCHAR: return (uint64_t)(int8_t)value;
    case TYPE_UCHAR: return (uint8_t)value;
    case TYPE_SHORT: return (uint64_t)(int16_t)value;
    case TYPE_USHORT: return (uint16_t)value;
    case TYPE_INT: return (uint64_t)(int32_t)value;
    case TYPE_UINT: return (uint32_t)value;
    default: return value;
    }
}

static ALWAYS_INLINE uint64_t wrap_promoted(int kind, uint64_t value) {
    return kind == TYPE_INT ? (uint64_t)(int32_t)value : kind == TYPE_UINT ? (uint32_t)value : value;
}

static ALWAYS_INLINE uint64_t raw_bits(int size, const void *bytes) {
    uint64_t wide;
    uint32_t word;
    const uint8_t *byte = bytes;
    if (size == 8) return memcpy(&wide, bytes, 8), wide;
    if (size == 4) return memcpy(&word, bytes, 4), word;
    return size == 2 ? (uint64_t)(byte[0] | byte[1] << 8) : byte[0];
}

static ALWAYS_INLINE uint64_t value_of_bits(int kind, uint64_t bits) {
    if (kind != TYPE_FLOAT) return wrap(kind, bits);
    float real;
    uint32_t word = (uint32_t)bits;
    memcpy(&real, &word, 4);
    return bits_of(real);
}

static ALWAYS_INLINE bool is_pattern(int size, uint64_t bits) { return bits == UNWRITTEN_BITS >> (64 - 8 * size); }

// Once the program has stored the pattern as a value of some size, it no longer means anything in that size.
bool is_unwritten(int kind, const void *bytes) {
    int size = scalar_sizes[kind];
    return is_pattern(size, raw_bits(size, bytes)) && (kind == TYPE_BOOL || !(machine.pattern_sizes & size));
}

void lang_accept_bytes(const void *bytes, size_t size) {
    for (size_t at = 0, run = 0; at < size; at++) {
        run = ((const uint8_t *)bytes)[at] == LANG_UNWRITTEN ? run + 1 : 0;
        if (run == 1 || run == 2 || run == 4 || run == 8) machine.pattern_sizes |= (uint8_t)run;
    }
}

static uint64_t read_pattern(int kind, const uint8_t *bytes, const Node *node) {
    uint64_t value = value_of_bits(kind, raw_bits(scalar_sizes[kind], bytes));
    if (!is_unwritten(kind, bytes)) return value;
    Position before = here;
    move_to(node);
    spend(100);
    const char *hint = "Initialise it, for example with `{}` or a default member initialiser.";
    if (node && node->name && node->at.line)
        warn(CODE_UNINITIALISED, hint, "`%s` is read but was never written, so it is uninitialised",
             name_text(node->name));
    else
        warn(CODE_UNINITIALISED, hint, "a value is read that was never written, so it is uninitialised");
    here = before;
    // A small integer may be a byte of something larger, which only looks like the pattern.
    return kind == TYPE_POINTER || (kind != TYPE_BOOL && kind < TYPE_INT) ? value : 0;
}

uint64_t read_scalar(int kind, const uint8_t *bytes, const Node *node) {
    int size = scalar_sizes[kind];
    uint64_t bits = raw_bits(size, bytes);
    return is_pattern(size, bits) ? read_pattern(kind, bytes, node) : value_of_bits(kind, bits);
}

void write_scalar(int kind, uint8_t *bytes, uint64_t value) {
    int size = scalar_sizes[kind];
    if (size == 8) {
        memcpy(bytes, &value, 8);
    } else if (size == 4) {
        uint32_t word = (uint32_t)value;
        if (kind == TYPE_FLOAT) {
            float real = (float)real_of(value);
            memcpy(&word, &real, 4);
        }
        memcpy(bytes, &word, 4);
    } else {
        bytes[size - 1] = (uint8_t)(value >> 8);
        bytes[0] = (uint8_t)value;
    }
    if (bytes[0] == LANG_UNWRITTEN && kind != TYPE_POINTER && is_pattern(size, raw_bits(size, bytes)))
        machine.pattern_sizes |= (uint8_t)size;
}

LangValue lang_decode(Type *type, const void *bytes) {
    int kind = scalar_kind(type);
    return (LangValue){.u = value_of_bits(kind, raw_bits(scalar_sizes[kind], bytes))};
}

LangValue lang_load(Type *type, LangPtr p) {
    int kind = scalar_kind(type);
    return (LangValue){.u = read_scalar(kind, lang_read(p, scalar_sizes[kind]), NULL)};
}

void lang_store(Type *type, LangPtr p, LangValue value) {
    int kind = scalar_kind(type);
    write_scalar(kind, lang_write(p, scalar_sizes[kind]), value.u);
}

// Out of range, x86-64 gives the lowest value of the register that it converts in.
static uint64_t truncate_real(int to, double real) {
    if (to == TYPE_BOOL) return real != 0;
    if (to <= TYPE_INT) return wrap(to, real > -0x1p31 - 1 && real < 0x1p31 ? (uint64_t)(int64_t)real : 1u << 31);
    if (is_unsigned_kind(to) && real >= 0x1p63 && real < 0x1p64) return wrap(to, (uint64_t)real);
    return wrap(to, real >= -0x1p63 && real < 0x1p63 ? (uint64_t)(int64_t)real : SIGN_64);
}

uint64_t convert_scalar(int from, int to, uint64_t value) {
    if (is_real_kind(from)) {
        if (!is_real_kind(to)) return truncate_real(to, real_of(value));
        return to == TYPE_FLOAT ? bits_of((float)real_of(value)) : value;
    }
    if (to == TYPE_FLOAT) return bits_of(is_unsigned_kind(from) ? (float)value : (float)(int64_t)value);
    if (to == TYPE_DOUBLE) return bits_of(is_unsigned_kind(from) ? (double)value : (double)(int64_t)value);
    return wrap(to, value);
}

static uint64_t compute_real(int operation, int kind, double a, double b) {
    double result;
    switch (operation) {
    case P_PLUS: result = a + b; break;
    case P_MINUS: result = a - b; break;
    case P_STAR: result = a * b; break;
    case P_SLASH: result = a / b; break;
    case P_EQ: return a == b;
    case P_NE: return a != b;
    case P_LT: return a < b;
    case P_LE: return a <= b;
    case P_GT: return a > b;
    case P_GE: return a >= b;
    default: return bits_of(-a); // P_TILDE stands for negation
    }
    // A double holds enough bits for this second rounding to give what float arithmetic gives.
    return bits_of(kind == TYPE_FLOAT ? (float)result : result);
}

static uint64_t divide(const Node *node, int kind, uint64_t a, uint64_t b) {
    bool is_unsigned = is_unsigned_kind(kind), is_quotient = node->operation == P_SLASH;
    if (!b || (!is_unsigned && b == UINT64_MAX && a && wrap(kind, -a) == a)) {
        move_to(node);
        if (b)
            stop_aborted(CODE_UNDEFINED_BEHAVIOUR, NULL, "integer overflow: the lowest `%s` is divided by -1",
                         lang_type_name(lang_basic(kind)));
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR, "Check the divisor first.", "division by zero");
    }
    if (is_unsigned) return is_quotient ? a / b : a % b;
    return (uint64_t)(is_quotient ? (int64_t)a / (int64_t)b : (int64_t)a % (int64_t)b);
}

static uint64_t shift(const Node *node, int kind, uint64_t a, uint64_t b) {
    unsigned width = 8u * scalar_sizes[kind];
    if (b >= width) {
        move_to(node);
        spend(100);
        warn(CODE_UNDEFINED_BEHAVIOUR, "The count must be less than the width of the type, and not negative.",
             "the result of shifting a %u-bit value that far is undefined", width);
        b &= width - 1;
    }
    if (node->operation == P_SHL) return wrap(kind, a << b);
    return is_unsigned_kind(kind) ? a >> b : (uint64_t)((int64_t)a >> b);
}

uint64_t compute(const Node *node, int kind, uint64_t a, uint64_t b) {
    if (kind == TYPE_FLOAT || kind == TYPE_DOUBLE) return compute_real(node->operation, kind, real_of(a), real_of(b));
    if (kind == TYPE_POINTER) {
        if (a >> 32 != b >> 32 && placed_address(a) && placed_address(b))
            a = placed_address(a), b = placed_address(b), kind = TYPE_LONG;
        else if (node->operation == P_MINUS)
            kind = TYPE_INT; // only the offsets, which are the low halves
    }
    switch (node->operation) {
    case P_PLUS: return wrap_promoted(kind, a + b);
    case P_MINUS: return wrap_promoted(kind, a - b);
    case P_STAR: return wrap_promoted(kind, a * b);
    case P_SLASH:
    case P_PERCENT: return divide(node, kind, a, b);
    case P_SHL:
    case P_SHR: return shift(node, kind, a, b);
    case P_AMP: return a & b;
    case P_PIPE: return a | b;
    case P_CARET: return a ^ b;
    case P_EQ: return a == b;
    case P_NE: return a != b;
    default: break;
    }
    // Flipping the sign bit turns signed order into unsigned order. A pointer's offset is signed.
    uint64_t sign = kind == TYPE_POINTER ? 1u << 31 : is_unsigned_kind(kind) ? 0 : SIGN_64;
    a ^= sign;
    b ^= sign;
    switch (node->operation) {
    case P_LT: return a < b;
    case P_LE: return a <= b;
    case P_GT: return a > b;
    default: return a >= b;
    }
}
