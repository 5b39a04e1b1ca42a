int main() {
    std::vector<int> v{1};
    int &first = v[0];
    v.push_back(2);
    return first; // aborts here: vector grew on line 4
}
