// Fuzzes the whole engine with source text. Any input must give a trace, without a sanitizer report or a leak.
// Random bytes rarely get past the checker, so most mutations move whole lines and words around instead.
#include "api.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { RECORDED_STEPS = 2000, LONGEST_PIECE = 512 };

typedef struct Piece {
    size_t start, length;
} Piece;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static size_t below(uint64_t *state, size_t bound) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*state >> 33) % bound;
}

static bool is_word(uint8_t c) { return isalnum(c) || c == '_'; }
static bool is_in_line(uint8_t c) { return c != '\n'; }

// The run of bytes around a random place that all pass `belongs`.
static Piece pick(uint64_t *state, const uint8_t *data, size_t size, bool (*belongs)(uint8_t)) {
    size_t start = below(state, size);
    while (start < size && !belongs(data[start])) start++;
    size_t end = start;
    while (start && belongs(data[start - 1])) start--;
    while (end < size && belongs(data[end])) end++;
    return (Piece){start, end - start};
}

static size_t replace(uint8_t *data, size_t size, size_t max_size, Piece old, const void *bytes, size_t length) {
    uint8_t copy[LONGEST_PIECE];
    if (length > sizeof copy || size - old.length + length > max_size) return size;
    memcpy(copy, bytes, length);
    memmove(data + old.start + length, data + old.start + old.length, size - old.start - old.length);
    memcpy(data + old.start, copy, length);
    return size - old.length + length;
}

static size_t replace_number(uint64_t *state, uint8_t *data, size_t size, size_t max_size) {
    static const char *const edges[] = {"0",   "1",          "-1",          "2",    "33",  "64",
                                        "256", "2147483647", "(1UL << 32)", "~0UL", "1e30"};
    const char *edge = edges[below(state, sizeof edges / sizeof *edges)];
    Piece word = pick(state, data, size, is_word);
    for (int tries = 0; tries < 50 && !(word.length && isdigit(data[word.start])); tries++)
        word = pick(state, data, size, is_word);
    return replace(data, size, max_size, word, edge, strlen(edge));
}

// Puts one word, or one line, in the place of another; or a line before another; or removes a line.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    enum { BYTES, NUMBER, WORD, LINE, INSERT_LINE, REMOVE_LINE, KINDS };
    uint64_t state = seed;
    size_t kind = below(&state, KINDS);
    if (!size || kind == BYTES) return LLVMFuzzerMutate(data, size, max_size);
    if (kind == NUMBER) return replace_number(&state, data, size, max_size);
    Piece to = pick(&state, data, size, kind == WORD ? is_word : is_in_line);
    Piece from = pick(&state, data, size, kind == WORD ? is_word : is_in_line);
    if (kind == INSERT_LINE) to.length = 0;
    return replace(data, size, max_size, to, data + from.start, kind == REMOVE_LINE ? 0 : from.length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // What follows a form feed is a header and a second translation unit. What never says `::` is taken for C.
    const char *text = (const char *)data, *feed = memchr(data, '\f', size);
    size_t main_size = feed ? (size_t)(feed - text) : size;
    bool is_c = true;
    for (size_t i = 1; i < size; i++) is_c &= text[i] != ':' || text[i - 1] != ':';
    const char *part = feed ? feed + 1 : "";
    size_t part_size = feed ? size - main_size - 1 : 0;
    Option files[] = {{"part.h", part, .size = part_size}, {is_c ? "part.c" : "part.cpp", part, .size = part_size}};

    // The input's size chooses the rest.
    Option options[6] = {{"maxSteps", .number = RECORDED_STEPS}};
    size_t count = 1;
    if (size % 3) options[count++] = (Option){"build", size % 3 == 1 ? "pre-fix" : "v4.2"};
    if (size & 2) options[count++] = (Option){"observerOrder", "reverse"};
    if (size & 4) options[count++] = (Option){"snapshot"};
    if (is_c && size & 24) options[count++] = (Option){"language", "c"};
    if (feed) options[count++] = (Option){"files", .items = files, .size = size & 32 ? 2 : 1};
    const char *trace = engine_trace(text, main_size, &(Option){.items = options, .size = count});
    if (trace[0] != '{') abort();
    engine_release();
    return 0;
}
