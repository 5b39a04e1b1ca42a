template <class T> void start(T x) {
    x.go(); // error here: `start` with `int`, as used on line 4
}
int main() { start(1); }
