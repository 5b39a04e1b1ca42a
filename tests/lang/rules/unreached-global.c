// No code runs for a global of C, so one that is not supported stops only what uses it.
#include <stdio.h>

struct Path {
    int count, steps[];
};
static struct Path path = {2, {1, 2}}; // aborts here: flexible array member

int main(void) {
    puts("before");
    return path.steps[1];
}
