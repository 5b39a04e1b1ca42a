int main() {
    auto p = std::make_unique<int>(1);
    auto q = std::move(p);
    return *p; // aborts here: null smart pointer
}
