// A seeded pass of what the fuzzer does. `operations_test FIRST COUNT` runs other seeds, and prints how each ends.
#include "ecs/operations.h"
#include "ecs/random.h"

#include <stdlib.h>

enum { SEEDS = 1000, PROGRAM_BYTES = 700 };

int main(int argc, char **argv) {
    long first = argc > 2 ? strtol(argv[1], NULL, 10) : 0, count = argc > 2 ? strtol(argv[2], NULL, 10) : SEEDS,
         finished = 0;
    for (long seed = first; seed < first + count; seed++) {
        uint8_t bytes[PROGRAM_BYTES];
        random_state = (uint64_t)seed;
        for (int i = 0; i < PROGRAM_BYTES; i++) bytes[i] = (uint8_t)random_below(256);
        bool is_ok = run_operations(bytes, PROGRAM_BYTES) == RUN_OK;
        finished += is_ok;
        if (argc > 2) printf("%ld %s\n", seed, is_ok ? "ok" : run_result.diagnostics[0].message);
        (void)fflush(stdout);
    }
    // If most programs stopped early as misuse, the test would prove little.
    *(finished * 5 > count ? &tests_passed : &tests_failed) += 1;
    return finish();
}
