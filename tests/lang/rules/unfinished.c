// Arrays without a length, and functions that end without a result that nobody reads.
#include <alloca.h>
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
typedef struct {
    float x, y;
} V2;

int ta[];
int tb[];
int tb[3] = {1, 2, 3};
extern int tc[];
int tc[2];
int td[2];
int td[];
static int te[] = {1, 2};
extern int te[];

void tentative_arrays(void) {
    ta[0] = 4;
    printf("%d %d %zu %zu\n", ta[0], tb[2], sizeof tb, sizeof td);
}

int upd(int *p) { *p += 1; }
bool half(int x) {
    if (x) return true;
}
V2 vv(void) { puts("v"); }

void ignored_results(void) {
    int x = 0;
    upd(&x);
    (void)upd(&x);
    half(0);
    int (*f)(int *) = upd;
    f(&x);
    for (upd(&x); x < 6; upd(&x))
        ;
    vv();
    x ? upd(&x) : upd(&x);
    upd(&x), upd(&x);
    printf("%d\n", x);
}

int main(void) {
    tentative_arrays();
    ignored_results();
}
