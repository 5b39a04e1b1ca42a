#include <cstdio>
#include <source_location>

void log(const char *text, std::source_location at = std::source_location::current()) {
    printf("%s: %u:%u in %s\n", text, at.line(), at.column(), at.function_name());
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
    printf("%u %u:%u %u\n", ship.made.line(), here.line(), here.column(), std::source_location().line());
}
