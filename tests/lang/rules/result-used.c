// A function may end without its result only where the caller ignores that.
#include <stdio.h>

int heal(int hp) {
    if (hp < 10) return hp + 1;
} // aborts here: ends without returning a value

int main(void) {
    heal(10);
    puts("ignored");
    return heal(10);
}
