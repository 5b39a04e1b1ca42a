int main() {
    char text[4];
    sprintf(text, "%d", 12345); // aborts here: out of range
}
