int main() {
    const char *text = nullptr;
    std::string s = text; // aborts here: null pointer
}
