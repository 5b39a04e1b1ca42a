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
int round_to(double);
static int round_to(int) { return 3; }
struct Orc {};
const char *title(Orc) { return "orc"; }

int main() {
    printf("%s %d %s %d %d %d\n", show(1), offset(), name(1), unit, scale(2), game::current());
    other();
    printf("%d %d %d\n", round_to(1), round_to(1.0), next_serial());
    puts(describe(Orc()));
}
