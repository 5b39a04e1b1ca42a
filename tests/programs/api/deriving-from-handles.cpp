// Classes that derive from flecs::entity and flecs::world.
#include <flecs.h>
#include <iostream>
#include <string>

struct Pos {
    int x, y;
    Pos &operator+=(Pos o) {
        x += o.x;
        y += o.y;
        return *this;
    }
};
struct Unit : flecs::entity {
    Unit(flecs::entity e) : flecs::entity(e) {}
    Unit &move(Pos d) {
        ensure<Pos>() += d;
        modified<Pos>();
        return *this;
    }
    std::string label() const { return std::string(name()) + "@" + std::to_string(get<Pos>().x); }
};
struct Ship : flecs::entity {
    using flecs::entity::entity;
};
struct App : flecs::world {
    App() {
        component<Pos>().on_add([](Pos &p) { p = {0, 0}; }).on_set([this](Pos &) { ++sets; });
    }
    int sets = 0;
};

int main() {
    App app;
    Unit u = app.entity("u");
    u.move({1, 2}).move({3, 4});
    Ship s(app, "s");
    std::cout << u.label() << " " << app.sets << " " << s.name() << (u == app.lookup("u")) << "\nEND\n";
}
