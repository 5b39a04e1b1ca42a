// Where C++ leaves the order of evaluation open, the engine takes the order of g++.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
struct N {
    int v;
    N operator+(N o) const { return {v + o.v}; }
    N add(N o) const { return o; }
    int operator[](int) const { return 0; }
    int operator()(int, int) const { return 0; }
    bool operator==(N) const { return true; }
    N &operator+=(N) { return *this; }
    N(int v) : v(v) {}
    N(int, int) : v(0) {}
};
N operator-(N a, N) { return a; }
N m(int i) {
    printf("%d", i);
    return i;
}
int k(int i) {
    printf("%d", i);
    return i;
}
int g = 0;
int bump() { return ++g; }
int arr[9];
int &r(int i) {
    printf("%d", i);
    return arr[i];
}
std::string s(int i) {
    printf("%d", i);
    return "s";
}
N nn(0);
N &rn(int i) {
    printf("%d", i);
    return nn;
}
void (*fp(int i))(int) {
    printf("%d", i);
    return [](int) {};
}
int main() {
    m(1) + m(2);
    puts("");
    m(1) - m(2);
    puts("");
    m(1).add(m(2));
    puts("");
    m(1)[k(2)];
    puts("");
    m(1)(k(2), k(3));
    puts("");
    m(1) == m(2);
    puts("");
    rn(1) += m(2);
    puts("");
    rn(1) = m(2);
    puts("");
    k(1) + k(2) * k(3);
    puts("");
    r(1) = k(2);
    puts("");
    r(1) += k(2);
    puts("");
    N(k(1), k(2));
    puts("");
    N{k(1), k(2)};
    puts("");
    s(1) + s(2) + s(3);
    puts("");
    s(1) == s(2);
    puts("");
    fp(1)(k(2));
    puts("");
    new N(k(1), k(2));
    puts("");
    printf("%d\n", bump() + g);
    printf("%d %d\n", bump(), g);
    printf("%d %d\n", g, bump());
    std::cout << g << bump() << g << std::endl;
    g += bump();
    printf("%d\n", g);
    k(1) < k(2);
    puts("");
    std::vector<int> v;
    v.push_back(k(1));
    s(1) + "x" + s(2);
    puts("");
    s(1).append(s(2)).append(s(3));
    puts("");
}
