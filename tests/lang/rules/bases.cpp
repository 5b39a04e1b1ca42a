// Bases after the first, and a class that is a base twice.
#include <cstdio>

struct Part { int wear = 0; virtual int id() { return 0; } virtual Part *self() { return this; } };
struct Wheel : Part { int id() override { return 1; } };
struct Motor : Part { int id() override { return 2; } operator int() const { return 7; } };
template <class T> struct Tagged { T tag = 9; };
struct Bike : Wheel, Motor, Tagged<short> {
    int motor_wear() { return Motor::wear; }
};
struct Node { virtual ~Node() {} int number = 5; };
struct Pump : Node, Part { Pump *self() override { return this; } };
template <class T> int tag_of(const Tagged<T> &tagged) { return tagged.tag; }

int main() {
    Bike bike;
    Part *wheel = static_cast<Wheel *>(&bike), *motor = static_cast<Motor *>(&bike);
    bike.Motor::wear = 3;
    printf("%d %d %d %d %d\n", wheel->id(), motor->id(), wheel->wear, motor->wear, bike.motor_wear());
    printf("%d %d\n", bike + 1, tag_of(bike));

    Pump pump, *none = nullptr;
    const Pump *constant = &pump;
    Part *part = &pump, *no_part = nullptr, other;
    printf("%d %d %d %d %d\n", part == &pump, &pump != part, constant == part, none == no_part, (void *)part == &pump);
    printf("%d %d\n", part->self() == part, &(part ? pump : other) == part);
}
