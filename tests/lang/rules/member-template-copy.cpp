// g++ moves the member with the template, since it has no move constructor.
#include <utility>

struct Name {
    Name() {}
    Name(const Name &) {}
    template <class T> Name(T &&) {}
};
struct Player {
    Name name;
};

int main() {
    Player first;
    Player copy = first;
    Player moved = std::move(first); // aborts here: a member's template
}
