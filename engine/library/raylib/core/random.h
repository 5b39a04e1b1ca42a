// raylib's random numbers: Blackman and Vigna's xoshiro128**, seeded through their SplitMix64.
#pragma once

struct __Xoshiro {
    uint32_t a, b, c, d;

    static uint32_t rotated(uint32_t bits, int by) { return bits << by | bits >> (32 - by); }

    uint32_t next() {
        uint32_t drawn = rotated(b * 5, 7) * 9, shifted = b << 9;
        c ^= a, d ^= b, b ^= c, a ^= d;
        c ^= shifted;
        d = rotated(d, 11);
        return drawn;
    }
};

uint64_t __split_mix(uint64_t seed, int turn) {
    uint64_t mixed = seed + turn * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

__Xoshiro __seeded_xoshiro(uint64_t seed) {
    return {(uint32_t)__split_mix(seed, 1), (uint32_t)(__split_mix(seed, 2) >> 32), (uint32_t)__split_mix(seed, 3),
            (uint32_t)(__split_mix(seed, 4) >> 32)};
}

__Xoshiro __raylib_random = __seeded_xoshiro(0xAABBCCDD);

int __random_from(int least, uint32_t span) {
    if (!span)
        __fail("undefined-behaviour", "Ask for a smaller range.", "raylib divides by zero for a range of every int");
    return (int)(__raylib_random.next() % span + (uint32_t)least);
}

// How many numbers raylib takes there to be from one bound to the other. It subtracts them as ints.
uint32_t __random_span(int min, int max) {
    uint32_t distance = (uint32_t)max - (uint32_t)min;
    return ((int)distance < 0 ? -distance : distance) + 1;
}

/// Starts the random numbers afresh. They are the very numbers that raylib gives for that seed.
void SetRandomSeed(unsigned seed) { __raylib_random = __seeded_xoshiro(seed); }

/// A random number between two bounds, either of which it may be.
[[opaque]] int GetRandomValue(int min, int max) {
    return __random_from(min < max ? min : max, __random_span(min, max));
}

/// So many different random numbers, or null if the range has too few.
int *LoadRandomSequence(unsigned count, int min, int max) {
    uint32_t span = __random_span(min, max);
    if (count > span) return nullptr;
    int *numbers = (int *)calloc(count, sizeof(int)), *end = numbers;
    while (end != numbers + count) {
        int number = __random_from(min, span);
        if (std::find(numbers, end, number) == end) *end++ = number;
    }
    return numbers;
}

/// Frees what `LoadRandomSequence` gave.
void UnloadRandomSequence(int *sequence) { free(sequence); }
