#include <iostream>
#include <string>
#include <vector>
struct Point { int x, y; };
void print(const std::vector<int> &v) {
    for (int x : v) std::cout << x << ' ';
    std::cout << "(" << v.size() << '/' << v.capacity() << ")\n";
}
int main() {
    std::vector<int> v;
    for (int i = 0; i < 5; i++) v.push_back(i * i), print(v);
    v.insert(v.begin() + 1, 7);
    v.insert(v.end(), {8, 9, 10});
    v.insert(v.begin(), 2, -1);
    print(v);
    v.erase(v.begin() + 2, v.begin() + 4);
    for (auto it = v.begin(); it != v.end();) it = *it % 2 ? v.erase(it) : it + 1;
    print(v);
    v.resize(6);
    v.resize(8, 3);
    v.pop_back();
    print(v);
    v.shrink_to_fit();
    v.push_back(v[0]);
    print(v);
    print(std::vector<int>(3));
    print(std::vector<int>(3, 4));
    print({3, 4});
    print(std::vector<int>(v.rbegin(), v.rend()));
    std::vector<int> other = v;
    std::cout << (other == v) << (other < v) << v.front() << v.back() << v.at(1) << sizeof v << "\n";
    other = {1, 2};
    other.swap(v);
    v.assign(2, 9);
    print(v);
    std::vector<Point> points{{1, 2}, {3, 4}};
    points.push_back({5, 6});
    points.emplace_back(7, 8);
    for (auto &[x, y] : points) x += y;
    for (std::vector<Point>::const_iterator it = points.cbegin(); it != points.cend(); ++it) std::cout << it->x << ' ';
    std::vector<std::vector<std::string>> grid(2, std::vector<std::string>(2, "."));
    grid[1][0] = "x";
    grid.emplace_back().emplace_back(3, 'y');
    for (const auto &row : grid) for (const auto &cell : row) std::cout << cell;
    std::vector deduced{1.5, 2.5};
    std::vector<bool> flags(3);
    flags[1] = true;
    std::erase_if(other, [](int x) { return x > 5; });
    std::cout << deduced[1] << flags[0] << flags[1] << "\n";
    print(other);
    for (auto it = other.rbegin(); it != other.rend(); it++) std::cout << *it;
    std::cout << "\n";
}
