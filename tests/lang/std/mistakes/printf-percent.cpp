int main() {
    printf("100%"); // aborts here: is not a printf format
}
