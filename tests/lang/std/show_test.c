// The text that the debugger shows for the library's values.
#include "api.h"

#include <stdio.h>
#include <string.h>

// A declaration of `x`, and its value as the trace's JSON spells it.
static const char *const cases[][2] = {
    {"std::string x = \"a\\n\\1\"", "\\\"a\\\\n\\\\x01\\\""},
    {"std::string_view x = std::string(\"gone\")", "?"},
    {"std::vector<int> x(14)", "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, … 2 more]"},
    {"std::array<float, 2> x{1.5f}", "[1.5, 0]"},
    {"std::deque<char> x{'a'}", "['a']"},
    {"std::set<int> x{2, 1}", "[1, 2]"},
    {"std::map<char, std::vector<int>> x{{'k', {1, 2}}}", "{'k': [1, 2]}"},
    {"std::stack<int> x(std::deque<int>{1, 2})", "[1, 2]"},
    {"std::pair<int, bool> x{1, true}", "(1, true)"},
    {"std::tuple<int, char, int> x{1, 'b', 3}", "(1, 'b', 3)"},
    {"std::optional<int> x", "nullopt"},
    {"std::optional<int> x = 4", "4"},
    {"auto x = std::make_unique<int>(4)", "→ 4"},
    {"auto x = std::make_unique<int[]>(4)", "→ …"},
    {"std::shared_ptr<int> x", "nullptr"},
    {"std::weak_ptr<int> x = std::make_shared<int>()", "expired"},
    {"std::function<void()> x", "empty"},
    {"std::ostringstream x", "stream"},
};

int main(void) {
    int failed = 0;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char source[200], wanted[200];
        int size = snprintf(source, sizeof source, "int main() { %s; return 0; }", cases[i][0]);
        (void)snprintf(wanted, sizeof wanted, "\"name\":\"x\",\"value\":\"%s\"", cases[i][1]);
        const char *trace = engine_trace(source, (size_t)size, NULL);
        if (strstr(trace, wanted)) continue;
        printf("%s\nlacks %s:\n%s\n", source, wanted, trace);
        failed++;
    }
    engine_release();
    printf("library values: %d failed\n", failed);
    return failed != 0;
}
