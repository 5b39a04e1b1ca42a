int main() {
    puts(“hi”); // error here: curly quote “
}
