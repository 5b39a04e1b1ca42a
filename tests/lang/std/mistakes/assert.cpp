int main() {
    assert(1 + 1 == 3); // aborts here: assertion failed: 1 + 1 == 3
}
