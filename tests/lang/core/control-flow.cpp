// Every kind of statement.
#include <cstdio>
#include <initializer_list>

enum class Dir { North, East, South, West };

const char *name(Dir d) {
    switch (d) {
    case Dir::North: return "north";
    case Dir::East: {
        return "east";
    }
    default: break;
    }
    return "other";
}

int next_id() {
    static int id = 100;
    return id++;
}

int *find(int *p, int n, int wanted) {
    for (int *q = p; q < p + n; q++)
        if (*q == wanted) return q;
    return nullptr;
}

int main(int argc, char *argv[]) {
    printf("%d %s %s %s\n", argc > 0 && argv[0], name(Dir::North), name(Dir::East), name(Dir::West));
    for (int i = 0; i < 6; i++) {
        switch (i % 4) {
        case 0: printf("zero ");
        case 1: printf("low "); break;
        case 2: continue;
        default: printf("high ");
        }
        printf("| ");
    }
    int n = 0;
    do n += 3;
    while (n < 10);
    while (int left = 15 - n) printf("%d ", left), n++;
    for (int i = 0, j = 5; i < j; i++, j--) printf("(%d %d)", i, j);
    for (;;)
        if (++n > 20) break;
    int values[] = {4, 8, 15, 16};
    if (int *p = find(values, 4, 15)) printf(" at %d", int(p - values));
    if (int *p = find(values, 4, 1); !p) printf(" none");
    else printf(" some");
    switch (int k = n * 2; k) {
    case 42: printf(" %d\n", k);
    }
    for (int &v : values) v *= 2;
    for (auto v : values) printf("%d ", v);
    for (const char *s : {"a", "b"}) printf("%s ", s);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            if (i * j == 2) goto done;
done:
    int tries = 0;
again:
    if (++tries < 3) goto again;
    if (tries == 1) puts("one");
    else if (tries == 2) puts("two");
    else if (int t = tries; t == 3) puts("three");
    else puts("many");
    if constexpr (sizeof(long) == 8) puts("wide");
    else puts("narrow");
    int first = next_id();
    printf("%d %d %s\n", first, next_id(), __func__);
    int grid[2][3] = {{1, 2, 3}, {4}};
    for (auto &row : grid)
        for (int cell : row) printf("%d", cell);
    for (int *p = values + 3; p >= values; --p) printf(" %d", *p);
    puts("");
    return 0;
}
