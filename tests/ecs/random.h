// Seeded random numbers that are the same on every host.
#pragma once

#include <stdint.h>

static uint64_t random_state;

static inline unsigned random_below(unsigned bound) {
    random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(random_state >> 33) % bound;
}
