int main() {
    std::cout << (const char *)nullptr; // aborts here: null pointer
}
