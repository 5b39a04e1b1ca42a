int main() {
    printf("%d", 1.5f); // aborts here: needs an integer
}
