// Types are named, ordered and hashed as their mangled names are.
#include <cstdio>
#include <map>
#include <string>
#include <typeindex>
#include <unordered_map>

struct Position {};
struct Tag {};
namespace game {
enum class State {};
}

template <class Map> void list() {
    Map systems{{typeid(Position), 1}, {typeid(int), 2}, {typeid(std::string), 3}, {typeid(game::State), 4}, {typeid(const Tag *), 5}};
    for (auto &[type, number] : systems) printf("%s %d\n", type.name(), number);
}

int main() {
    list<std::map<std::type_index, int>>();
    list<std::unordered_map<std::type_index, int>>();
}
