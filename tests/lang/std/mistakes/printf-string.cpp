int main() {
    printf("%s", 1); // aborts here: needs a C string
}
