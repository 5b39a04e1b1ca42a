#include <algorithm>
#include <cstdio>
#include <functional>
#include <list>
#include <ranges>
#include <string>
#include <vector>

const char *speed(std::ranges::input_range auto &) { return "slow"; }
const char *speed(std::ranges::random_access_range auto &) { return "quick"; }
int add(int a, int b) { return a + b; }

int main() {
    std::vector<std::vector<int>> rows{{1, 2}, {}, {3, 0, 4}};
    auto is_small = [](int x) { return x < 3; };
    for (int x : rows | std::views::join | std::views::take_while(is_small)) printf("%d ", x);
    for (int x : rows | std::views::join | std::views::drop_while(is_small)) printf("%d ", x);
    std::string line = "a,,bc,";
    for (auto word : line | std::views::split(',')) printf("[%zu]", std::string_view(word.begin(), word.end()).size());

    std::vector<int> numbers{5, 1, 9, 1};
    std::ranges::replace(numbers, 1, 7);
    std::ranges::rotate(numbers, numbers.begin() + 1);
    auto [least, most] = std::ranges::minmax(numbers);
    std::list<int> linked;
    printf("\n%d %d %d %s %s\n", numbers[0], least, most, speed(numbers), speed(linked));

    auto bound = std::bind(add, 1, std::placeholders::_1);
    auto front = std::bind_front(add, 1);
    printf("%d %d %d\n", std::is_invocable_v<decltype(bound), int>, std::is_invocable_v<decltype(bound), char *>,
           std::is_invocable_v<decltype(front), int, int>);
}
