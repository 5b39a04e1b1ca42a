// Each translation unit keeps its own static names; inline ones are shared; an included .cpp is no unit of its own.
#include "parts/count.h"
#include "parts/inlined.cpp"
#include <cstdio>

static int secret() { return 1; }
namespace {
struct Helper { int n = 10; };
}

int main() {
    bump();
    printf("%d %d %d %d\n", secret(), Helper().n, others(), included());
    printf("%d %d %d\n", shared, own, twice(2));
}
