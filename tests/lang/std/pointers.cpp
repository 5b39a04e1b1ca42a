#include <functional>
#include <iostream>
#include <memory>
struct Node {
    int n;
    std::unique_ptr<Node> next;
    explicit Node(int n) : n(n) {}
    ~Node() { std::cout << '~' << n; }
};
int twice(int x) { return 2 * x; }
struct Adder { int n; int operator()(int x) const { return x + n; } };
void repeat(int n, const std::function<void(int)> &f) { for (int i = 0; i < n; i++) f(i); }
int main() {
    auto head = std::make_unique<Node>(1);
    head->next = std::make_unique<Node>(2);
    head->next->next.reset(new Node(3));
    head = std::move(head->next);
    std::vector<std::unique_ptr<Node>> nodes;
    nodes.push_back(std::move(head));
    nodes.emplace_back(new Node(4));
    std::cout << (head == nullptr) << !head << (*nodes[0]).n << sizeof head;
    nodes.erase(nodes.begin());
    auto numbers = std::make_unique<int[]>(3);
    numbers[1] = 5;
    std::cout << numbers[0] << numbers[1] << "\n";
    std::weak_ptr<Node> weak;
    {
        auto shared = std::make_shared<Node>(7);
        std::shared_ptr<const Node> other = shared;
        weak = shared;
        std::cout << shared.use_count() << weak.lock()->n << sizeof shared;
        shared = nullptr;
        std::cout << other.use_count();
    }
    std::cout << weak.expired() << "\n";
    std::function<int(int)> f;
    std::cout << (bool)f << sizeof f;
    f = twice;
    std::cout << f(2);
    f = Adder{3};
    std::cout << f(2);
    f = [count = 0](int x) mutable { return count += x; };
    auto g = f;
    std::cout << f(1);
    std::cout << f(1) << g(5);
    std::function<long(int)> factorial = [&](int n) { return n ? n * factorial(n - 1) : 1L; };
    std::map<std::string, std::function<std::string(std::string &, std::string)>> actions;
    actions["join"] = [](auto &a, auto b) { return a += b; };
    std::string text = "a";
    repeat(2, [&](int i) { std::cout << actions["join"](text, std::to_string(i)); });
    std::cout << ' ' << factorial(10) << "\n";
}
