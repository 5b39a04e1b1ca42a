// Jumps into nested statements, labels as bodies, and statement expressions.
#include <stdio.h>

#define LARGER(a, b) ({ __typeof__(a) x_ = (a), y_ = (b); x_ > y_ ? x_ : y_; })

typedef struct { int x, y; } Point;

static void copy(char *to, const char *from, int count) {
    int rounds = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { *to++ = *from++;
    case 3:      *to++ = *from++;
    case 2:      *to++ = *from++;
    case 1:      *to++ = *from++;
            } while (--rounds > 0);
    }
}

static int next_number(void) {
    static int state, i;
    switch (state) {
    case 0:
        for (i = 10; i < 13; i++) {
            state = 1;
            return i;
        case 1:;
        }
    }
    return -1;
}

static const char *kind(int c) {
    switch (c) {
    case 'a' ... 'z': return "letter";
    case '0' ... '9': return "digit";
    }
    switch (c)
    case ' ':
        return "space";
    return "other";
}

int main(void) {
    char text[12] = {0};
    copy(text, "abcdefghijk", 7);
    puts(text);
    for (int i = 0; i < 4; i++) printf("%d ", next_number());
    printf("%s %s %s %s\n", kind('q'), kind('7'), kind(' '), kind('!'));

    int left = 2;
    if (0)
    again:
        puts("again");
    else
        puts("first");
    if (left--) goto again;

    int i = 5;
    goto middle;
    for (i = 0; i < 7; i++) {
        printf("top %d\n", i);
    middle:
        printf("middle %d\n", i);
    }

    goto inside;
    switch (printf("never\n")) {
    case 1: puts("one");
    inside: puts("inside");
    case 2: puts("two"); break;
    default: puts("default");
    }

    switch (1) {
        static int skipped = 7;
    case 1: printf("%d\n", skipped);
    }

    int calls = 0;
    Point p = ({ Point q = {1, 2}; for (int k = 0; k < 5; k++) { if (k == 3) break; q.y += k; } q; });
    printf("%d %d %d\n", LARGER(++calls, 0) + LARGER(3, 4), p.x, p.y);
    ({ calls++; });
    printf("%d\n", calls);
}
