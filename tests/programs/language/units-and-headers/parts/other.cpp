#include "count.h"
static int secret() { return 2; }
namespace {
struct Helper { int n = 20; };
}
int others() {
    bump();
    own += 5;
    return twice(secret() + Helper().n);
}
