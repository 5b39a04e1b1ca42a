// A byte that is 0xF5 by chance has been written, and gives no warning.
#include <stdio.h>

int main(void) {
    printf("%d\n", "a\xf5"[1]);
}
