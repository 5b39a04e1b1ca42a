int main() {
    std::vector<int> v{1};
    auto at = v.begin();
    v.push_back(2);
    v.erase(at); // aborts here: does not point into the vector
}
