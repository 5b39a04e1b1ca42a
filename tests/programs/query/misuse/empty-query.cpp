// A default flecs::query holds nothing.
#include <flecs.h>
#include <iostream>

struct Health { int value; };

int main() {
    flecs::world world;
    flecs::query<Health> q;
    q.count(); // aborts here: holds no query
    std::cout << "END\n";
}
