// Where libstdc++'s own steps show in the result.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

enum Kind { Orc };

int main() {
    std::vector<float> masses;
    for (int i = 1; i < 23; i++) masses.push_back(1.f / i + 1000 * (i % 3));
    printf("%a %a\n", std::reduce(masses.begin(), masses.end()),
           std::transform_reduce(masses.begin(), masses.end(), masses.begin(), 0.f));
    printf("%a %g\n", std::hypot(.1f, .7f, 3.3f), std::midpoint(1e308, 1.7e308));

    std::vector<int> ids(40);
    std::iota(ids.begin(), ids.end(), 0);
    std::ranges::partial_sort(ids, ids.begin() + 6, {}, [](int id) { return id * 7 % 5; });
    for (int i = 0; i < 6; i++) printf("%d ", ids[i]);

    printf("\n%zu %zu\n", std::variant<float, int>(Orc).index(), std::variant<std::string, const void *>("a").index());
    std::istringstream text("10em");
    float size = -1;
    text >> size;
    printf("%g %d\n", size, text.fail());
}
