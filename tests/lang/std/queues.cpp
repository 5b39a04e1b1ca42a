#include <deque>
#include <iostream>
#include <list>
#include <queue>
#include <stack>
struct Job { int priority; char name; };
int main() {
    std::deque<int> d{1, 2};
    int &first = d.front();
    for (int i = 0; i < 20; i++) d.push_front(-i), d.push_back(i);
    d.pop_front();
    d.erase(d.begin() + 3, d.begin() + 15);
    d.insert(d.begin() + 1, 99);
    std::cout << d[1] << ' ' << d.size() << ' ' << sizeof d << "\n";
    std::sort(d.begin(), d.end());
    for (int x : d) std::cout << x << ' ';
    std::queue<std::string> q;
    q.push("a");
    q.emplace(2, 'b');
    for (; !q.empty(); q.pop()) std::cout << q.front();
    std::stack<int> s;
    for (int i : {1, 2, 3}) s.push(i);
    for (; s.size(); s.pop()) std::cout << s.top();
    auto later = [](const Job &a, const Job &b) { return a.priority < b.priority; };
    std::priority_queue<Job, std::vector<Job>, decltype(later)> jobs(later);
    for (int i = 0; i < 20; i++) jobs.push({i * 7 % 4, char('a' + i)});
    for (; !jobs.empty(); jobs.pop()) std::cout << jobs.top().name;
    std::priority_queue<int, std::vector<int>, std::greater<>> least;
    for (int i : {3, 1, 2}) least.push(i);
    std::cout << least.top() << "\n";
    std::list<int> l{3, 1, 2, 1};
    l.push_front(5);
    l.insert(std::next(l.begin()), {7, 8});
    l.remove(2);
    l.sort();
    l.unique();
    l.reverse();
    for (int x : l) std::cout << x;
    std::cout << l.back() << sizeof l << "\n";
}
