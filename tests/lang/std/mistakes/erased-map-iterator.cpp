int main() {
    std::map<int, int> m{{1, 1}, {2, 2}};
    for (auto it = m.begin(); it != m.end(); ++it) // aborts here: removed from its container on line 4
        m.erase(it);
}
