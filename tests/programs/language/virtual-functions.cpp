// Virtual functions, several bases, and pointers to members.
#include <flecs.h>
#include <cstdio>
#include <memory>
#include <typeindex>
#include <map>
#include <vector>

struct State {
    State() { printf("State is built as %s\n", name()); }
    virtual ~State() { printf("State ends as %s\n", name()); }
    virtual const char *name() const { return "State"; }
    virtual int tick(int n) = 0;
    virtual State *self() { return this; }
};
struct Idle : State {
    ~Idle() override { puts("Idle ends"); }
    const char *name() const override { return "Idle"; }
    int tick(int n) override { return n; }
};
struct Saved { int slot = 7; virtual int save() { return slot; } virtual ~Saved() = default; };
struct Named { const char *label = "chase"; };
struct Chase final : Idle, Named, Saved {
    int speed;
    explicit Chase(int s) : speed(s) {}
    const char *name() const final { return label; }
    int tick(int n) override { return Idle::tick(n) * speed; }
    int save() override { return Saved::save() + speed; }
    Chase *self() override { return this; }
};
struct Brain { std::unique_ptr<State> state; };
struct Shape { virtual float area() const { return 0; } };
struct Square : Shape { float side = 2; float area() const override { return side * side; } };
struct Flags { unsigned seen : 1, level : 3; int delta : 4; };

int main() {
    {
        flecs::world world;
        world.entity("a").set<Brain>({std::make_unique<Idle>()});
        world.entity("b").set<Brain>({std::make_unique<Chase>(3)}).add<Square>();
        world.each([](Brain &b) { printf("%s %d\n", b.state->name(), b.state->self()->tick(2)); });
        world.lookup("b").add<Flags>();
        const Shape &shape = world.lookup("b").get<Square>();
        Shape sliced = shape;
        printf("%.0f %.0f %zu\n", shape.area(), sliced.area(), sizeof(Square));
        world.lookup("a").destruct();
    }
    Chase *chase = new Chase(5);
    Saved *saved = chase;
    State *state = dynamic_cast<State *>(saved);
    printf("%d %s %d %d\n", saved->save(), state->name(), static_cast<Chase *>(saved) == chase, !dynamic_cast<Chase *>((Saved *)nullptr));
    int (State::*step)(int) = &State::tick;
    int Chase::*field = &Chase::speed;
    chase->*field += 1;
    printf("%d\n", (state->*step)(2));
    delete saved;
    Flags flags{1, 7, -3};
    flags.level++;
    printf("%u %u %d %zu\n", flags.seen, flags.level, flags.delta, sizeof flags);
    std::map<std::type_index, int> by_type{{typeid(int), 1}, {typeid(Flags), 2}};
    printf("%d %d\n", by_type[typeid(flags)], typeid(int) == typeid(long));
}
