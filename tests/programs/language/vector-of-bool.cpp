// `auto` keeps a proxy of a real std::vector<bool>'s element, and a copy here.
#include <vector>

int main() {
    std::vector<bool> seen(2);
    auto first = seen[0];
    first = true; // warning here: changes only a copy
    for (auto each : seen) each = true; // warning here: changes only a copy
    bool copy = seen[1];
    copy = true;
}
