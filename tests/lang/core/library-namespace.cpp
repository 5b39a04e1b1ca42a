// Names added to a library's namespace are found, and never replace the library's own.
struct Point { int x; };
namespace std {
struct initializer_list {};
using size_t = char;
string to_text(Point p) { return to_string(p.x); }
} // namespace std
namespace flecs {
struct entity { char c; };
} // namespace flecs

int main() {
    flecs::world world;
    for (int x : {1, 2}) std::cout << world.entity(std::to_text({x}).insert(0, "e").c_str()).name() << "\n";
}
