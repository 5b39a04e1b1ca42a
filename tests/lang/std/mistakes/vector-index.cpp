int main() {
    std::vector<int> v{1, 2};
    return v[2]; // aborts here: index 2 is out of range for a vector of size 2
}
