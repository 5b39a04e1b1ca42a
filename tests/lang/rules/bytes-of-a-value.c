// A byte of a wider value may be 0xF5 too.
#include <stdio.h>

int main(void) {
    unsigned value = 0x12f5;
    printf("%d\n", *(unsigned char *)&value);
}
