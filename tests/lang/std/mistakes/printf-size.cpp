int main() {
    printf("%d", sizeof(int)); // warning here: 32-bit integer
    printf("%d", 1UL << 40); // aborts here: 32-bit integer
}
