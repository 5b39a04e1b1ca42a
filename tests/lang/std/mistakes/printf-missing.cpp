int main() {
    printf("%d %d", 1); // aborts here: has no argument
}
