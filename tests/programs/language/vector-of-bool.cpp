// `auto` keeps a proxy of a std::vector<bool>'s element, and writes through it.
#include <cstdio>
#include <vector>

int main() {
    std::vector<bool> seen(2);
    for (auto each : seen) each = true;
    bool copy = seen[1];
    copy = false;
    const std::vector<bool> &fixed = seen;
    for (auto each : fixed) printf("%d\n", each), each = false;
}
