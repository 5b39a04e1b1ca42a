#include "shared.h"
#include <cstdio>
using namespace metric;
int scale(int n, int by) { return n * by; }
int offset(int n = 2) { return n; }
const char *show(int) { return "int"; }
namespace game { int level = 7; }
void other() { printf("%s %d %s %d %d\n", show(2.5), offset(), name(1), unit, scale(1)); }
static int round_to(int) { return 1; }
int round_to(double) { return 2; }
