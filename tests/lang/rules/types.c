// Where C's types and declarations differ from those of C++.
#include <stdio.h>

#define KIND(x) _Generic((x), char *: "text", int: "int", unsigned: "unsigned", _Bool: "bool", char: "char", default: "other")

typedef enum { NORTH, EAST, SOUTH, WEST } Facing;
typedef enum { BACK = -1, STILL } Motion;
typedef struct { int x, y; } Vec;
typedef struct { Vec pos; int hp; int slots[6]; } Spawn;
typedef struct Node *Node;
struct Node { Node next; int value; };
typedef int Size;
struct Size { char wide[3]; };
typedef struct { struct { unsigned low : 4, high : 4; }; } Nibbles;
typedef int Operation(int);
Operation negate;
int negate(int n) { return -n; }
int (doubled)(int (n)) { return 2 * n; }
int apply(int (int), int);
int apply(int f(int), int n) { return f(n); }

static int total(int h, int w, int grid[h][w]);
static int total(int rows, int columns, int grid[rows][columns]) {
    int sum = 0;
    columns = 0;
    for (int y = 0; y < rows; y++)
        for (unsigned x = 0; x < sizeof grid[0] / sizeof(int); x++) sum += grid[y][x];
    return sum;
}

static void beep() { puts("beep"); }

int main(void) {
    Facing f = NORTH;
    Motion m = STILL;
    char c = 'c';
    printf("%d %d %d %d\n", (f - 1) % 4, f - 1 > 0, m - 1 > 0, NORTH - 1 > 0);
    f -= 1, f /= 2;
    printf("%u\n", f);
    printf("%s %s %s %s %s %s %s\n", KIND("orc"), KIND(c > 0), KIND(EAST), KIND(f), KIND(!c), KIND(c && c), KIND(c ? c : c));

    Spawn s = {.pos = {5, 5}, .hp = 10, .slots = {[0 ... 3] = 7, [2] = 1}, .pos = {.y = 1}};
    printf("%d %d %d %d %d %d\n", s.pos.x, s.pos.y, s.hp, s.slots[2], s.slots[3], s.slots[4]);

    struct Node last = {0, 4};
    Node node = &last;
    Nibbles n = {0};
    n.high = 3, n.low = 17;
    int (*pointer) = &last.value, (plain) = 3;
    printf("%d %zu %zu %d %d %d\n", node->value, sizeof(Size), sizeof(struct Size), n.low, n.high, *pointer + plain);
    printf("%d %d\n", apply(negate, 2), apply(doubled, 2));

    int w = 3, h = 2;
    int grid[h][w], fixed[2][2] = {{1, 2}, {3, 4}};
    typedef char Line[w + 1];
    Line lines[2];
    w = 9;
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 3; x++) grid[y][x] = 10 * y + x;
    int (*row)[3] = grid;
    row++;
    printf("%zu %zu %zu %d %d %d %td\n", sizeof grid, sizeof grid[0], sizeof lines, total(2, 3, grid), total(2, 2, fixed), (*row)[1], &grid[1] - &grid[0]);

    void (*callback)(int) = beep;
    callback(1);
}
