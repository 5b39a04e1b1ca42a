// In a loop over a real std::vector<bool>, `auto` keeps a proxy of the element. Here it keeps a copy.
#include <vector>

int main() {
    std::vector<bool> seen(2);
    for (auto each : seen) each = true; // warning here: changes only a copy
    bool copy = seen[1];
    copy = true;
}
