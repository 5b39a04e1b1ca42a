#include "lang/run/compile/wasm.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CODE_BYTES = 192 << 10, MAX_HEADER_BYTES = 8 << 10, MAX_LOCALS = 512, MAX_IMPORTS = 96 };
enum { SECTION_TYPES = 1, SECTION_IMPORTS, SECTION_FUNCTIONS, SECTION_EXPORTS = 7, SECTION_CODE = 10 };
enum { FUNCTION_TYPE = 0x60, BULK_PREFIX = 0xFC, KIND_FUNCTION = 0, KIND_MEMORY = 2, LENGTH_BYTES = 3 };

typedef struct {
    void (*function)(void);
    const char *signature;
} Import;

// The bytes are not on the run's heap, so that a run meets its limits at the same point whatever is compiled. The code
// is written first, after room for the header, which depends on it.
static struct {
    uint8_t *bytes;
    size_t size;
    bool is_too_large;
    const char *signature;
    int parameter_count, local_count, import_count;
    uint8_t local_types[MAX_LOCALS];
    uint16_t in_use[MAX_LOCALS];
    Import imports[MAX_IMPORTS];
} out;

int wasm_locals_in_use;

static void put_byte(unsigned byte) {
    if (out.bytes && out.size < MAX_HEADER_BYTES + MAX_CODE_BYTES)
        out.bytes[out.size++] = (uint8_t)byte;
    else
        out.is_too_large = true;
}

static void put_bytes(const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) put_byte(((const uint8_t *)bytes)[i]);
}

// As signed LEB128, which for a number that is not negative is also valid where an unsigned one is due.
static void put_number(int64_t number) {
    for (; number < -64 || number > 63; number >>= 7) put_byte((number & 0x7F) | 0x80);
    put_byte(number & 0x7F);
}

// ---- The function's code

void wasm_begin(const char *signature) {
    memset(&out, 0, sizeof out);
    out.bytes = malloc(MAX_HEADER_BYTES + MAX_CODE_BYTES);
    out.size = MAX_HEADER_BYTES;
    out.signature = signature;
    out.parameter_count = (int)strcspn(signature, ">");
    wasm_locals_in_use = 0;
}

static bool is_in_use(int index) {
    for (int i = 0; i < wasm_locals_in_use; i++)
        if (out.in_use[i] == index) return true;
    return false;
}

// Locals are used again because each takes room on the host's stack.
Local wasm_local(WasmType type) {
    int index = 0;
    while (index < out.local_count && (out.local_types[index] != type || is_in_use(index))) index++;
    if (index == MAX_LOCALS) return out.is_too_large = true;
    if (index == out.local_count) out.local_types[out.local_count++] = (uint8_t)type;
    out.in_use[wasm_locals_in_use++] = (uint16_t)index;
    return out.parameter_count + index;
}

Local wasm_keep(WasmType type) {
    Local local = wasm_local(type);
    wasm_set(local);
    return local;
}

void wasm_op(WasmOp op) { put_byte(op); }

void wasm_op_with(WasmOp op, uint32_t operand) {
    put_byte(op);
    if (op == OP_BLOCK || op == OP_IF)
        put_byte(operand);
    else
        put_number(operand);
}

void wasm_get(Local local) { wasm_op_with(OP_GET, (uint32_t)local); }
void wasm_set(Local local) { wasm_op_with(OP_SET, (uint32_t)local); }
void wasm_tee(Local local) { wasm_op_with(OP_TEE, (uint32_t)local); }
void wasm_i32(int32_t value) { put_byte(I32_CONST), put_number(value); }
void wasm_i64(uint64_t value) { put_byte(I64_CONST), put_number((int64_t)value); }
void wasm_if(WasmType result) { wasm_op_with(OP_IF, result); }
void wasm_end(void) { put_byte(OP_END); }

void wasm_real(WasmType type, double value) {
    float narrow = (float)value;
    put_byte(type == F32 ? F32_CONST : F64_CONST);
    if (type == F32)
        put_bytes(&narrow, sizeof narrow);
    else
        put_bytes(&value, sizeof value);
}

void wasm_address(const void *address) { wasm_i32((int32_t)(uintptr_t)address); }

void wasm_memory(WasmOp op, size_t offset) {
    wasm_op_with(op, 0); // promises no alignment
    put_number((int64_t)offset);
}

