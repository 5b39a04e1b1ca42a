// Throwing, catching and unwinding, and what the standard library throws.
#include <flecs.h>
#include <cstdio>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct Noisy {
    const char *name;
    Noisy(const char *n, bool fails = false) : name(n) {
        if (fails) throw std::runtime_error(std::string(n) + " fails");
        printf("%s starts\n", name);
    }
    ~Noisy() { printf("%s ends\n", name); }
};
struct Whole { Noisy a{"a"}, b; Whole() : b("b", true) {} ~Whole() { puts("never"); } };
struct OutOfAmmo : std::runtime_error { int needed; OutOfAmmo(int n) : std::runtime_error("no ammo"), needed(n) {} };
class Custom : public std::exception { public: const char *what() const noexcept override { return "custom"; } };
struct Inherits : std::logic_error { using std::logic_error::logic_error; };
struct Health { int hp; };

void fire(int depth) {
    Noisy guard("guard");
    if (!depth) throw OutOfAmmo(3);
    fire(depth - 1);
}
template <typename F> void attempt(F f) {
    try { f(); puts("nothing"); }
    catch (const std::out_of_range &e) { printf("range: %s\n", e.what()); }
    catch (const std::exception &e) { printf("exception: %s\n", e.what()); }
    catch (int n) { printf("int %d\n", n); }
    catch (const char *s) { printf("text %s\n", s); }
    catch (...) { puts("something"); }
}

int main() {
    try {
        try { fire(1); } catch (OutOfAmmo &e) { e.needed++; throw; }
    } catch (const OutOfAmmo &e) { printf("%s %d\n", e.what(), e.needed); }
    attempt([] { Whole whole; });
    attempt([] { throw Custom(); });
    attempt([] { throw Inherits("inherited"); });
    attempt([] { throw 4; });
    attempt([] { throw "words"; });
    attempt([] { throw 1.5; });
    attempt([] { std::vector<int>(2).at(5); });
    attempt([] { std::map<int, int>().at(1); });
    attempt([] { std::stoi("x"); });
    attempt([] { std::string("ab").substr(3); });
    attempt([] { std::optional<int>().value(); });
    attempt([] { std::get<int>(std::variant<int, float>(1.f)); });
    for (int i = 0; i < 3; i++) {
        try { if (i == 1) throw i; printf("turn %d\n", i); } catch (int) { continue; }
    }
    flecs::world world;
    world.entity().set<Health>({0});
    world.system<Health>().each([](Health &h) { attempt([&] { if (!h.hp) throw std::domain_error("dead"); }); });
    world.progress();
    attempt([&] { world.entity("late").set<Health>({1}); throw std::length_error("after"); });
    printf("%d\n", world.count<Health>());
}
