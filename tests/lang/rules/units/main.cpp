// A translation unit sees only its own declarations, default arguments and using-directives.
#include "shared.h"
#include <cstdio>
using namespace imperial;
extern "C" int puts(const char *);
int offset(int n = 1);
void other();
const char *show(double) { return "double"; }
int level = 1;
namespace game { int current() { return level; } }
struct Orc {};
const char *title(Orc) { return "orc"; }

int main() {
    printf("%s %d %s %d %d %d\n", show(1), offset(), name(1), unit, scale(2), game::current());
    other();
    puts(describe(Orc()));
}
