int main() {
    std::map<int, int> m;
    return m.find(1)->second; // aborts here: end() iterator
}
