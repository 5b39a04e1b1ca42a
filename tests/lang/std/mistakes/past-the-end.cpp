int main() {
    std::vector<int> v{1, 2};
    v.pop_back();
    return *v.end(); // aborts here: out of range
}
