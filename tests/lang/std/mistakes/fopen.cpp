int main() {
    fopen("a", "r"); // error here: not supported here
}
