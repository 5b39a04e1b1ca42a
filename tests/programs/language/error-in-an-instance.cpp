template <class T> void start(T x) {
    x.go(); // error here: `start` for `int`, which line 4 needs
}
int main() { start(1); }
