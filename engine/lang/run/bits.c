// Reads and writes bit-fields, touching only the bytes that hold them.
#include "lang/run/eval.h"

static uint32_t byte_count(const Symbol *field) { return (field->bit_offset + field->bit_width + 7U) / 8; }

uint64_t extract_bits(const Symbol *field, const uint8_t *bytes) {
    uint64_t unit = 0;
    memcpy(&unit, bytes, byte_count(field));
    unit <<= 64 - field->bit_offset - field->bit_width;
    int unused = 64 - field->bit_width;
    return is_unsigned_kind(scalar_kind(field->type)) ? unit >> unused : (uint64_t)((int64_t)unit >> unused);
}

uint64_t evaluate_get_bits(const Node *node, LangPtr into) {
    return extract_bits(node->symbol,
                        access_bytes(evaluate(node->operand, into), byte_count(node->symbol), READS, node));
}

static void insert_bits(const Symbol *field, uint8_t *bytes, uint64_t value) {
    uint64_t unit = 0, mask = UINT64_MAX >> (64 - field->bit_width) << field->bit_offset;
    memcpy(&unit, bytes, byte_count(field));
    unit = (unit & ~mask) | (value << field->bit_offset & mask);
    memcpy(bytes, &unit, byte_count(field));
}

void copy_bits(const Symbol *field, LangPtr to, LangPtr from) {
    uint64_t value = extract_bits(field, lang_read(from, byte_count(field)));
    insert_bits(field, lang_write(to, byte_count(field)), value);
}

uint64_t evaluate_set_bits(const Node *node, LangPtr into) {
    const Symbol *field = node->symbol;
    uint64_t value = evaluate(node->source, 0);
    uint8_t *bytes = access_bytes(node->object ? evaluate(node->object, 0) : into, byte_count(field), WRITES, node);
    insert_bits(field, bytes, value);
    return extract_bits(field, bytes);
}
