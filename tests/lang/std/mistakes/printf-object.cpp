int main() {
    std::string s;
    printf("%s", s); // aborts here: .c_str()
}
