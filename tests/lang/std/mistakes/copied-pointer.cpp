int main() {
    auto p = std::make_unique<int>(1);
    auto q = p; // error here: cannot be copied
}