void wasm_load_at(WasmOp op, const void *address) {
    wasm_address(address);
    wasm_memory(op, 0);
}

void wasm_load(WasmOp op, Local address, size_t offset) {
    wasm_get(address);
    wasm_memory(op, offset);
}

void wasm_bulk(WasmBulkOp op) {
    // It names the memory once for each address that it takes.
    put_bytes((uint8_t[]){BULK_PREFIX, op, 0, 0}, op == MEMORY_COPY ? 4 : 3);
}

void wasm_call(void (*function)(void), const char *signature) {
    int index = 0;
    while (index < out.import_count && out.imports[index].function != function) index++;
    if (index == MAX_IMPORTS)
        out.is_too_large = true;
    else if (index == out.import_count)
        out.imports[out.import_count++] = (Import){function, signature};
    wasm_op_with(OP_CALL, (uint32_t)index);
}

// ---- The module around it

// Leaves room for the length of what follows, and returns where that starts.
static size_t open_length(void) { return out.size += LENGTH_BYTES; }

static void close_length(size_t start) {
    size_t length = out.size - start;
    for (int i = 0; i < LENGTH_BYTES; i++, length >>= 7)
        out.bytes[start - LENGTH_BYTES + i] = (uint8_t)((length & 0x7F) | (i < LENGTH_BYTES - 1 ? 0x80 : 0));
}

static size_t open_section(int section, int item_count) {
    put_byte((unsigned)section);
    size_t start = open_length();
    put_number(item_count);
    return start;
}

static void put_types(const char *letters, size_t count) {
    put_number((int64_t)count);
    for (size_t i = 0; i < count; i++) put_byte(letters[i] == 'l' ? I64 : I32);
}

// Each function has a type of its own, with the same number as itself.
static void put_type_section(void) {
    size_t section = open_section(SECTION_TYPES, out.import_count + 1);
    for (int i = 0; i <= out.import_count; i++) {
        const char *signature = i < out.import_count ? out.imports[i].signature : out.signature;
        size_t parameters = strcspn(signature, ">");
        put_byte(FUNCTION_TYPE);
        put_types(signature, parameters);
        put_types(signature + parameters + 1, strlen(signature) - parameters - 1);
    }
    close_length(section);
}

static void put_digits(uintptr_t number) {
    if (number > 9) put_digits(number / 10);
    put_byte('0' + number % 10);
}

// A function is imported by the value of a C pointer to it, which is its index in the engine's table.
static void put_import_section(void) {
    static const char memory[] = "\6engine\6memory", functions[] = "\5table";
    size_t section = open_section(SECTION_IMPORTS, out.import_count + 1);
    put_bytes(memory, sizeof memory - 1);
    put_bytes((uint8_t[]){KIND_MEMORY, 0, 0}, 3); // of any size
    for (int i = 0; i < out.import_count; i++) {
        put_bytes(functions, sizeof functions - 1);
        size_t name = open_length();
        put_digits((uintptr_t)out.imports[i].function);
        close_length(name);
        put_byte(KIND_FUNCTION);
        put_number(i);
    }
    close_length(section);
}

static void put_function_sections(const uint8_t *code, size_t code_size) {
    size_t section = open_section(SECTION_FUNCTIONS, 1);
    put_number(out.import_count);
    close_length(section);

    section = open_section(SECTION_EXPORTS, 1);
    put_bytes("\3run", 4);
    put_byte(KIND_FUNCTION);
    put_number(out.import_count);
    close_length(section);

    section = open_section(SECTION_CODE, 1);
    size_t body = open_length();
    put_number(out.local_count);
    for (int i = 0; i < out.local_count; i++) put_byte(1), put_byte(out.local_types[i]);
    put_bytes(code, code_size);
    close_length(body);
    close_length(section);
}

uint8_t *wasm_finish(size_t *size) {
    wasm_end();
    if (out.is_too_large) return free(out.bytes), NULL;
    size_t code_size = out.size - MAX_HEADER_BYTES;
    out.size = 0;
    put_bytes("\0asm\1\0\0\0", 8);
    put_type_section();
    put_import_section();
    put_function_sections(out.bytes + MAX_HEADER_BYTES, code_size);
    *size = out.size;
    return out.bytes;
}
