int main() {
    printf("%999999999d", 1); // limit here: output limit
}
