#include <cstdio>
#include <source_location>

void log(const char *text, std::source_location at = std::source_location::current()) {
    printf("%s: %u in %s\n", text, at.line(), at.function_name());
}
struct Ship {
    std::source_location made;
    Ship(std::source_location at = std::source_location::current()) : made(at) {}
    int fire(float power) const { return log("fire"), 0; }
};

int main() {
    log("start");
    Ship ship;
    ship.fire(1);
    auto here = std::source_location::current();
    printf("%u %u %u\n", ship.made.line(), here.line(), std::source_location().line());
}
