int main() {
    std::map<int, int> m;
    return m.at(1); // aborts here: not in the map
}
