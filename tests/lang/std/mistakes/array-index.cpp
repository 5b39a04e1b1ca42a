int main() {
    std::array<int, 2> a{};
    return a.at(-1); // aborts here: index -1 is out of range for an array
}
