// libFuzzer target: sequences of ECS operations.
#include "ecs/operations.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    run_operations(bytes, size);
    return 0;
}
