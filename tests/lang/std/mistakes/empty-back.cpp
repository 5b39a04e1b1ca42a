int main() {
    std::vector<int> v;
    return v.back(); // aborts here: empty container
}
